package functions_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const (
	victimVariable = "MORTISE_TEST_FUNCTIONS_VICTIM"
	// everythingGives is the result of a run without any kill.
	everythingGives = `result a 1 [0 1 4] 2 timeout 3 item 4 won 7 10 refused tx; 1 rows; 2 undone`
)

// One instance is carried to its end by a series of processes. Each kills itself at a write to the
// journal: one before it, and the next after it. The full form leaves out no write.
func TestAFunctionOutlastsAKillAtEveryWrite(t *testing.T) {
	t.Parallel()
	stride := testdb.Size(5, 1)
	testdb.Each(t, func(t *testing.T, url string) {
		now, kills := time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC).Unix(), 0
		for ; ; kills++ {
			if kills > 400 {
				t.Fatal("the function never ends")
			}
			now += 60 // so the last one's lease has run out
			cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestVictim$")
			cmd.Env = append(os.Environ(), fmt.Sprint(victimVariable, "=", url, " ", now, " ", stride, " ", kills%2 == 1))
			output, err := cmd.CombinedOutput()
			lines := strings.Split(string(output), "\n")
			for _, line := range lines {
				_, _ = fmt.Sscanf(line, "time %d", &now)
				if step, ran := strings.CutPrefix(line, "ran "); ran && strings.Contains(string(output), "stored "+step+"\n") {
					t.Fatalf("after %d kills, the stored step %s ran again:\n%s", kills, step, output)
				}
			}
			if err == nil && strings.Contains(string(output), everythingGives+"\n") {
				break
			}
			if err == nil || !strings.Contains(string(output), "killing\n") {
				t.Fatalf("after %d kills, a process ended otherwise (%v):\n%s", kills, err, output)
			}
		}
		t.Logf("%d kills", kills)
		// Parallel branches share writes as their timing has it, so the number varies around 70.
		if kills < testdb.Size(6, 50) {
			t.Errorf("there were only %d kills", kills)
		}
	})
}

// victim kills its own process at a write.
type victim struct {
	*mortise.Tenant
	replay.Connector
	// left counts down to the write at which it dies.
	left  atomic.Int64
	after bool
	inTx  func(context.Context) (string, error)
}

// around makes a write, unless the process dies before.
func (v *victim) around(write func() error) error {
	last := v.left.Add(-1) == 0
	v.dieIf(last && !v.after)
	err := write()
	v.dieIf(last)
	return err
}

func (v *victim) dieIf(now bool) {
	if now {
		fmt.Println("killing")
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		select {}
	}
}

// dyingStore has the process die just before or after the commit of a step's own transaction.
type dyingStore[Tx any] struct {
	mortise.TxStore[Tx]
	victim *victim
}

func (s dyingStore[Tx]) Transact(ctx context.Context, fn func(Tx, mortise.Loan) error) error {
	last := s.victim.left.Add(-1) == 0
	defer s.victim.dieIf(last)
	return s.TxStore.Transact(ctx, func(tx Tx, loan mortise.Loan) error {
		defer s.victim.dieIf(last && !s.victim.after)
		return fn(tx, loan)
	})
}

// stepWithRow writes a resource in its transaction. The engine names it, so a second one would show.
func stepWithRow[Tx any](v *victim, store mortise.TxStore[Tx]) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		return mortise.StepTx(ctx, dyingStore[Tx]{store, v}, "tx", func(ctx context.Context, _ Tx) (string, error) {
			ran(ctx, "step", "")
			return "tx", Err(mortise.TenantFrom(ctx).Resources().Create(ctx, "row", "", values{"main": values{}}))
		})
	}
}

func ran(ctx context.Context, kind, branch string) {
	fmt.Println("ran", mortise.JobFrom(ctx).Instance, kind, mortise.StepFrom(ctx).Name, branch)
}

func returning[T any](value T, branch string) func(context.Context) (T, error) {
	return func(ctx context.Context) (T, error) { ran(ctx, "step", branch); return value, nil }
}

// everything uses each feature, and hands what it got to its next instance.
func (v *victim) everything(ctx context.Context, in struct{ Got string }) (values, error) {
	if in.Got != "" {
		return values{"result": in.Got}, nil
	}
	began, _ := mortise.Now(ctx, "began")
	a, _ := mortise.Step(ctx, "a", returning("a", ""))
	retried, _ := mortise.Step(ctx, "retried", func(ctx context.Context) (int, error) {
		ran(ctx, "step", "")
		if mortise.StepFrom(ctx).Attempt == 1 {
			return 0, io.EOF
		}
		return mortise.CodeVersion(ctx) - 1, nil
	})
	squares, _ := mortise.All(ctx, "all", count(3), 2, func(ctx context.Context, i int) (int, error) {
		return mortise.Step(ctx, "square", returning(i*i, fmt.Sprintf("all[%d]", i)))
	})
	_ = mortise.Progress(ctx, "half")
	_ = mortise.SleepUntil(ctx, "sleep", began.AddDate(0, 2, 0))
	message, _ := mortise.Receive[numbered](ctx, "message", "k")
	timeout := "no timeout"
	if _, err := mortise.Receive[none](ctx, "never", "k", mortise.Within(30*24*time.Hour)); errors.Is(err, mortise.ErrTimeout) {
		timeout = "timeout"
	}
	signal, _ := mortise.ReceiveSignal[numbered](ctx, "signal")
	event, _ := mortise.ReceiveEvent(ctx, "event", mortise.EventMatch{Kind: "resource.saved", Type: "item"})
	task, _ := mortise.Ask[numbered](ctx, "task", mortise.TaskRequest{})
	race, _ := mortise.First(ctx, "race", messageOf("lost"), messageOf("won"))
	discount, _ := mortise.Decide[int](ctx, "discount", values{"total": 200})
	doubled, _ := mortise.Call[numbered](ctx, "diagram", values{"n": 5})
	refusal, _ := errors.AsType[*mortise.BPMNError](Err(mortise.Call[none](ctx, "saga", values{"fail": true})))
	_, _ = mortise.Call[none](ctx, "saga", nil, mortise.Within(30*24*time.Hour)) // which cancels it
	tx, _ := v.inTx(ctx)
	got := fmt.Sprintln(a, retried, squares, message.N, timeout, signal.N, event.Type, task.N, race, discount, doubled.N, refusal.Code, tx)
	return nil, mortise.Continue(values{"got": strings.TrimSpace(got)})
}

func saga(ctx context.Context, in struct{ Fail bool }) (none, error) {
	_, _ = mortise.StepWithUndo(ctx, "book", returning("room", ""), func(ctx context.Context, _ string) error { ran(ctx, "undo", ""); return nil })
	if in.Fail {
		return none{}, mortise.Throw("refused", "")
	}
	return mortise.Receive[none](ctx, "forever", "k")
}

// TestVictim is the process that TestAFunctionOutlastsAKillAtEveryWrite starts.
func TestVictim(t *testing.T) {
	var (
		url         string
		now, stride int64
		v           victim
	)
	if _, err := fmt.Sscan(os.Getenv(victimVariable), &url, &now, &stride, &v.after); err != nil {
		return // it works only as the process of another test
	}
	ctx := t.Context()
	store := Must(teststore.OpenStore(ctx, url))(t)
	defer store.Close()
	switch store := store.(type) {
	case *sqlite.Store:
		v.inTx = stepWithRow(&v, store)
	case *postgres.Store:
		v.inTx = stepWithRow(&v, store)
	case *mongodb.Store:
		v.inTx = stepWithRow(&v, store)
	}
	e := Must(NewVirtualEngine(ctx, store, engine.NewVirtualClock(time.Unix(now, 0)), engine.Manual))(t)
	defer e.Close()
	v.Tenant = e.Tenant("")
	v.left.Store(stride)
	v.Connector = func() replay.Backend {
		backend := replay.BackendOf(v.Tenant)
		write := backend.Write
		backend.Write = func(ctx context.Context, tenant string, job int64, w *functions.Write) (answer *functions.Written, err error) {
			if len(w.Entries) == 0 && !w.Park && !w.Undone && w.Continue == nil { // it only reads
				return write(ctx, tenant, job, w)
			}
			err = v.around(func() error { answer, err = write(ctx, tenant, job, w); return err })
			return answer, err
		}
		return backend
	}
	v.drive(t, e)
}

// drive does what the function waits for, until it has ended.
func (v *victim) drive(t *testing.T, e *VirtualEngine) {
	ctx := t.Context()
	instances, _ := v.look(t, true)
	Must(mortise.Workflow(v, "everything", v.everything, mortise.WithCodeVersion(2)))(t)
	Must(mortise.Workflow(v, "saga", saga))(t)
	if len(instances) == 0 {
		Must(v.Deploy(ctx, Discount(7, "v1"), mortise.Document{Data: bp.Line("diagram", bp.Script("double", "n", "n * 2"))}))(t)
		for _, name := range []string{"item", "row"} {
			Must(v.Resources().PutType(ctx, name, mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}}))(t)
		}
		Must(v.Start(ctx, "everything", nil))(t)
	}
	for range 100 {
		OK(t, e.Settle(ctx))
		instances, steps := v.look(t, false)
		if result, done := v.resultOf(t, instances, steps); done {
			fmt.Println(result)
			return
		}
		OK(t, v.answer(ctx, e, steps))
	}
	t.Fatal("the function does not go on")
}

// look returns all instances, newest first, and their steps.
func (v *victim) look(t *testing.T, printStored bool) (instances []mortise.Instance, steps []mortise.StepRun) {
	instances = Must(v.Instances(t.Context(), mortise.InstanceFilter{}, mortise.Paging{}))(t).Items
	for _, in := range instances {
		if len(in.Incidents) > 0 {
			t.Fatalf("there is an incident: %+v", in.Incidents[0])
		}
		for _, s := range Must(v.Steps(t.Context(), in.Key, mortise.Paging{}))(t).Items {
			if printStored && (s.State == "completed" || s.State == "undone") {
				fmt.Println("stored", in.Key, s.Kind, s.Name, s.Branch)
			}
			steps = append(steps, s)
		}
	}
	return instances, steps
}

func (v *victim) resultOf(t *testing.T, instances []mortise.Instance, steps []mortise.StepRun) (result string, done bool) {
	var last struct{ Result string }
	for _, in := range instances {
		if in.State == mortise.Active {
			return "", false
		}
		OK(t, in.Variables.Decode(&last))
	}
	undone := 0
	for _, s := range steps {
		if s.State == "undone" {
			undone++
		}
	}
	rows := Must(v.Resources().Query(t.Context(), mortise.ResourceQuery{Type: "row"}, mortise.Paging{}))(t).Items
	return fmt.Sprintf("result %s; %d rows; %d undone", last.Result, len(rows), undone), true
}

// answer ends one wait, which also writes to the journal.
func (v *victim) answer(ctx context.Context, e *VirtualEngine, steps []mortise.StepRun) error {
	for _, s := range steps {
		if s.State != "waiting" && s.State != "retrying" {
			continue
		}
		switch s.Name {
		case "message", "won":
			return v.around(func() error {
				return Err(v.PublishMessage(ctx, mortise.Message{Name: s.Name, Key: "k", Variables: numbered{2}}))
			})
		case "signal":
			return v.around(func() error { return Err(v.BroadcastSignal(ctx, s.Name, numbered{3})) })
		case "event":
			return v.around(func() error { return Err(v.Resources().Create(ctx, "item", "", values{"main": values{}})) })
		case "task":
			return v.around(func() error {
				open, err := v.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{})
				if err != nil {
					return err
				}
				return v.CompleteTask(ctx, open.Items[0].Key, numbered{4})
			})
		}
		if !s.Due.IsZero() {
			return v.around(func() error { // a process that dies before must leave the timer to the next one's turn
				fmt.Println("time", s.Due.Unix()+1)
				e.Set(s.Due.Add(time.Second))
				return Err(e.Core.Tick(ctx))
			})
		}
	}
	return errors.New("the function waits for nothing")
}
