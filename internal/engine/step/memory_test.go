package step_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// costly takes 1.2 million steps, which is more than one slice, and little time.
const costly = "count(for i in 1..120 return string length(text))"

func withText() string { return fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 80_000)) }

// coreOf returns a node that does nothing unasked, and its inside.
func coreOf(t *testing.T, l mortise.Limits) (*Node, *engine.Engine) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(l))
	return n, n.Engine.Core
}

// takeAll takes a pool's memory for large work, until the account is closed.
func takeAll(t *testing.T, n *Node, pool *limits.Pool) *limits.Account {
	held := Must(pool.Reserve(t.Context(), "other", limits.Limits(n.Engine.Limits()).Memory().OnePiece))(t)
	t.Cleanup(held.Close)
	return held
}

func awaitWaiting(t *testing.T, pool *limits.Pool, count int, done <-chan struct{}) {
	t.Helper()
	for pool.Waiting() < count {
		select {
		case <-done:
			t.Fatal("the work did not wait for memory")
		default:
			runtime.Gosched()
		}
	}
}

func inBackground(work func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	return done
}

func TestACostlyLoopGoesInSlicesAndEndsInAnIncident(t *testing.T) {
	n, core := coreOf(t, mortise.Limits{LoopElements: 1000})
	n.Models(bp.Process("p", bp.Start("start"), bp.Script("count", "n", costly), bp.Exclusive("again", "count"), bp.Flow("start", "count", "again")))
	key := n.Begin("p", withText())
	for slices := 1; slices <= 3; slices++ {
		Equal(t, n.Completions(key, "count"), slices)
		Must(core.Tick(t.Context()))(t)
	}
	n.Advance(0)
	n.WantIncident(key, "loop-limit")
	// Each turn counts as its two elements and 120 more.
	Equal(t, n.Completions(key, "count"), 9)
}

func TestCostlyDecisionsGoInSlices(t *testing.T) {
	n, _ := coreOf(t, mortise.Limits{LoopElements: 3000})
	Must(n.Deploy(t.Context(), mortise.Document{Name: "d.dmn", Data: []byte(`<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="d" name="d" namespace="d">
<decision id="discount" name="d"><literalExpression><text>` + costly + `</text></literalExpression></decision></definitions>`)}))(t)
	n.Models(bp.Line("p", bp.Sub("each", bp.ForEach("for i in 1..200 return i"), bp.Start("s"), Rule("rule", "latest"), bp.Flow("s", "rule"))))
	key := n.Begin("p", withText())
	if decided := n.Completions(key, "rule"); decided > 16 {
		t.Errorf("one step made %d costly decisions", decided)
	}
	n.Advance(0)
	n.WantIncident(key, "loop-limit")
}

func TestTheMappingsOfAnElementShareOneBudget(t *testing.T) {
	n, _ := coreOf(t, mortise.Limits{})
	var mappings []string
	for i := range 100 {
		mappings = append(mappings, fmt.Sprint("v", i), costly)
	}
	n.Models(bp.Line("p", bp.Service("work", bp.Inputs(mappings...))))
	n.WantIncident(n.Begin("p", withText()), "limit-exceeded")
}

func TestACancelPassesAStepThatWaitsForMemory(t *testing.T) {
	n, core := coreOf(t, mortise.Limits{MemoryBytes: 256 << 20})
	n.Models(bp.Line("p", bp.Service("work"), bp.Script("large", "n", "count(for i in 1..200000 return i)")), bp.Line("small", bp.Script("s", "n", "1")))
	canceled, kept := n.Begin("p", "{}"), n.Begin("p", "{}")
	held := takeAll(t, n, core.Steps)
	results := map[mortise.Key]error{}
	var waiting []<-chan struct{}
	var mu sync.Mutex
	for i, job := range n.Offered("work") {
		waiting = append(waiting, inBackground(func() {
			err := n.CompleteJob(t.Context(), job.Key, nil)
			mu.Lock()
			defer mu.Unlock()
			results[job.Instance] = err
		}))
		awaitWaiting(t, core.Steps, i+1, waiting[i])
	}
	n.WantState(n.Begin("small", withText()), mortise.Completed)
	OK(t, n.Cancel(t.Context(), canceled))
	n.WantActive(kept, "work")

	held.Close()
	for _, done := range waiting {
		<-done
	}
	Refused(t, results[canceled], mortise.ErrNotFound)
	OK(t, results[kept])
	n.WantVariables(kept, `{"n":200000}`)
	Equal(t, n.Completions(kept, "work"), 1)
}

func TestLargeCallsOfTheGoAPIWaitForMemory(t *testing.T) {
	n, core := coreOf(t, mortise.Limits{MemoryBytes: 256 << 20})
	n.Models(bp.Line("p", bp.Service("work")))
	Must(n.Deploy(t.Context(), Discount(5, "one")))(t)
	large := mortise.Variables(`{"total":1,"text":"` + strings.Repeat("x", 3<<20) + `"}`)
	key := n.Begin("p", string(large))
	job := n.Job("work")
	for _, c := range []struct {
		name string
		pool *limits.Pool
		call func(context.Context) error
	}{
		{"start", core.Payloads, func(ctx context.Context) error { return Err(n.Start(ctx, "p", large)) }},
		{"message", core.Payloads, func(ctx context.Context) error {
			return Err(n.PublishMessage(ctx, mortise.Message{Name: "m", Variables: large}))
		}},
		{"signal", core.Payloads, func(ctx context.Context) error { return Err(n.BroadcastSignal(ctx, "s", large)) }},
		{"decision", core.Payloads, func(ctx context.Context) error { return Err(n.EvaluateDecision(ctx, "discount", 0, large)) }},
		{"variables", core.Payloads, func(ctx context.Context) error { return n.SetVariables(ctx, key, large) }},
		{"deployment", core.Payloads, func(ctx context.Context) error {
			return Err(n.Deploy(ctx, mortise.Document{Name: "q.bpmn", Data: bp.Line("q", bp.Script("s", "n", "["+strings.Repeat("1,", 20_000)+"1]"))}))
		}},
		{"read", core.Steps, func(ctx context.Context) error { return Err(n.Instance(ctx, key)) }},
		{"poll", core.Steps, func(ctx context.Context) error { return Err(n.ActivateJobs(ctx, mortise.JobRequest{Type: "work"})) }},
		{"result", core.Payloads, func(ctx context.Context) error { return n.CompleteJob(ctx, job.Key, large) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			held := takeAll(t, n, c.pool)
			var err error
			done := inBackground(func() { err = c.call(t.Context()) })
			awaitWaiting(t, c.pool, 1, done)
			held.Close()
			<-done
			OK(t, err)
		})
	}
}

func TestAValueThatTheNodeCannotDecodeIsAnIncident(t *testing.T) {
	n, _ := coreOf(t, mortise.Limits{MemoryBytes: 64 << 20})
	n.Models(bp.Line("p", bp.Service("work"), bp.Script("count", "n", "count(a) + count(b) + count(c)")))
	key := n.Begin("p", "{}")
	for _, name := range []string{"a", "b", "c"} {
		OK(t, n.SetVariables(t.Context(), key, mortise.Variables(`{"`+name+`":[`+strings.Repeat(`{"a":0},`, 80_000)+`0]}`)))
	}
	n.Do("work", "{}")
	if incident := n.WantIncident(key, "limit-exceeded"); !strings.Contains(incident.Message, "21 MiB of memory") {
		t.Errorf("the incident says %q", incident.Message)
	}
	OK(t, n.Cancel(t.Context(), key))
}
