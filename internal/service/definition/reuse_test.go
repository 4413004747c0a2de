package definition

import (
	"fmt"
	"strings"
	"testing"
)

// outcome deploys files, and says of each definition its version and, if it was
// skipped, the one that stays published.
func (n *node) outcome(files ...[]byte) string {
	n.t.Helper()
	var parts []string
	for _, v := range n.deployed(acme, files...).Definitions {
		part := fmt.Sprintf("%s:%d", v.ID, v.Version)
		if !v.Published {
			part += fmt.Sprintf("(keeps %d)", v.PublishedVersion)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func TestAnOldReleasePublishesNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		release := func(r string) [][]byte {
			return [][]byte{process("p", r), decisions("ns", r, "d", "e"), append(formDocument("f"), strings.Repeat(" ", len(r))...), process("same", "")}
		}
		n.deployed(acme, release("1")...)
		n.deployed(acme, release("22")...)
		etag := n.latest("p").ETag
		equal(t, n.outcome(release("1")...), "p:1(keeps 2) d:1(keeps 2) e:1(keeps 2) f:1(keeps 2) same:1")
		equal(t, n.latest("p").ETag, etag)
		n.history("p", "1 2PL")

		// What is new is published beside what is skipped.
		equal(t, n.outcome(process("p", "1"), process("same", "no longer")), "p:1(keeps 2) same:2")

		n.ctx = WithRollback(n.ctx)
		equal(t, n.outcome(release("1")...), "p:3 d:3 e:3 f:3 same:3")
		n.ctx = t.Context()
		equal(t, n.outcome(release("22")...), "p:2(keeps 3) d:2(keeps 3) e:2(keeps 3) f:2(keeps 3) same:3")
	})
}

func TestEarlierBytesAreFoundInALongHistory(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		for i := range 20 {
			n.deployed(acme, process("p", fmt.Sprint(i)))
		}
		equal(t, n.outcome(process("p", "0")), "p:1(keeps 20)")
	})
}

func TestARetractedProcessComesBackOnlyWithNewBytes(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, process("p", "a"))
		must(n.Retract(n.ctx, own("p"), n.latest("p").ETag))(t)
		equal(t, n.outcome(process("p", "a")), "p:1(keeps 0)")
		n.history("p", "1L")
		equal(t, n.outcome(process("p", "b")), "p:2")
	})
}

func TestDeployPublishesADraftOnlyIfItsBytesAreNew(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, process("p", "a"))
		must(n.SaveDraft(n.ctx, own("p"), n.latest("p").ETag, process("p", "b")))(t)
		equal(t, n.outcome(process("p", "b")), "p:2")
		must(n.Revert(n.ctx, own("p"), n.latest("p").ETag, 1))(t)
		equal(t, n.outcome(process("p", "a")), "p:1(keeps 2)")
		n.history("p", "1 2P 3L")

		// A draft that a deployment has passed was never published.
		must(n.SaveDraft(n.ctx, own("p"), n.latest("p").ETag, process("p", "c")))(t)
		n.deployed(acme, process("p", "d"))
		equal(t, n.outcome(process("p", "c")), "p:5")
	})
}

func TestAnOldReleaseDoesNotRebindAProcess(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		caller := definitions(`<process id="caller" isExecutable="true"><startEvent id="s"/><sequenceFlow id="f" sourceRef="s" targetRef="c"/>
			<callActivity id="c"><extensionElements><zeebe:calledElement processId="child" bindingType="deployment"/></extensionElements></callActivity></process>`)
		n.deployed(acme, caller, process("child", "1"))
		n.deployed(acme, caller, process("child", "2"), formDocument("f"))
		equal(t, n.outcome(caller, process("child", "1")), "caller:1(keeps 2) child:1(keeps 2)")
		equal(t, n.outcome(caller, process("child", "1"), formDocument("f")), "caller:2 child:1(keeps 2) f:1")

		// The releases differ only in which files they have.
		n.deployed(acme, caller, process("child", "2"), formDocument("g"))
		equal(t, n.outcome(caller, process("child", "2"), formDocument("f")), "caller:2(keeps 3) child:2 f:1")

		// With something new, the process calls what it was deployed with.
		equal(t, n.outcome(caller, process("child", "1"), formDocument("h")), "caller:4 child:1(keeps 2) h:1")
		bound := Ref{Kind: Process, ID: "child", Deployment: n.latest("caller").Deployment}
		equal(t, must(n.Lookup(n.ctx, acme, bound))(t).Version, 1)

		must(n.Retract(n.ctx, own("caller"), n.latest("caller").ETag))(t)
		equal(t, n.outcome(caller, process("child", "3")), "caller:4(keeps 0) child:3")
	})
}

func TestADeploymentThatLosesARaceRollsNothingBack(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, process("p", "1"))
		peer := n.peer()
		n.fakeEngine.published = func(_, _ *Compiled) error {
			n.fakeEngine.published = nil
			peer.deployed(acme, process("p", "2"))
			peer.deployed(acme, process("p", "3"))
			return nil
		}
		equal(t, n.outcome(process("p", "2")), "p:2(keeps 3)")
		n.history("p", "1 2 3PL")
	})
}
