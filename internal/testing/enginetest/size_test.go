package enginetest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func repeated(id string, times int) bp.Part {
	return bp.Element("task", id, "", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", times)))
}

// None of the messages has a time to live, so one that comes before the loop waits again is lost.
func TestAResumedLoopTakesEveryDeferredMessage(t *testing.T) {
	for name, body := range map[string]bp.Part{"decision": rule("body", "latest"), "slices": repeated("body", 300)} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				Must(n.Deploy(t.Context(), discount(5, "one")))(t)
				n.Models(bp.Process("p", bp.Start("start"), bp.Catch("next", bp.Message("m", `"k"`)), bp.Script("note", "seen", "append(seen, number)"),
					body, bp.Flow("start", "next", "note", "body", "next")))
				key := n.Begin("p", `{"seen":[],"total":1}`)
				OK(t, n.Suspend(t.Context(), key))
				for i := range 6 {
					n.Send("m", "k", 0, fmt.Sprintf(`{"number":%d}`, i))
				}
				OK(t, n.Unsuspend(t.Context(), key))
				n.Advance(0)
				var got struct{ Seen []int }
				OK(t, n.Get(key).Variables.Decode(&got))
				Equal(t, got.Seen, []int{0, 1, 2, 3, 4, 5})
			})
		})
	}
}

func TestDeferredMessagesGoInSlicesAndNoneOvertakes(t *testing.T) {
	const count = 400
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	n.Models(bp.Process("p", bp.Start("start"), bp.Catch("next", bp.Message("m", `"k"`)),
		bp.Script("note", "taken", "if number = taken then taken + 1 else taken"), bp.Flow("start", "next", "note", "next")))
	key := n.Begin("p", `{"taken":0}`)
	OK(t, n.Suspend(t.Context(), key))
	for i := range count {
		n.Send("m", "k", 0, fmt.Sprintf(`{"number":%d}`, i))
	}
	OK(t, n.Unsuspend(t.Context(), key))
	if n.Completions(key, "next") == count {
		t.Fatal("one commit took all the messages")
	}
	n.Send("m", "k", 0, fmt.Sprintf(`{"number":%d}`, count))
	n.Advance(0)
	n.WantVariables(key, `{"number":400,"taken":401}`)
	OK(t, n.Cancel(t.Context(), key))
	n.WantNothingLeft()
}

func TestAFanOutOfLargeVariablesGoesInSlices(t *testing.T) {
	each := bp.ForEach("for i in 1..100 return i")
	for name, fan := range map[string]bp.Part{"calls": bp.Call("fan", "child", each), "mappings": bp.User("fan", each, bp.Inputs("copy", "text"))} {
		t.Run(name, func(t *testing.T) {
			n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
			n.Models(bp.Line("child", bp.User("work")), bp.Line("p", fan))
			n.Begin("p", fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 256<<10)))
			size := 0
			for _, p := range Must(storedParts().Find(t.Context(), n.DB, store.Query{AllTenants: true}))(t) {
				size += len(p.Data)
			}
			if size > 10<<20 {
				t.Errorf("one commit wrote %d MiB", size>>20)
			}
			n.Advance(0)
			Equal(t, len(Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{Limit: 500}))(t).Items), 100)
		})
	}
}

// The paths behind the answers of one slice are together longer than a step may run.
func TestAGatewayBeforeALongPathSeesItsOwnDecision(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	Must(n.Deploy(t.Context(), discount(5, "one")))(t)
	parts := []bp.Part{
		bp.ForEach("for i in 1..200 return i"), bp.Inputs("total", "if odd(item) then 1 else 500"),
		bp.Start("s"), rule("percent", "latest"), bp.Exclusive("g", "wrong"), bp.End("t0"), bp.Script("wrong", "mixed", "true"),
		bp.Flow("s", "percent", "g"), bp.If("percent = (if odd(item) then 0 else 5)", "g", "t50"),
	}
	for i := 1; i <= 50; i++ {
		parts = append(parts, bp.Element("task", fmt.Sprint("t", i), ""), bp.Flow(fmt.Sprint("t", i), fmt.Sprint("t", i-1)))
	}
	n.Models(bp.Line("p", bp.Sub("each", parts...)))
	key := n.Begin("p", "{}")
	n.Advance(0)
	n.WantState(key, mortise.Completed)
	Equal(t, strings.Contains(n.Get(key).Variables.String(), "mixed"), false)
}

// An output collection is one level deeper than its slots, and so may pass the limit.
func TestAChildsResultThatDoesNotFitIsAnIncidentAndTheLogGoesOn(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{Nesting: 16}))
	gather := bp.XML(`<multiInstanceLoopCharacteristics><extensionElements>
		<zeebe:loopCharacteristics inputCollection="=[1]" outputCollection="all" outputElement="=[[[[deep]]]]"/>
	</extensionElements></multiInstanceLoopCharacteristics>`)
	n.Models(bp.Line("child", bp.Element("task", "gather", "", gather)),
		bp.Process("p", bp.Start("start", bp.Signal("s")), bp.Call("call", "child"), bp.Flow("start", "call")))
	n.Signal("s", `{"deep":`+strings.Repeat("[", 12)+"1"+strings.Repeat("]", 12)+"}")
	n.Signal("s", `{"deep":1}`)
	n.Advance(0)
	stopped := n.All("p")[0].Key
	incident := n.WantIncident(stopped, "limit-exceeded")
	n.WantState(n.All("p")[1].Key, mortise.Completed)
	OK(t, n.SetVariables(t.Context(), stopped, mortise.Variables(`{"deep":1}`)))
	OK(t, n.ResolveIncident(t.Context(), incident.Key))
	n.WantState(stopped, mortise.Completed)
}

type storedPart struct {
	store.Meta
	Instance int64  `store:"instance,key"`
	Name     string `store:"name,key"`
	Data     []byte `store:"data"`
}

func storedParts() *store.Table[storedPart] { return store.Declare[storedPart]("instance_parts") }

// The paths behind the messages are together longer than a step may run.
func TestEachBufferedMessagesPathSeesItsOwnVariables(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	n.Models(bp.Process("p", bp.Start("start"), bp.User("u"), bp.Boundary("b", "u", false, bp.Message("m", `"k"`)),
		bp.Script("note", "taken", "if number = taken then taken + 1 else taken"), repeated("more", 25), bp.Flow("start", "u"), bp.Flow("b", "note", "more")))
	for i := range 400 {
		n.Send("m", "k", time.Hour, fmt.Sprintf(`{"number":%d}`, i))
	}
	key := n.Begin("p", `{"taken":0}`)
	n.Advance(0)
	n.WantVariables(key, `{"number":399,"taken":400}`)
}

func TestLargeValuesMakeAListsPagesShortAndLoseNoKey(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	var want, got []string
	for i := range 12 {
		own, shared := fmt.Sprintf("%02d", i), fmt.Sprintf("%02d*", i)
		Must(n.KV().Put(t.Context(), own, strings.Repeat("x", 4<<20-2), 0))(t)
		Must(n.As("*").KV().Put(t.Context(), shared, 1, 0))(t)
		want = append(want, own, shared)
	}
	pages := 0
	for paging := (mortise.Paging{}); pages == 0 || paging.Cursor != ""; pages++ {
		page := Must(n.KV().List(t.Context(), "", paging))(t)
		for _, entry := range page.Items {
			got = append(got, entry.Key)
		}
		paging.Cursor = page.Next
	}
	Equal(t, got, want)
	Equal(t, pages, 2)
}
