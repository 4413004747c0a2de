package control_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

var pauseKeys = []string{"elsa.quiescence.pause.shell-1", "elsa.quiescence.host-pause.default"}

func pauseLine(key string) io.Reader {
	return strings.NewReader(`{"key":"` + key + `","value":{"reason":"migration"},"tenant":"*"}`)
}

// leavePauseKey stores a key behind the engine's back, as a copy or a restore does.
func leavePauseKey(n *Node, key string) {
	n.T.Helper()
	Must(kv.New(kv.Config{DB: n.Engine.Core.DB}).Import(n.T.Context(), pauseLine(key)))(n.T)
}

func wantPaused(n *Node, want bool) *mortise.Status {
	n.T.Helper()
	status := Must(n.Engine.Status(n.T.Context()))(n.T)
	Equal(n.T, status.Paused, want)
	return status
}

func TestNodeAdoptsALegacyPauseAtStart(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for _, key := range pauseKeys {
			leavePauseKey(n, key)
			Equal(t, wantPaused(n.Node(engine.Manual), true).Reason, "migration")
			Refused(t, Err(n.KV().Get(t.Context(), key)), mortise.ErrNotFound)
			OK(t, n.Engine.Resume(t.Context()))
		}
	})
}

// No node here does background work, so the write's own commit must pause.
func TestWritingAPauseKeyPausesInTheSameCommit(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, other, reason := t.Context(), n.Node(engine.Manual), []byte(`"migration"`)
		entries, admin := n.Engine.Core.KV, kv.AsAdministrator(ctx)
		n.Models(sketch.Line("p", sketch.Service("work")))
		for _, key := range pauseKeys {
			Refused(t, Err(n.KV().Put(ctx, key, 1, 0)), mortise.ErrForbidden)
			for _, write := range []func() error{
				func() error { return Err(n.Engine.ImportKV(ctx, pauseLine(key))) },
				func() error { return Err(entries.Put(admin, "default", key, reason, 0)) },
				func() error { return Err(entries.Insert(admin, "default", key, reason, time.Hour)) },
				func() error {
					Must(entries.Put(admin, "default", "draft", reason, 0))(t)
					return Err(entries.Move(admin, "default", "draft", key))
				},
			} {
				other.Begin("p", `{}`) // it now remembers that nothing is paused
				OK(t, write())
				status := wantPaused(other, true)
				Equal(t, []string{status.Reason, status.By}, []string{"migration", key})
				Refused(t, Err(other.Start(ctx, "p", nil)), mortise.ErrPaused)
				Equal(t, len(Must(n.KV().List(ctx, "", mortise.Paging{}))(t).Items), 0)
				OK(t, other.Engine.Resume(ctx))
			}
		}
		Must(n.Engine.ImportKV(ctx, strings.NewReader(`{"key":"elsa.quiescence.host-pause.a","value":1,"expires":"2001-01-01T00:00:00Z"}
			{"key":"elsa.quiescence.other","value":1}`)))(t)
		wantPaused(n.Node(engine.Manual), false)
	})
}

func TestAPauseKeyInALentTransactionCountsIfThatCommits(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, db := t.Context(), n.DB
		for _, commit := range []bool{false, true} {
			tx := Must(db.Driver().Begin(ctx, store.Edit))(t)
			Must(n.Engine.Core.KV.On(db.Lend(tx)).Put(kv.AsAdministrator(ctx), "default", pauseKeys[0], []byte("1"), 0))(t)
			if commit {
				OK(t, tx.Commit(ctx))
			} else {
				OK(t, tx.Rollback(ctx))
			}
			wantPaused(n, commit)
		}
	})
}

func TestCrashInMidAdoptionLosesNoPause(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		dying := n.Node(engine.Manual)
		leavePauseKey(n, pauseKeys[0])
		adoption := dying.Stall("kv", func() error { return dying.Engine.Core.AdoptElsaPauses(t.Context()) })
		dying.Kill()
		Refused(t, adoption(), mortise.ErrStoreUnavailable)
		wantPaused(n, false)
		wantPaused(n.Node(engine.Manual), true)
	})
}

// Nodes A and B each read (a, b) and then commit (A, B), and so does an operator's
// resume (r, R). Whatever the order, the pause is off once all have ended.
func TestClearedPauseNeverReturns(t *testing.T) {
	Each(t, func(t *testing.T, operator *Node) {
		a, b := operator.Node(engine.Manual), operator.Node(engine.Manual)
		orders := interleavings("", "aA", "bB", "rR")
		Equal(t, len(orders), 90)
		for _, order := range orders {
			leavePauseKey(operator, pauseKeys[0])
			finish, resumed := map[rune]func() error{}, false
			for _, move := range order {
				switch move {
				case 'a':
					finish['A'] = a.Stall("kv", func() error { return a.Engine.Core.AdoptElsaPauses(t.Context()) })
				case 'b':
					finish['B'] = b.Stall("kv", func() error { return b.Engine.Core.AdoptElsaPauses(t.Context()) })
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
			OK(t, a.Engine.Core.AdoptElsaPauses(t.Context()))
			wantPaused(a, false)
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
