package scenario

import (
	"errors"
	"testing"

	"pgregory.net/rapid"
)

func toJSON(text string) (string, error) {
	node, err := parseYAML([]byte(text))
	if err != nil {
		return "", err
	}
	r := &reader{budget: maxValues}
	return encode(r.value(node, 0)).String(), r.err
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		`[1.10, 123456789012345678901234567890, +5, .5, 1_000, 0x10, 0o17]`: `[1.10,123456789012345678901234567890,5,0.5,1000,16,15]`,
		`["1", '007', !!str 2, 2026-01-05, no, 1.2.3, 12:30]`:               `["1","007","2","2026-01-05","no","1.2.3","12:30"]`,
		`[true, False, null, ~, {}, []]`:                                    `[true,false,null,null,{},[]]`,
		`{a: &a {x: 1, y: 2}, b: {<<: *a, y: 3}, 4: *a}`:                    `{"a":{"x":1,"y":2},"b":{"y":3,"x":1},"4":{"x":1,"y":2}}`,
	} {
		if got, err := toJSON(text); got != want || err != nil {
			t.Errorf("%s\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

func TestNumbersKeepTheirDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?[1-9][0-9]{0,19}(\.[0-9]{1,14})?`).Draw(t, "number")
		if got, err := toJSON(text); got != text || err != nil {
			t.Fatalf("got %s, %v", got, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(started + "- {publish: m, key: 1, ttl: PT1H}\n- expect: {completed: {a: 1}, active: [a], variables: {a: [0x1, 1e3]}}")
	f.Add("clock: 2026-01-05T08:30:00Z\nsteps: [&a {set: {<<: [*a]}}, *a, {error: e, code: c, where: {}}]")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parse([]byte(text))
		if failure, placed := errors.AsType[*Failure](err); placed && failure.Line < 0 {
			t.Fatalf("line %d", failure.Line)
		}
		for i := 0; err == nil && i < len(s.steps); i++ {
			if s.steps[i].do == nil {
				t.Fatalf("step %d was accepted, and does nothing", i)
			}
		}
	})
}
