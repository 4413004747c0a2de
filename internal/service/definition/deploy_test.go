package definition

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

func (d *Deployment) summary() string {
	var parts []string
	for _, v := range d.Definitions {
		parts = append(parts, fmt.Sprintf("%s:%s:%d", v.Kind, v.ID, v.Version))
	}
	return strings.Join(parts, " ")
}

func TestDeployAddsAVersionOnlyForNewBytes(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, process("p", "a"))
		etag := n.latest("p").ETag
		equal(t, n.deployed(acme, process("p", "a")).summary(), "process:p:1")
		must(n.SaveDraft(n.ctx, own("p"), etag, unfinished("p")))(t)
		equal(t, n.deployed(acme, process("p", "a")).summary(), "process:p:1")
		n.history("p", "1P 2L")

		n.deployed(acme, process("p", "b"))
		n.history("p", "1 2 3PL")
		equal(t, string(n.stored(acme, "p")[1].Document), string(unfinished("p")))

		must(n.Retract(n.ctx, own("p"), n.latest("p").ETag))(t)
		n.ctx = WithRollback(n.ctx)
		n.deployed(acme, process("p", "b"))
		n.history("p", "1 2 3PL")
		n.deployed(acme, process("p", "a"))
		n.history("p", "1 2 3 4PL")
	})
}

func TestDeployFollowsTheModelsNameUntilAUserChoosesOne(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		named := func(name string) string {
			return n.deployed(acme, []byte(strings.Replace(string(process("p", "")), "The p", name, 1))).Definitions[0].Name
		}
		equal(t, named("First"), "First")
		equal(t, named("Second"), "Second")
		mine := "Mine"
		must(n.Describe(n.ctx, own("p"), n.latest("p").ETag, Metadata{Name: &mine}))(t)
		equal(t, named("Third"), "Mine")
	})
}

func TestDeployKeepsEveryDefinitionOfEveryKind(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		pools := definitions(`<process id="x" isExecutable="true"><startEvent id="s1"/></process>
			<process id="customer" isExecutable="false"/>
			<process id="y" isExecutable="true"><startEvent id="s2"/></process>`)
		d := n.deployed(acme, formDocument("x"), decisions("ns", "1", "x", "z"), pools, pools)
		equal(t, d.summary(), "form:x:1 decision:x:1 decision:z:1 process:x:1 process:y:1")
		equal(t, n.latest("x").Kind, Process)
		equal(t, string(n.latest("y").Document), string(pools))
		equal(t, string(must(n.Get(n.ctx, Filter{Tenant: acme, ID: "x", Kind: Form}, 0))(t).Document), string(formDocument("x")))
		equal(t, string(must(n.Lookup(n.ctx, acme, Ref{Kind: Form, ID: "x"}))(t).Form), string(formDocument("x")))
		equal(t, must(n.Lookup(n.ctx, acme, Ref{Kind: Decision, Namespace: "ns"}))(t).Decisions.Namespace, "ns")
	})
}

func TestDeployIsAllOrNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		_, err := n.Deploy(n.ctx, acme,
			Document{"good.bpmn", process("p", "")}, Document{"twice.bpmn", process("p", "other")}, Document{"broken.bpmn", unfinished("q")},
			Document{"broken.form", []byte("{\n\"id\": 1}")}, Document{"nameless.form", formDocument("")}, Document{"empty.bpmn", nil})
		is(t, err, fault.ModelInvalid)
		e, _ := errors.AsType[*fault.Error](err)
		files := map[string]bool{}
		for _, p := range e.Problems {
			files[p.File] = true
		}
		equal(t, fmt.Sprint(files), "map[broken.bpmn:true broken.form:true empty.bpmn:true nameless.form:true twice.bpmn:true]")

		refusal := errors.New("refused")
		n.fakeEngine.published = func(_, next *Compiled) error { return map[string]error{"q": refusal}[next.ID] }
		is(t, failure(n.Deploy(n.ctx, acme, Document{Data: process("p", "")}, Document{Data: process("q", "")})), refusal)
		is(t, failure(n.Deploy(n.ctx, acme)), fault.InvalidRequest)
		is(t, failure(n.Deploy(n.ctx, acme, Document{Data: formDocument("f ")})), fault.IdentifierWhitespace)
		is(t, failure(n.Deploy(n.ctx, acme, Document{Data: make([]byte, 4<<20+1)})), fault.LimitExceeded)
		n.history("p", "")
	})
}

func TestConcurrentDeploymentsAllSucceed(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		nodes := []*node{n, n.peer()}
		ok(t, errors.Join(together(8, func(i int) error {
			return failure(nodes[i%2].Deploy(n.ctx, acme, Document{Data: process("same", "")}, Document{Data: process("differs", fmt.Sprint(i))}))
		})...))
		n.history("same", "1PL")
		n.history("differs", "1 2 3 4 5 6 7 8PL")
	})
}

func TestAProcessBoundToItsDeploymentMovesWithIt(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		caller := definitions(`<process id="caller" isExecutable="true"><startEvent id="s"/><sequenceFlow id="f" sourceRef="s" targetRef="c"/>
			<callActivity id="c"><extensionElements><zeebe:calledElement processId="child" bindingType="deployment"/></extensionElements></callActivity></process>`)
		called := func() int {
			c := must(n.Lookup(n.ctx, acme, Ref{Kind: Process, ID: "caller"}))(t)
			return must(n.Lookup(n.ctx, acme, Ref{Kind: Process, ID: "child", Deployment: c.Deployment}))(t).Version
		}
		n.deployed(acme, process("child", "1"))
		equal(t, n.deployed(acme, caller, process("child", "1")).summary(), "process:caller:1 process:child:1")
		equal(t, n.deployed(acme, caller, process("child", "1")).summary(), "process:caller:1 process:child:1")
		n.deployed(acme, process("child", "2"))
		equal(t, called(), 1)
		equal(t, n.deployed(acme, caller, process("child", "2")).summary(), "process:caller:2 process:child:2")
		equal(t, called(), 2)
	})
}

func TestAFormIsReadHoweverItWasSaved(t *testing.T) {
	utf16 := []byte{0xff, 0xfe}
	for _, c := range formDocument("f") {
		utf16 = append(utf16, c, 0)
	}
	for _, data := range [][]byte{formDocument("f"), append([]byte("\xef\xbb\xbf"), formDocument("f")...), utf16} {
		f := must(read(data, limits.Default()))(t)
		equal(t, f.entries[0].id, "f")
		equal(t, string(f.form), string(formDocument("f")))
	}
}

func FuzzReadForm(f *testing.F) {
	f.Add(formDocument("f"))
	f.Add([]byte("\xff\xfe{\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := readForm(data, limits.Default()); err != nil && fault.CodeOf(err) == fault.Internal {
			t.Fatalf("an error without a code: %v", err)
		}
	})
}

func TestAFileWithoutDecisionsIsKeptForImports(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		equal(t, n.deployed("*", decisions("types", "")).summary(), "decision:file:1")
		equal(t, must(n.Lookup(n.ctx, acme, Ref{Kind: Decision, Namespace: "types"}))(t).Tenant, "*")
		is(t, failure(n.Deploy(n.ctx, acme, Document{Data: decisions("ns", "1 +", "broken")})), fault.ModelInvalid)
	})
}

func TestADeploymentCountsAFileOnceForEachDefinition(t *testing.T) {
	var ids []string
	for i := range deploymentModels + 1 {
		ids = append(ids, fmt.Sprint("d", i))
	}
	data := decisions("ns", "1", ids...)
	s := New(Config{Limits: limits.Limits{ModelBytes: len(data)}})
	is(t, failure(s.readDeployment([]Document{{Data: data}})), fault.LimitExceeded)
}

func TestRacingDeploymentsLeaveNoMixture(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed(acme, process("a", "old"), process("b", "old"))
		peer := n.peer()
		n.fakeEngine.published = func(_, _ *Compiled) error {
			n.fakeEngine.published = nil
			peer.deployed(acme, process("a", "new"), process("b", "old"))
			return nil
		}
		n.ctx = WithRollback(n.ctx)
		n.deployed(acme, process("a", "old"), process("b", "new"))
		equal(t, string(n.latest("a").Document), string(process("a", "old")))
		equal(t, string(n.latest("b").Document), string(process("b", "new")))
	})
}
