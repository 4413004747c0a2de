package scenario

import (
	"strings"
	"testing"
)

func TestResourceSteps(t *testing.T) {
	store := inMemory(t)
	const created = "steps:\n- {resourceType: t, aspects: {a: true}, singleton: true, multiActive: [x]}\n- {create: d, type: t, aspects: {a: 1}}\n"
	for steps, want := range map[string]string{
		"- {create: e, type: t, refused: singleton-violation}\n- expect: {resources: {e: null}}": "",
		"- update: d\n- {activate: d, channel: x, version: 1}\n- {activate: d, channel: y}\n- {promote: d, from: y, to: x}\n" +
			"- expect: {resources: {d: {channels: {x: [1, 2]}}}}\n- {deactivate: d, channel: x}\n- expect: {resources: {d: {channels: {}}}}": "",
		"- delete: d\n- expect: {resources: {d: {deleted: true}}}\n- restore: d\n- expect: {resources: {d: {deleted: false}}}": "",

		"- {update: d, refused: not-found}":                 "the step was done, and should be refused with not-found",
		"- {update: d, baseVersion: 2, refused: not-found}": "the step was refused with concurrency-conflict, not not-found",
		"- expect: {resources: {d: {aspects: {a: 2}}}}":     "resources.d.aspects\n  want: {\"a\":2}\n  got:  {\"a\":1}",
		"- expect: {resources: {e: {}}}":                    "resources.e\n  want: a resource\n  got:  no such resource",
		"- expect: {resources: {d: {chanels: null}}}":       `a resource has no field "chanels" (did you mean "channels"?)`,
	} {
		if err := runText(t, store, created+steps); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %q", steps, err, want)
		}
	}
}
