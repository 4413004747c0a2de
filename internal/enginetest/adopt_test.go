package enginetest

import (
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/virtual"
)

func importLegacyPause(n *Node) {
	n.T.Helper()
	line := `{"key":"elsa.quiescence.pause.shell-1","value":{"reason":"migration"},"tenant":null}`
	Must(n.Engine.ImportKV(n.T.Context(), strings.NewReader(line)))(n.T)
}

func (n *Node) wantPaused(want bool) *mortise.Status {
	n.T.Helper()
	status := Must(n.Engine.Status(n.T.Context()))(n.T)
	Equal(n.T, status.Paused, want)
	return status
}

func TestNodeAdoptsALegacyPauseAtStart(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		importLegacyPause(n)
		Equal(t, n.Node(virtual.Manual).wantPaused(true).Reason, "migration")
		Refused(t, Err(n.KV().Get(t.Context(), "elsa.quiescence.pause.shell-1")), mortise.ErrNotFound)
	})
}

func TestCrashInMidAdoptionLosesNoPause(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		dying := n.Node(virtual.Manual)
		importLegacyPause(n)
		adoption := dying.Stall("kv", func() error { return dying.Engine.Runtime.AdoptLegacyPauses(t.Context()) })
		dying.Kill()
		Refused(t, adoption(), mortise.ErrStoreUnavailable)
		n.wantPaused(false)
		n.Advance(0)
		n.wantPaused(true)
	})
}

// Nodes A and B each read (a, b) and then commit (A, B), and so does an operator's
// resume (r, R). Whatever the order, the pause is off once all have ended.
func TestClearedPauseNeverReturns(t *testing.T) {
	Each(t, func(t *testing.T, operator *Node) {
		a, b := operator.Node(virtual.Manual), operator.Node(virtual.Manual)
		orders := interleavings("", "aA", "bB", "rR")
		Equal(t, len(orders), 90)
		for _, order := range orders {
			importLegacyPause(operator)
			finish, resumed := map[rune]func() error{}, false
			for _, move := range order {
				switch move {
				case 'a':
					finish['A'] = a.Stall("kv", func() error { return a.Engine.Runtime.AdoptLegacyPauses(t.Context()) })
				case 'b':
					finish['B'] = b.Stall("kv", func() error { return b.Engine.Runtime.AdoptLegacyPauses(t.Context()) })
				case 'r':
					finish['R'] = operator.Stall("kv", func() error { return operator.Engine.Resume(t.Context()) })
				default:
					OK(t, finish[move]())
					resumed = resumed || move == 'R'
					if paused := Must(operator.Engine.Status(t.Context()))(t).Paused; paused == resumed {
						t.Fatalf("in the order %s, paused is %t after %c", order, paused, move)
					}
				}
			}
			a.Advance(0)
			a.wantPaused(false)
		}
	})
}

// interleavings returns every merge of the sequences that keeps the order of each.
func interleavings(prefix string, sequences ...string) (all []string) {
	for i, s := range sequences {
		if s != "" {
			rest := slices.Clone(sequences)
			rest[i] = s[1:]
			all = append(all, interleavings(prefix+s[:1], rest...)...)
		}
	}
	if all == nil {
		return []string{prefix}
	}
	return all
}
