package definition

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func published(id string) Ref { return Ref{Kind: Process, ID: id} }

func TestAWarmResolveReadsNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed("*", process("shared", ""))
		n.deployed(acme, process("own", ""))
		for _, id := range []string{"shared", "own"} {
			must(n.started(acme, published(id)))(t)
		}
		ok(t, n.db.Close())
		for _, id := range []string{"shared", "own"} {
			equal(t, must(n.Resolve(n.ctx, n.db.Begin(), acme, published(id)))(t).Process.ID, id)
		}
		n.Forget(acme)
		if _, err := n.Resolve(n.ctx, n.db.Begin(), acme, published("own")); err == nil {
			t.Error("after Forget, Resolve did not ask the closed database")
		}
	})
}

func TestAStaleCacheStartsNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		other := n.peer()
		gets := func(want string) {
			t.Helper()
			for range 2 { // the second time from the cache
				c := must(n.started(acme, published("p")))(t)
				equal(t, fmt.Sprint(c.Tenant, "/", c.Version), want)
			}
		}
		is(t, failure(n.started(acme, published("p"))), fault.NotFound)
		other.deployed("*", process("p", "1"))
		gets("*/1")
		other.deployed("*", process("p", "2"))
		gets("*/2")
		draft := other.seed("p", false)
		gets("*/2")
		must(other.Publish(n.ctx, own("p"), draft.ETag))(t)
		gets("acme/1")
		other.deployed(acme, process("p", "2"))
		equal(t, must(n.Lookup(n.ctx, acme, published("p")))(t).Version, 2)
		must(other.Retract(n.ctx, own("p"), other.latest("p").ETag))(t)
		gets("*/2")
	})
}

func TestBindings(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		tagged := func(tag, note string) []byte {
			return []byte(strings.Replace(string(process("order", note)), "<startEvent", `<extensionElements><zeebe:versionTag value="`+tag+`"/></extensionElements><startEvent`, 1))
		}
		first := n.deployed(acme, tagged("v1", "a"))
		n.deployed(acme, tagged("v1", "b"))
		n.deployed(acme, tagged("v2", "c"))
		draft := must(n.SaveDraft(n.ctx, own("order"), n.latest("order").ETag, tagged("v1", "d")))(t)
		key := first.Definitions[0].Key
		for ref, want := range map[Ref]int{
			{ID: "order"}:                        3,
			{ID: "order", Version: 2}:            2,
			{ID: "order", VersionTag: "v1"}:      2,
			{ID: "order", Deployment: first.Key}: 1,
			{Key: key}:                           1,
			{ID: "order", Version: 4}:            0,
			{ID: "order", VersionTag: "V1"}:      0,
			{ID: "order", Deployment: key}:       0,
			{ID: "other", Key: key}:              0,
			{Key: draft.Key}:                     0,
		} {
			ref.Kind = Process
			if c, err := n.Lookup(n.ctx, acme, ref); want == 0 {
				is(t, err, fault.NotFound)
			} else {
				equal(t, must(c, err)(t).Version, want)
			}
			is(t, failure(n.Lookup(n.ctx, "globex", ref)), fault.NotFound)
		}
		is(t, failure(n.Load(n.ctx, n.db, acme, draft.Key)), fault.NotFound)
		is(t, failure(n.Load(n.ctx, n.db, "globex", key)), fault.NotFound)
		equal(t, failure(n.Lookup(n.ctx, acme, published("Ordr"))).Error(), `there is no process "Ordr"; did you mean "order"?`)
		equal(t, failure(n.Lookup(n.ctx, "globex", published("Ordr"))).Error(), `there is no process "Ordr"`)
	})
}

func TestStartsNeverMakeAnEditLose(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.seed("p", true)
		other := n.peer()
		must(n.UpdateLatest(n.ctx, own("p"), nil, func(v *Version) error {
			must(other.started(acme, published("p")))(t)
			return setDocument(process("p", "2"))(v)
		}))(t)
		n.fakeEngine.published = func(_, _ *Compiled) error { return failure(other.started(acme, published("p"))) }
		must(n.Publish(n.ctx, own("p"), n.latest("p").ETag))(t)
	})
}

func TestDeleteVersion(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		for _, note := range []string{"1", "2", "3"} {
			n.deployed(acme, process("p", note))
		}
		is(t, n.DeleteVersion(n.ctx, own("p"), 4), fault.NotFound)
		ok(t, n.DeleteVersion(n.ctx, own("p"), 2))
		n.history("p", "1 3PL")
		ok(t, n.DeleteVersion(n.ctx, own("p"), 3))
		n.history("p", "1L")
		is(t, failure(n.started(acme, published("p"))), fault.NotFound)
		ok(t, n.DeleteVersion(n.ctx, own("p"), 1))
		is(t, failure(n.Get(n.ctx, own("p"), 0)), fault.NotFound)
		equal(t, must(members.Count(n.ctx, n.db, store.Query{AllTenants: true}))(t), 0)
		n.seed("p", true)
		n.history("p", "4PL")

		n.deployed("*", process("shared", ""))
		must(n.started("globex", published("shared")))(t)
		is(t, n.DeleteVersion(n.ctx, Filter{Tenant: "*", ID: "shared"}, 1), fault.Conflict)
	})
}

// Each case puts the two halves of a start, its decision and its commit, at
// points of a deletion: 0 before it, 1 before the mark, 2 after its last look
// for instances, and 3 after it.
func TestAStartAndADeletionNeverBothSucceed(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		other := n.peer()
		for _, c := range []struct {
			decide, commit int
			startWins      bool
		}{{0, 0, true}, {0, 1, true}, {0, 2, false}, {0, 3, false}, {2, 2, true}, {2, 3, false}} {
			for _, byKey := range []bool{false, true} {
				id := fmt.Sprint("p", c.decide, "-", c.commit, byKey)
				ref := published(id)
				if v := n.seed(id, true); byKey {
					ref.Key = v.Key
				}
				var b *store.Batch
				var startErr error
				point := 0
				reach := func() error {
					if point == c.decide {
						must(other.Lookup(n.ctx, acme, ref))(t) // warms the cache, if it may
						b, _, startErr = other.start(acme, ref)
						ok(t, startErr)
					}
					if point == c.commit {
						startErr = other.db.Commit(n.ctx, b)
					}
					point++
					return nil
				}
				n.fakeEngine.asked = reach
				ok(t, reach())
				deleteErr := n.DeleteVersion(n.ctx, own(id), 1)
				ok(t, reach())
				if won := winner(t, []error{startErr, deleteErr}, fault.Conflict); (won == 0) != c.startWins {
					t.Errorf("%s: the start got %v, and the deletion %v", id, startErr, deleteErr)
				}
			}
		}
	})
}

// A start whose transaction is still open has verified the pin, and its instance
// cannot be seen yet. Only the barrier stands between it and the deletion.
func TestADeletionWaitsForAStartInFlight(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.seed("p", true)
		impatient := newNodeWith(t, n.url, commit.Options{LockTimeout: 300 * time.Millisecond})
		b, _, err := n.start(acme, published("p"))
		ok(t, err)
		tx := must(n.db.Driver().Begin(n.ctx, store.Edit))(t)
		ok(t, n.db.Lend(tx).Commit(n.ctx, b))
		err = impatient.DeleteVersion(n.ctx, own("p"), 1)
		ok(t, tx.Commit(n.ctx))
		is(t, err, fault.StoreUnavailable)
		is(t, n.DeleteVersion(n.ctx, own("p"), 1), fault.Conflict)
	})
}

func TestStartsRaceDeletions(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		other := n.peer()
		for round := range testdb.Size(10, 300) {
			id := fmt.Sprint("p", round)
			n.seed(id, true)
			errs := together(2, func(i int) error {
				if i == 0 {
					return n.DeleteVersion(n.ctx, own(id), 1)
				}
				return failure(other.started(acme, published(id)))
			})
			if errs[0] == nil {
				is(t, errs[1], fault.NotFound)
			} else {
				is(t, errs[0], fault.Conflict)
				ok(t, errs[1])
			}
		}
	})
}

func TestADeletionThatDiesAfterItsMarkHarmsNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		v := n.seed("p", true)
		closing := func() bool { return must(pins.Get(n.ctx, n.db, acme, v.Key))(t).Closing }
		crash := errors.New("crash")
		n.fakeEngine.asked = func() error { return map[bool]error{true: crash}[closing()] }
		is(t, n.DeleteVersion(n.ctx, own("p"), 1), crash)
		equal(t, n.latest("p").ETag, v.ETag)
		must(n.started(acme, published("p")))(t)
		equal(t, closing(), false)
	})
}

func TestAVersionThatNoLongerCompilesCanBeReplaced(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.seed("p", true)
		n.outside("p", 1, func(values []any) { values[rows.Column("document")] = unfinished("p") })
		is(t, failure(n.started(acme, published("p"))), fault.ModelInvalid)
		n.deployed(acme, process("p", "2"))
		equal(t, must(n.started(acme, published("p")))(t).Version, 2)
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	const cacheBytes = 1 << 20
	c := newCache[int, int](cacheBytes)
	for i := range 2 * cacheEntries {
		c.put(i, i, 1)
	}
	equal(t, c.bytes, cacheEntries)
	c.put(-1, 0, cacheBytes-1)
	c.put(-1, 0, cacheBytes-1)
	equal(t, c.lru.Len(), 2)
}

func BenchmarkResolve(b *testing.B) {
	n := newNode(b, testdb.URL(b, testdb.SQLite))
	n.seed("p", true)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := n.Resolve(context.Background(), n.db.Begin(), acme, published("p")); err != nil {
			b.Fatal(err)
		}
	}
}
