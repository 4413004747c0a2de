package definition

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestLifeOfADefinition(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		var calls []string
		n.fakeEngine.published = func(old, next *Compiled) error {
			version := func(c *Compiled) any {
				if c == nil {
					return "-"
				}
				return c.Version
			}
			calls = append(calls, fmt.Sprint(version(old), ">", version(next)))
			return nil
		}
		p := own("p")
		v := must(n.Create(n.ctx, acme, "", unfinished("p")))(t)
		is(t, failure(n.Create(n.ctx, acme, "p", process("p", "1"))), fault.PreconditionFailed)
		is(t, failure(n.Create(n.ctx, acme, "q", process("p", "1"))), fault.ModelInvalid)
		is(t, failure(n.Publish(n.ctx, p, v.ETag)), fault.ModelInvalid)

		exact := append([]byte("\xef\xbb\xbf"), append(process("p", "1"), "\r\n"...)...)
		v = must(n.SaveDraft(n.ctx, p, v.ETag, exact))(t)
		n.history("p", "1L")
		v = must(n.Publish(n.ctx, p, v.ETag))(t)
		v = must(n.SaveDraft(n.ctx, p, v.ETag, process("p", "2")))(t)
		n.history("p", "1P 2L")
		v = must(n.Publish(n.ctx, p, v.ETag))(t)
		n.history("p", "1 2PL")
		v = must(n.Retract(n.ctx, p, v.ETag))(t)
		n.history("p", "1 2L")

		// Instances may still run on the retracted version, so it stays as it is.
		is(t, failure(n.Revert(n.ctx, p, v.ETag, 9)), fault.NotFound)
		is(t, failure(n.Revert(n.ctx, p, v.ETag, 0)), fault.InvalidRequest)
		v = must(n.Revert(n.ctx, p, v.ETag, 1))(t)
		n.history("p", "1 2 3L")
		equal(t, string(n.latest("p").Document), string(exact))
		equal(t, string(must(n.Get(n.ctx, p, 2))(t).Document), string(process("p", "2")))
		equal(t, strings.Join(calls, " "), "->1 1>2 2>-")

		page, next, err := n.Versions(n.ctx, p, 2, "")
		ok(t, err)
		rest, end, err := n.Versions(n.ctx, p, 2, next)
		ok(t, err)
		equal(t, fmt.Sprintln(page[0].Version, page[1].Version, rest[0].Version, len(rest), end), "3 2 1 1 \n")
		equal(t, must(n.ByKey(n.ctx, acme, page[1].Key))(t).Version, 2)
		is(t, failure(n.ByKey(n.ctx, acme, v.Key)), fault.NotFound)
		is(t, failure(n.ByKey(n.ctx, "globex", page[1].Key)), fault.NotFound)
	})
}

func TestABlankNameGivesBackTheModels(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		named := func(name string) []byte {
			return definitions(`<process id="p" name="` + name + `" isExecutable="true"><startEvent id="s"/></process>`)
		}
		rename := func(name string) string {
			return must(n.Describe(n.ctx, own("p"), n.latest("p").ETag, Metadata{Name: &name}))(t).Name
		}
		n.deployed(acme, named("First"))
		equal(t, rename("Mine"), "Mine")
		n.deployed(acme, named("Second"))
		equal(t, n.latest("p").Name, "Mine")
		equal(t, rename(" "), "Second")
		n.deployed(acme, named("Third"))
		equal(t, n.latest("p").Name, "Third")
	})
}

func TestPreconditions(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		etag := n.seed("p", false).ETag
		save := func(id, etag string, data []byte) error { return failure(n.SaveDraft(n.ctx, own(id), etag, data)) }
		junk := []byte("junk")
		is(t, save("absent", "", junk), fault.NotFound)
		is(t, save("p", "", junk), fault.PreconditionRequired)
		is(t, save("p", "*", junk), fault.PreconditionRequired)
		is(t, save("p", "W/"+etag, junk), fault.PreconditionFailed)
		is(t, save("p", etag, junk), fault.ModelInvalid)
		is(t, save(" p", etag, junk), fault.IdentifierWhitespace)

		// Even the same bytes use an ETag up, or two racing saves would both win.
		ok(t, save("p", `"other", `+etag, process("p", "1")))
		is(t, save("p", etag, process("p", "1")), fault.PreconditionFailed)

		etag = n.latest("p").ETag
		n.outside("p", 1, func(values []any) { values[rows.Column("document")] = process("p", "outside") })
		is(t, save("p", etag, process("p", "2")), fault.PreconditionFailed)
	})
}

func TestRacingSavesWithOneETag(t *testing.T) {
	bothWays(t, func(t *testing.T, n *node, id string, published bool) {
		nodes := []*node{n, n.peer()}
		winner(t, together(8, func(i int) error { return failure(nodes[i%2].Create(n.ctx, acme, id, process(id, "first"))) }), fault.PreconditionFailed)
		for range testdb.Size(3, 100) {
			v := n.latest(id)
			if published {
				v = must(n.Publish(n.ctx, own(id), v.ETag))(t)
			}
			winner(t, together(16, func(i int) error {
				return failure(nodes[i%2].SaveDraft(n.ctx, own(id), v.ETag, process(id, fmt.Sprint(i))))
			}), fault.PreconditionFailed)
		}
	})
}

func TestARepeatedCallTakesEffectOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		v, other := n.seed("p", false), n.peer()
		ctx := idempotency.With(n.ctx, idempotency.Claim{Key: "publish"})
		var first *Version
		n.fakeEngine.published = func(_, _ *Compiled) (err error) {
			first, err = other.Publish(ctx, own("p"), v.ETag)
			return err
		}
		for range 2 { // a repeat that loses the race, and one that comes later
			again := must(n.Publish(ctx, own("p"), v.ETag))(t)
			first.Document = nil
			equal(t, cmp.Diff(first, again), "")
		}
		n.fakeEngine.published = nil
		ctx = idempotency.With(n.ctx, idempotency.Claim{Key: "delete"})
		ok(t, n.DeleteVersion(ctx, own("p"), 1))
		ok(t, n.DeleteVersion(ctx, own("p"), 1))
	})
}

func TestList(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed("*", process("a", ""), process("b", ""))
		n.deployed("globex", process("c", ""))
		n.deployed(acme, process("b", ""), formDocument("b"), process("B", ""), process("d", ""))
		must(n.UpdateLatest(n.ctx, own("d"), nil, func(v *Version) error {
			v.Document, v.Name, v.Labels = process("d", "2"), "100% done", map[string]string{"area": "x", "team": "a", `my"tier`: "1"}
			return nil
		}))(t)
		for want, f := range map[string]Filter{
			"acme/B/1 */a/1 acme/b/1 acme/b/1 acme/d/1": {Tenant: acme},
			"*/a/1 */b/1":    {Tenant: "*"},
			"*/b/1 acme/b/1": {AllTenants: true, ID: "b", Kind: Process},
			"acme/b/1":       {Tenant: acme, Kind: Form},
			"acme/d/1":       {Tenant: acme, Search: "0% d", Labels: map[string]string{"team": "a", "area": "x"}},
			"":               {Tenant: acme, Labels: map[string]string{"tier": "1"}},
		} {
			var got []string
			for cursor, more := "", true; more; more = cursor != "" {
				page, next, err := n.List(n.ctx, f, 2, cursor)
				ok(t, err)
				for _, v := range page {
					got = append(got, fmt.Sprintf("%s/%s/%d", v.Tenant, v.ID, v.PublishedVersion))
				}
				cursor = next
			}
			equal(t, strings.Join(got, " "), want)
		}
	})
}

// Whatever is done to a definition, one version is the latest, at most one is
// published, no number returns, and no published document changes.
func TestAnySequenceKeepsTheInvariants(t *testing.T) {
	n := newNode(t, testdb.URL(t, testdb.SQLite))
	run := 0
	rapid.Check(t, func(t *rapid.T) {
		run++
		id := fmt.Sprint("p", run)
		keys, sealed := map[int]int64{}, map[int]string{}
		for range rapid.IntRange(1, 10).Draw(t, "steps") {
			etag := ""
			if v, err := n.Get(n.ctx, own(id), 0); err == nil {
				etag = v.ETag
			}
			number := rapid.IntRange(1, 4).Draw(t, "number")
			data := process(id, fmt.Sprint(number))
			err := rapid.SampledFrom([]func() error{
				func() error { return failure(n.Deploy(n.ctx, acme, Document{Data: data})) },
				func() error { return failure(n.SaveDraft(n.ctx, own(id), etag, data)) },
				func() error { return failure(n.Publish(n.ctx, own(id), etag)) },
				func() error { return failure(n.Retract(n.ctx, own(id), etag)) },
				func() error { return failure(n.Revert(n.ctx, own(id), etag, number)) },
				func() error { return n.DeleteVersion(n.ctx, own(id), number) },
			}).Draw(t, "call")()
			if err != nil && fault.CodeOf(err) != fault.NotFound {
				t.Fatal(err)
			}
			stored, published := n.stored(acme, id), 0
			for i, v := range stored {
				if key, seen := keys[v.Version]; seen && key != v.Key {
					t.Fatalf("the number %d was used again", v.Version)
				}
				if doc, was := sealed[v.Version]; was && doc != string(v.Document) {
					t.Fatalf("version %d changed after it was published", v.Version)
				}
				if v.Latest != (i == len(stored)-1) || v.Published && published != 0 {
					t.Fatalf("version %d is wrongly marked", v.Version)
				}
				keys[v.Version] = v.Key
				if v.Published {
					published, sealed[v.Version] = v.Version, string(v.Document)
				}
			}
			if c, err := n.Lookup(n.ctx, acme, Ref{Kind: Process, ID: id}); (err == nil) != (published != 0) || err == nil && c.Version != published {
				t.Fatalf("version %d is published, and a start gets %v, %v", published, c, err)
			}
		}
	})
}

func TestALentTransactionLeavesNoTrace(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		v, ref := n.seed("p", false), Ref{Kind: Process, ID: "p"}
		tx := must(n.db.Driver().Begin(n.ctx, store.Edit))(t)
		conn := n.db.Lend(tx)
		lent := n.On(conn)
		edited := must(lent.SaveDraft(n.ctx, own("p"), v.ETag, process("p", "lent")))(t)
		must(lent.Publish(n.ctx, own("p"), edited.ETag))(t)
		equal(t, must(lent.Resolve(n.ctx, conn.Begin(), acme, ref))(t).Process.Documentation, "lent")
		is(t, lent.DeleteVersion(n.ctx, own("p"), 1), fault.InvalidRequest)
		ok(t, tx.Rollback(n.ctx))

		is(t, failure(n.Resolve(n.ctx, n.db.Begin(), acme, ref)), fault.NotFound)
		must(n.Publish(n.ctx, own("p"), v.ETag))(t)
		equal(t, must(n.Load(n.ctx, n.db, acme, v.Key))(t).Process.Documentation, "1")
	})
}
