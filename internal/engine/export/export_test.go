package export_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

// warehouse keeps what it has read, and where it is.
type warehouse struct {
	mortise.ExportRequest
	entries []mortise.ExportedEntry
}

// load reads at most limit entries, and reports how many there were.
func (w *warehouse) load(n *Node, limit int) (count int, err error) {
	for entry, err := range n.ExportHistory(n.T.Context(), w.ExportRequest) {
		if err != nil {
			return count, err
		}
		w.entries, w.ExportRequest, count = append(w.entries, entry), mortise.ExportRequest{Cursor: entry.Cursor}, count+1
		if count == limit {
			break
		}
	}
	return count, nil
}

func (w *warehouse) loadAll(n *Node) int {
	n.T.Helper()
	return Must(w.load(n, -1))(n.T)
}

func line(key mortise.Key, e mortise.HistoryEntry) string {
	return fmt.Sprint(key, " ", e.Number, " ", e.Type, " ", e.Element)
}

// want checks that it has each entry of the instances once, and no other.
func (w *warehouse) want(n *Node, instances ...mortise.Key) {
	n.T.Helper()
	var got, want []string
	for _, e := range w.entries {
		got = append(got, line(e.Instance, e.HistoryEntry))
	}
	for _, key := range instances {
		for _, e := range n.Log(key) {
			want = append(want, line(key, e))
		}
	}
	Equal(n.T, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func long(id string) []byte {
	return bp.Line(id, bp.Element("task", "many", "", bp.ForEach("for i in 1..300 return i")), bp.Service("a"))
}

func TestEachEntryComesOnceWhileNodesWrite(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		c := NewCluster(t, url)
		nodes := []*Node{c.Node(), c.Node()}
		nodes[0].Models(bp.Line("p", bp.User("u")), long("long"))
		nodes[0].As("other").Models(bp.Line("p"))
		keys := make([][]mortise.Key, 4)
		done := make(chan error)
		for i := range keys {
			go func() {
				n, err := nodes[i%2], error(nil)
				for round := 0; round < testdb.Size(8, 200) && err == nil; round++ {
					var in *mortise.Instance
					in, err = n.Start(t.Context(), "p", nil)
					if err == nil {
						keys[i] = append(keys[i], in.Key)
						err = errors.Join(Err(n.As("other").Start(t.Context(), "p", nil)), n.SetVariables(t.Context(), in.Key, map[string]int{"n": round}), n.Cancel(t.Context(), in.Key))
					}
				}
				done <- err
			}()
		}
		paged := nodes[0].Begin("long", "")
		w, random := &warehouse{}, rand.New(rand.NewPCG(1, 2))
		for writers := len(keys); writers > 0; {
			Must(w.load(nodes[random.IntN(2)], 1+random.IntN(40)))(t)
			select {
			case err := <-done:
				OK(t, err)
				writers--
			default:
			}
		}
		nodes[0].Advance(0)
		for Must(w.load(nodes[random.IntN(2)], 1+random.IntN(200)))(t) > 0 {
		}
		w.want(nodes[0], append(slices.Concat(keys...), paged)...)
		Refused(t, Err(w.load(nodes[0].As("other"), -1)), mortise.ErrInvalidRequest)
	})
}

func TestAnEntryHasItsValuesAndItsVersion(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		large := fmt.Sprintf("%q", strings.Repeat("x", 100_000))
		n.Models(bp.Line("p", bp.Service("a")))
		key := Must(n.Start(t.Context(), "p", mortise.Variables(`{"text":`+large+`}`), mortise.WithBusinessID("order-1")))(t).Key
		n.Models(bp.Line("p", bp.Service("a"), bp.User("u")))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{Version: 2}))
		n.Do("a", "")
		w := &warehouse{}
		w.loadAll(n)
		w.want(n, key)
		first, last := w.entries[0], w.entries[len(w.entries)-1]
		Equal(t, []any{first.Process, first.Version, first.BusinessID, last.Version}, []any{"p", 1, "order-1", 2})
		Equal(t, strings.Count(asJSON(t, w.entries), large), 1)
	})
}

func TestTheExportFailsWhereRetentionHasPassedIt(t *testing.T) {
	for name, policy := range map[string]mortise.RetentionPolicy{"instances": {Instances: time.Hour}, "history": {History: time.Hour}} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(long("p"))
				run := func() mortise.Key {
					key := n.Begin("p", "")
					n.Do("a", "")
					return key
				}
				sweep := func() {
					n.Advance(2 * time.Hour)
					OK(t, n.Engine.Core.Sweep(t.Context()))
				}
				OK(t, n.SetRetention(t.Context(), "", policy))
				run()
				current, inside, behind := &warehouse{}, &warehouse{}, &warehouse{}
				current.loadAll(n)
				behind.loadAll(n)
				inside.loadAll(n)
				run()
				current.loadAll(n)
				Must(inside.load(n, 3))(t)
				sweep()
				kept := run()

				current.entries = nil
				current.loadAll(n)
				current.want(n, kept)
				for _, w := range []*warehouse{inside, behind, {}} {
					if w.Cursor != "" {
						Refused(t, Err(w.load(n, -1)), mortise.ErrCursorExpired)
						w.SkipDeleted = true
					}
					// One at a time at first, since the cursors must remember what may be missing.
					Must(w.load(n, 1))(t)
					w.loadAll(n)
					w.entries = slices.DeleteFunc(w.entries, func(e mortise.ExportedEntry) bool { return e.Instance != kept })
					w.want(n, kept)
				}
			})
		})
	}
}

func TestTheExportReportsAnErasureAndGoesOn(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"), bp.Line("waits", bp.Service("a")))
		first, w := n.Begin("p", ""), &warehouse{}
		w.loadAll(n)
		erased, kept := n.Begin("p", ""), n.Begin("waits", "")
		OK(t, n.Erase(t.Context(), erased))
		w.loadAll(n)
		news := slices.IndexFunc(w.entries, func(e mortise.ExportedEntry) bool { return e.Instance == erased })
		Equal(t, w.entries[news].Type, "erased")
		w.entries = slices.Delete(w.entries, news, news+1)
		w.want(n, first, kept)

		// The feed goes with the last of its instances.
		OK(t, n.SetRetention(t.Context(), "", mortise.RetentionPolicy{Instances: time.Hour}))
		rows := func() []int64 {
			for range 2 {
				n.Advance(24 * time.Hour)
				OK(t, n.Engine.Core.Sweep(t.Context()))
			}
			return []int64{n.Rows(engine.Kinds(), "export_feed"), n.Rows(engine.Kinds(), "export_tombstones")}
		}
		Equal(t, rows(), []int64{1, 0})
		Equal(t, w.loadAll(n), 0)
		OK(t, n.Cancel(t.Context(), kept))
		rows()
		Equal(t, rows(), []int64{0, 0})
	})
}

func asJSON(t *testing.T, value any) string { return string(Must(json.Marshal(value))(t)) }

func TestNoSensitiveValueIsExported(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, mortise.WithSecretKeys(make([]byte, 32)))
	Must(n.Deploy(t.Context(), Discount(10, "two")))(t)
	n.Models(bp.Process("p", bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="sensitiveVariables" value="card, total"/></zeebe:properties></extensionElements>`),
		bp.Start("start"), bp.Script("copy", "copied", "card"), Rule("percent", "latest"), bp.Flow("start", "copy", "percent")))
	key := n.Begin("p", `{"card":"Quagga","total":98765.25,"shop":"Okapi"}`)
	w := &warehouse{}
	w.loadAll(n)
	for text, want := range map[string]bool{"Quagga": false, "98765.25": false, "Okapi": true, `"absent":"sensitive"`: true} {
		if strings.Contains(asJSON(t, w.entries), text) != want || !want && !strings.Contains(asJSON(t, n.Log(key)), text) {
			t.Errorf("%s is not as it should be in %s", text, asJSON(t, w.entries))
		}
	}
}
