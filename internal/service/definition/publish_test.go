package definition

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// pools is a file with an executable process for each id, and one that is only drawn.
func pools(note string, ids ...string) []byte {
	body := `<process id="drawn" isExecutable="false"/>`
	for _, id := range ids {
		body += fmt.Sprintf(`<process id="%s" isExecutable="true"><documentation>%s</documentation><startEvent id="%[1]s-start"/></process>`, id, note)
	}
	return definitions(body)
}

func (n *node) saved(id string, document []byte) *Version {
	n.t.Helper()
	return must(n.SaveDraft(n.ctx, own(id), n.latest(id).ETag, document))(n.t)
}

func (n *node) publishedDocument(id string) string {
	n.t.Helper()
	return string(must(n.Get(n.ctx, own(id), n.latest(id).PublishedVersion))(n.t).Document)
}

func TestPublishTakesTheWholeFile(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, pools("old", "a", "b", "c", "d"))
		file := pools("new", "a", "b", "c", "d", "e")
		n.saved("c", pools("a draft of its own", "c"))
		n.saved("d", file)
		must(n.Publish(n.ctx, own("a"), n.saved("a", file).ETag))(t)
		for range 2 {
			for id, want := range map[string]string{"a": "1 2PL", "b": "1 2PL", "c": "1 2 3PL", "d": "1 2PL", "e": "1PL"} {
				n.history(id, want)
				equal(t, n.publishedDocument(id), string(file))
				equal(t, must(n.started(acme, published(id)))(t).Key, n.latest(id).Key)
			}
			n.history("drawn", "")
			equal(t, string(n.stored(acme, "c")[1].Document), string(pools("a draft of its own", "c")))
			// Publishing the same file again adds nothing.
			must(n.Publish(n.ctx, own("b"), n.latest("b").ETag))(t)
		}

		n.deployed(acme, decisions("urn:x", "1", "rate", "price"))
		must(n.Publish(n.ctx, own("rate"), n.saved("rate", decisions("urn:x", "2", "rate", "price")).ETag))(t)
		equal(t, n.publishedDocument("price"), string(decisions("urn:x", "2", "rate", "price")))
	})
}

func TestPublishTakesAllOfAFileOrNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, pools("old", "a", "b", "c"))
		n.fakeEngine.published = func(_, next *Compiled) error {
			if next.ID == "c" {
				return fault.New(fault.ModelInvalid, "refused")
			}
			return nil
		}
		is(t, failure(n.Publish(n.ctx, own("a"), n.saved("a", pools("new", "a", "b", "c")).ETag)), fault.ModelInvalid)
		n.history("a", "1P 2L")
		n.history("b", "1PL")
	})
}

func TestRacingPublicationsLeaveNoMixture(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		nodes, ids := []*node{n, n.peer()}, []string{"a", "b"}
		n.deployed(acme, pools("old", ids...))
		for round := range 10 {
			var etags []string
			for _, id := range ids {
				etags = append(etags, n.saved(id, pools(fmt.Sprint(id, round), ids...)).ETag)
			}
			won := winner(t, together(2, func(i int) error { return failure(nodes[i].Publish(n.ctx, own(ids[i]), etags[i])) }), fault.PreconditionFailed)
			for _, id := range ids {
				equal(t, n.publishedDocument(id), string(pools(fmt.Sprint(ids[won], round), ids...)))
			}
		}
	})
}

func TestAddDraftKeepsTheDraftBeforeIt(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		first := n.seed("p", false)
		is(t, failure(n.AddDraft(n.ctx, own("p"), first.ETag, process("other", ""))), fault.ModelInvalid)
		second := must(n.AddDraft(n.ctx, own("p"), first.ETag, process("p", "2")))(t)
		is(t, failure(n.AddDraft(n.ctx, own("p"), first.ETag, process("p", "3"))), fault.PreconditionFailed)
		n.history("p", "1 2L")
		equal(t, string(must(n.Revert(n.ctx, own("p"), second.ETag, 1))(t).Document), string(first.Document))
	})
}

func TestDeleteTakesAllVersionsOrNone(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		for _, id := range []string{"idle", "busy"} {
			for _, note := range []string{"1", "2", "3"} {
				n.deployed(acme, process(id, note))
			}
			n.saved(id, process(id, "draft"))
		}
		must(n.started(acme, Ref{Kind: Process, ID: "busy", Version: 2}))(t)
		err := n.Delete(n.ctx, own("busy"), n.latest("busy").ETag)
		is(t, err, fault.Conflict)
		equal(t, strings.Contains(err.Error(), "version 2"), true)
		n.history("busy", "1 2 3P 4L")

		// A start that was decided before the deletion cannot commit after it.
		late, _, err := n.peer().start(acme, Ref{Kind: Process, ID: "idle", Version: 1})
		ok(t, err)
		is(t, n.Delete(n.ctx, own("idle"), ""), fault.PreconditionRequired)
		ok(t, n.Delete(n.ctx, own("idle"), n.latest("idle").ETag))
		is(t, n.db.Commit(n.ctx, late), fault.Conflict)
		n.history("idle", "")
		is(t, failure(n.started(acme, published("idle"))), fault.NotFound)
		equal(t, must(pins.Count(n.ctx, n.db, store.Query{AllTenants: true}))(t), 3)
		equal(t, must(members.Count(n.ctx, n.db, store.Query{AllTenants: true}))(t), 3)
		equal(t, n.seed("idle", true).Version, 5)
	})
}

func TestDeleteSparesAVersionThatIsAddedMeanwhile(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		other, first := n.peer(), n.seed("p", true)
		n.fakeEngine.asked = func() error {
			n.fakeEngine.asked = nil
			return failure(other.SaveDraft(n.ctx, own("p"), first.ETag, process("p", "2")))
		}
		is(t, n.Delete(n.ctx, own("p"), first.ETag), fault.PreconditionFailed)
		n.history("p", "1P 2L")
		must(n.started(acme, published("p")))(t)
	})
}
