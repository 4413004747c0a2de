package definition

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// bothWays runs a test on a draft, which is replaced in place, and on a
// published version, which gets a successor.
func bothWays(t *testing.T, test func(t *testing.T, n *node, id string, published bool)) {
	eachStore(t, func(t *testing.T, n *node) {
		for _, id := range []string{"draft", "published"} {
			t.Run(id, func(t *testing.T) {
				n := *n
				n.t = t
				test(t, &n, id, id == "published")
			})
		}
	})
}

func TestWritersAtABarrierHaveOneWinner(t *testing.T) {
	bothWays(t, func(t *testing.T, n *node, id string, published bool) {
		const writers = 4
		nodes := []*node{n, n.peer()}
		for round := range testdb.Size(3, 50) {
			id := fmt.Sprint(id, round)
			n.seed(id, published)
			var barrier sync.WaitGroup
			barrier.Add(writers)
			var predicates, updates [writers]int
			won := winner(t, together(writers, func(i int) error {
				return failure(nodes[i%2].UpdateLatest(n.ctx, own(id), func(Version) (bool, error) {
					predicates[i]++
					return true, nil
				}, func(v *Version) error {
					updates[i]++
					barrier.Done()
					barrier.Wait()
					return setDocument(process(id, fmt.Sprint("writer ", i)))(v)
				}))
			}), fault.Conflict)
			equal(t, predicates, [writers]int{1, 1, 1, 1})
			equal(t, updates, predicates)
			equal(t, string(n.latest(id).Document), string(process(id, fmt.Sprint("writer ", won))))
			n.history(id, map[bool]string{false: "1L", true: "1P 2L"}[published])
		}
	})
}

func TestAnOutsideEditOfAnyFieldIsNotLost(t *testing.T) {
	bothWays(t, func(t *testing.T, n *node, id string, published bool) {
		for i := rows.KeyLen; i < len(rows.Columns); i++ {
			column := rows.Columns[i].Name
			id := id + "-" + column
			n.seed(id, published)
			var want []*row
			_, err := n.UpdateLatest(n.ctx, own(id), nil, func(v *Version) error {
				n.outside(id, 1, func(values []any) {
					switch old := values[i].(type) {
					case string:
						values[i] = old + " "
					case int64:
						values[i] = old + 1
					case bool:
						values[i] = !old
					case []byte:
						values[i] = append(old, '\n')
					}
				})
				want = n.stored(acme, id)
				return setDocument(process(id, "2"))(v)
			})
			if !errors.Is(err, fault.Conflict) {
				t.Errorf("after an outside edit of %s: got %v, want a conflict", column, err)
			} else if diff := diffRows(want, n.stored(acme, id)); diff != "" {
				t.Errorf("the loser wrote something:\n%s", diff)
			}
		}
	})
}

func diffRows(want, got []*row) string {
	return cmp.Diff(want, got, cmpopts.IgnoreUnexported(store.Meta{}))
}

func TestAChangeDuringAnEditWins(t *testing.T) {
	renamed := "Renamed"
	changes := map[string]func(n *node, id, etag string) error{
		"content": func(n *node, id, etag string) error {
			return failure(n.SaveDraft(n.ctx, own(id), etag, process(id, "theirs")))
		},
		"rename": func(n *node, id, etag string) error {
			return failure(n.Describe(n.ctx, own(id), etag, Metadata{Name: &renamed}))
		},
		"publish": func(n *node, id, etag string) error { return failure(n.Publish(n.ctx, own(id), etag)) },
		"retract": func(n *node, id, etag string) error { return failure(n.Retract(n.ctx, own(id), etag)) },
		"revert":  func(n *node, id, etag string) error { return failure(n.Revert(n.ctx, own(id), etag, 1)) },
		"delete":  func(n *node, id, _ string) error { return n.DeleteVersion(n.ctx, own(id), 1) },
		"no-longer-latest": func(n *node, id, _ string) error {
			return failure(n.Deploy(n.ctx, acme, Document{Data: process(id, "theirs")}))
		},
	}
	bothWays(t, func(t *testing.T, n *node, id string, published bool) {
		other := n.peer()
		for name, change := range changes {
			id := id + "-" + name
			before := n.seed(id, published)
			var want []*row
			_, err := n.UpdateLatest(n.ctx, own(id), nil, func(v *Version) error {
				ok(t, change(other, id, v.ETag))
				want = n.stored(acme, id)
				return setDocument(process(id, "mine"))(v)
			})
			is(t, err, fault.Conflict)
			equal(t, diffRows(want, n.stored(acme, id)), "")
			if name != "delete" {
				is(t, failure(n.SaveDraft(n.ctx, own(id), before.ETag, process(id, "mine"))), fault.PreconditionFailed)
			}
		}
	})
}

func TestAnEditDuringAPublishWins(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		v, other := n.seed("p", false), n.peer()
		n.fakeEngine.published = func(_, _ *Compiled) error {
			return failure(other.SaveDraft(n.ctx, own("p"), v.ETag, unfinished("p")))
		}
		is(t, failure(n.Publish(n.ctx, own("p"), v.ETag)), fault.PreconditionFailed)
		n.history("p", "1L")
		equal(t, string(n.latest("p").Document), string(unfinished("p")))
		is(t, failure(n.Lookup(n.ctx, acme, Ref{Kind: Process, ID: "p"})), fault.NotFound)
	})
}

func TestRefusalsAndCallbackErrorsWriteNothing(t *testing.T) {
	bothWays(t, func(t *testing.T, n *node, id string, published bool) {
		n.seed(id, published)
		before := n.stored(acme, id)
		never := func(*Version) error {
			t.Error("the update was called")
			return nil
		}
		is(t, failure(n.UpdateLatest(n.ctx, own("absent"), func(v Version) (bool, error) { return true, never(&v) }, never)), fault.NotFound)
		is(t, failure(n.UpdateLatest(n.ctx, own(id), func(Version) (bool, error) { return false, nil }, never)), fault.Conflict)

		// Errors that the store gives a meaning to must come back untouched as well.
		for _, mine := range []error{errors.New("mine"), store.ErrBusy, new(store.ConflictError)} {
			equal(t, failure(n.UpdateLatest(n.ctx, own(id), func(Version) (bool, error) { return true, mine }, never)), mine)
			calls := 0
			equal(t, failure(n.UpdateLatest(n.ctx, own(id), nil, func(v *Version) error {
				calls++
				v.Name = "changed"
				return mine
			})), mine)
			equal(t, calls, 1)
		}

		for _, c := range []struct {
			edit func(*Version)
			want fault.Code
		}{
			{func(v *Version) { v.ID = "other" }, fault.InvalidRequest},
			{func(v *Version) { v.Tenant = "other" }, fault.InvalidRequest},
			{func(v *Version) { v.Version++ }, fault.InvalidRequest},
			{func(v *Version) { v.Published = !v.Published }, fault.InvalidRequest},
			{func(v *Version) { v.Name = "a\x00" }, fault.InvalidRequest},
			{func(v *Version) { v.Labels[" team"] = "a" }, fault.IdentifierWhitespace},
			{func(v *Version) { v.Document = process("other", "") }, fault.ModelInvalid},
			{func(v *Version) { v.Document = formDocument(id) }, fault.ModelInvalid},
			{func(v *Version) { v.Document[0] = 'x' }, fault.ModelInvalid},
			{func(v *Version) { v.Document = nil }, fault.ModelInvalid},
			{func(v *Version) { v.Document = make([]byte, 4<<20+1) }, fault.LimitExceeded},
		} {
			is(t, failure(n.UpdateLatest(n.ctx, own(id), nil, func(v *Version) error {
				c.edit(v)
				return nil
			})), c.want)
		}
		equal(t, diffRows(before, n.stored(acme, id)), "")
	})
}

func TestEditingAPublishedVersionOnlyUnmarksIt(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		about := "About"
		must(n.Describe(n.ctx, own("p"), n.seed("p", true).ETag, Metadata{Description: &about, Labels: map[string]string{"team": "a"}}))(t)
		want := n.stored(acme, "p")
		draft := must(n.UpdateLatest(n.ctx, own("p"), nil, func(v *Version) error {
			v.Document, v.Name = process("p", "2"), "Second"
			return nil
		}))(t)
		got := n.stored(acme, "p")
		want[0].Latest, want[0].Rev = false, got[0].Rev
		equal(t, diffRows(want, got[:1]), "")
		equal(t, cmp.Diff(draft, n.latest("p")), "")
		equal(t, fmt.Sprintln(draft.Version, draft.Draft, draft.PublishedVersion, draft.Name, draft.Description, draft.Labels), "2 true 1 Second About map[team:a]\n")
	})
}

func TestAFailedDraftInsertRollsTheUnmarkBack(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		v := n.seed("p", true)
		n.outside("p", 1, func(values []any) {
			values[rows.Column("version")], values[rows.Column("latest")], values[rows.Column("published")] = int64(2), false, false
		})
		before := n.stored(acme, "p")
		for _, err := range []error{
			failure(n.UpdateLatest(n.ctx, own("p"), nil, setDocument(process("p", "2")))),
			failure(n.SaveDraft(n.ctx, own("p"), v.ETag, process("p", "2"))),
			failure(n.Deploy(n.ctx, acme, Document{Data: process("p", "2")})),
		} {
			if err == nil || fault.CodeOf(err) != fault.Internal {
				t.Errorf("a duplicate key gave %v, want the database's own error", err)
			}
		}
		n.history("p", "1PL 2")
		equal(t, diffRows(before, n.stored(acme, "p")), "")
	})
}

func TestTenantsAndSharedDefinitions(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed("*", process("shared", "1"))
		n.deployed("globex", process("theirs", "1"), process("both", "1"))
		n.deployed(acme, process("both", "1"))
		edit := func(f Filter) (*Version, error) {
			return n.UpdateLatest(n.ctx, f, nil, setDocument(process(f.ID, "2")))
		}

		is(t, failure(edit(own("theirs"))), fault.NotFound)
		is(t, failure(edit(Filter{Tenant: "Globex", ID: "theirs"})), fault.NotFound)
		is(t, failure(edit(Filter{ID: "theirs"})), fault.TenantScopeInvalid)
		equal(t, must(edit(own("both")))(t).Tenant, acme)
		equal(t, len(n.stored("globex", "both")), 1)

		var seen string
		_, err := n.UpdateLatest(n.ctx, own("shared"), func(v Version) (bool, error) {
			seen = v.Tenant
			return true, nil
		}, setDocument(process("shared", "2")))
		is(t, err, fault.Forbidden)
		equal(t, seen, "*")
		is(t, failure(n.Retract(n.ctx, own("shared"), n.latest("shared").ETag)), fault.Forbidden)
		is(t, n.DeleteVersion(n.ctx, own("shared"), 1), fault.Forbidden)
		equal(t, len(n.stored("*", "shared")), 1)

		for id, owner := range map[string]string{"theirs": "globex", "shared": "*"} {
			equal(t, must(edit(Filter{AllTenants: true, ID: id}))(t).Tenant, owner)
			equal(t, len(n.stored(owner, id)), 2)
		}
		is(t, failure(edit(Filter{AllTenants: true, ID: "both"})), fault.InvalidRequest)
		is(t, failure(edit(Filter{Tenant: acme})), fault.InvalidRequest)

		n.deployed(acme, process("shared", "mine"))
		equal(t, must(edit(own("shared")))(t).Tenant, acme)
	})
}

func TestAFilterDoesNotFindAHiddenSharedDefinition(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed("*", process("p", "shared"))
		for _, id := range []string{"p", "q"} {
			n.seed(id, true)
		}
		must(n.Describe(n.ctx, own("p"), n.latest("p").ETag, Metadata{Name: new("Mine")}))(t)
		byName, keep := Filter{Tenant: acme, Name: "The p"}, func(*Version) error { return nil }
		is(t, failure(n.UpdateLatest(n.ctx, byName, nil, keep)), fault.NotFound)
		must(n.Describe(n.ctx, own("q"), n.latest("q").ETag, Metadata{Name: new("The p")}))(t)
		equal(t, must(n.UpdateLatest(n.ctx, byName, nil, keep))(t).ID, "q")
	})
}
