package definition

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
)

func TestAPublishedVersionRunsWithAnotherEnginesSettings(t *testing.T) {
	foreign := definitions(`<process id="p" isExecutable="true"><startEvent id="s" xmlns:a="http://activiti.org/bpmn" a:initiator="who"/></process>`)
	eachStore(t, func(t *testing.T, n *node) {
		if _, err := n.Deploy(n.ctx, acme, Document{Data: foreign}); !errors.Is(err, fault.ModelInvalid) {
			t.Fatalf("deploying gave %v", err)
		}
		key := n.seed("p", true).Key
		n.outside("p", 1, func(values []any) {
			values[slices.IndexFunc(values, func(v any) bool { data, _ := v.([]byte); return bytes.Equal(data, process("p", "1")) })] = foreign
		})
		peer := n.peer()
		c := must(peer.Load(n.ctx, peer.db, acme, key))(t)
		equal(t, c.Process.Root.Starts[0].ID, "s")
	})
}
