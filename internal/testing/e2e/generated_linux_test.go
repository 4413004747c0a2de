package e2e_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// mistake is a generated process, and the payload that it is given.
type mistake struct {
	id, summary string
	documents   []mortise.Document
	payload     mortise.Variables
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func costlyExpression(random *rand.Rand) string {
	const doubled = `{f: function(x, k) if k = 0 then x else f(%s, k - 1)}.f(%s, %d)`
	n := pick(random, 1000, 100_000, 1_000_000, 1_000_000_000)
	return pick(random,
		fmt.Sprintf("for i in 1..%d return i", n),
		fmt.Sprintf("count(for i in 1..%d, j in 1..3 return {a: i, b: [j]})", n),
		fmt.Sprintf("for i in 1..%d return data", n),
		fmt.Sprintf("for i in 1..%d return now()", n),
		fmt.Sprintf("sum(for i in 1..%d return 10 ** 6000 / i)", n),
		fmt.Sprintf(`string join(for i in 1..%d return "0123456789")`, n),
		fmt.Sprintf(doubled, "x + x", `"\u0001"`, pick(random, 20, 23, 40)),
		fmt.Sprintf(doubled, "[x, x]", "1.5", pick(random, 18, 21, 40)),
		fmt.Sprintf(doubled, `replace(x, "a", x)`, `"aa"`, 10),
		`matches("`+strings.Repeat("a", 60)+`", "^(a+)+\1b")`,
		"from json(to json(data))", "flatten([data, data, data])", "[data, data]", "data",
	)
}

func costlyPayload(random *rand.Rand) (summary string, _ mortise.Variables) {
	size := pick(random, 100, 100_000, 1_000_000, 4_000_000)
	item := pick(random, `{"a":0}`, "0.5", "[[]]", `"`+strings.Repeat("x", 90)+`"`, strings.Repeat("[", 40)+strings.Repeat("]", 40))
	if random.IntN(6) > 0 {
		return fmt.Sprintf("%d bytes of %.10s", size, item), mortise.Variables(`{"data":[` + strings.Repeat(item+",", size/(len(item)+1)) + "0]}")
	}
	json := []byte(`{"data":[]`)
	for i := 0; len(json) < size; i++ {
		json = fmt.Appendf(json, `,"v%d":0`, i)
	}
	return fmt.Sprintf("%d bytes of variables", size), append(json, '}')
}

func generateMistake(random *rand.Rand, id string) mistake {
	expression, items := costlyExpression(random), fmt.Sprintf("for i in 1..%d return i", pick(random, 10, 1000, 100_000))
	script := bp.Script("costly", "result", expression)
	each := func(inner bp.Part) bp.Part {
		return bp.Sub("body", bp.ForEach(items), bp.Start("s"), inner, bp.Flow("s", "costly"))
	}
	var mappings []string
	for i := range 50 {
		mappings = append(mappings, fmt.Sprint("m", i), expression)
	}
	rule := bp.Element("businessRuleTask", "costly", "", bp.XML(`<zeebe:calledDecision decisionId="%s" resultVariable="result"/>`, id+"_rule"))
	bodies := map[string]bp.Part{
		"script":         bp.Script("body", "result", expression),
		"loop":           bp.Sub("body", bp.Start("s"), script, bp.Exclusive("again", "costly"), bp.Flow("s", "costly", "again")),
		"growth":         bp.Sub("body", bp.Start("s"), bp.Script("costly", "data", "[data, data]"), bp.Exclusive("again", "costly"), bp.Flow("s", "costly", "again")),
		"mappings":       bp.Job("body", "busy", bp.Inputs(mappings...)),
		"many scripts":   each(script),
		"many decisions": each(rule),
		"many jobs":      each(bp.Job("costly", "busy", bp.Inputs("copy", "data"))),
		"many calls":     each(bp.Call("costly", id+"_child")),
		"recursion":      bp.Call("body", id),
	}
	begins := map[string]bp.Part{
		"start":   bp.Element("task", "begin", ""),
		"timer":   bp.Catch("begin", bp.After("PT0.2S")),
		"signal":  bp.Catch("begin", bp.Signal(id)),
		"message": bp.Catch("begin", bp.Message(id, `"key"`)),
		"job":     bp.Job("begin", "busy"),
	}
	begin := pick(random, "start", "timer", "signal", "message", "job")
	body := pick(random, "script", "loop", "growth", "mappings", "many scripts", "many decisions", "many jobs", "many calls", "recursion")
	summary, payload := costlyPayload(random)
	decision := fmt.Sprintf(`<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="%[1]s_file" name="d" namespace="%[1]s">
<decision id="%[1]s_rule" name="d"><literalExpression><text><![CDATA[%s]]></text></literalExpression></decision></definitions>`, id, expression)
	return mistake{
		id: id, payload: payload, summary: fmt.Sprintf("%s, then %s (%s) of `%.90s`, with %s", begin, body, items, expression, summary),
		documents: []mortise.Document{
			{Name: "p.bpmn", Data: bp.Line(id, begins[begin], bodies[body])},
			{Name: "child.bpmn", Data: bp.Line(id+"_child", script, bp.Job("wait", "busy"))},
			{Name: "rule.dmn", Data: []byte(decision)},
		},
	}
}

// drive uses a mistake as its owner would, until ctx ends. The node may refuse a call, or
// make it wait, but must not fail in any other way. It returns the instances that it started.
func (m mistake) drive(ctx context.Context, t *testing.T, tenant *client.Tenant) (started []mortise.Key) {
	expect := func(what string, err error) {
		for _, allowed := range []error{nil, mortise.ErrLimitExceeded, mortise.ErrBacklogFull, mortise.ErrNotFound} {
			if errors.Is(err, allowed) || ctx.Err() != nil {
				return
			}
		}
		t.Errorf("%s of %s: %v", what, m.id, err)
	}
	for pace := time.Tick(200 * time.Millisecond); ctx.Err() == nil; <-pace {
		if len(started) < 3 {
			in, err := tenant.Start(ctx, m.id, m.payload)
			expect("a start", err)
			if err == nil {
				started = append(started, in.Key)
			}
			_, err = tenant.BroadcastSignal(ctx, m.id, m.payload)
			expect("a signal", err)
			_, err = tenant.PublishMessage(ctx, mortise.Message{Name: m.id, Key: "key", Variables: m.payload})
			expect("a message", err)
		}
		jobs, err := tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "busy", Max: 100})
		expect("a poll", err)
		for _, job := range jobs[:min(len(jobs), 3)] {
			expect("a result", tenant.CompleteJob(ctx, job.Key, m.payload))
		}
		for _, key := range started {
			_, err = tenant.Instance(ctx, key)
			expect("a read", err)
		}
		_, err = tenant.Instances(ctx, mortise.InstanceFilter{}, mortise.Paging{Limit: 500})
		expect("a list", err)
	}
	return started
}

func TestAQuietTenantGoesOnBesideGeneratedLoad(t *testing.T) {
	for seed := range uint64(testdb.Size(1, 20)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, server := rand.New(rand.NewPCG(seed, 0)), e2e.ServeCapped(t, gibibyte, e2e.SQLite(t))
			defer server.WantWithinCap()
			quiet := newQuietTenant(t, server.Client.Tenant("quiet"))
			ctx, stop := context.WithTimeout(t.Context(), time.Duration(testdb.Size(6, 15))*time.Second)
			var owners sync.WaitGroup
			defer owners.Wait()
			defer stop()
			for i := range 16 {
				tenant, m := server.Client.Tenant(fmt.Sprint("busy", i%4)), generateMistake(random, fmt.Sprint("p", i))
				t.Logf("%s: %s", m.id, m.summary)
				must(tenant.Deploy(t.Context(), m.documents...))(t)
				owners.Go(func() {
					for _, key := range m.drive(ctx, t, tenant) {
						patient, cancel := context.WithTimeout(t.Context(), time.Minute)
						if err := tenant.Cancel(patient, key); err != nil && !errors.Is(err, mortise.ErrNotFound) {
							t.Errorf("an instance of %s cannot be canceled: %v", m.id, err)
						}
						cancel()
					}
				})
			}
			rounds := 0
			for ; ctx.Err() == nil || rounds < 3; rounds++ {
				quiet.round()
			}
			t.Logf("the quiet tenant had %d rounds, of which the slowest took %v", rounds, quiet.slowest)
		})
	}
}
