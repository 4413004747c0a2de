package project

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// The subject "functions" has a workflow function at each of its kinds of wait.

type trip struct {
	// Wait says where it waits, and is its business id too.
	Wait string `json:"wait"`
	Legs int    `json:"legs"`
}

// travel is the function's code, with a note of every step that has run.
type travel struct {
	// release is in each step's result, which so shows who has run it.
	release string
	mu      sync.Mutex
	ran     []string
}

func (v *travel) work(in trip, what string) func(context.Context) (string, error) {
	return func(context.Context) (string, error) {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.ran = append(v.ran, in.Wait+": "+what)
		if what == "retried" && v.release == "old" {
			return "", errors.New("not yet")
		}
		return v.release + " " + what, nil
	}
}

func (v *travel) run(ctx context.Context, in trip) (map[string]string, error) {
	seat, err := mortise.StepWithUndo(ctx, "reserve", v.work(in, "seat"), func(ctx context.Context, seat string) error {
		return et.Err(v.work(in, "release "+seat)(ctx))
	})
	if err != nil {
		return nil, err
	}
	for i := range in.Legs {
		if _, err := mortise.Step(ctx, "leg", v.work(in, fmt.Sprint("leg ", i))); err != nil {
			return nil, err
		}
	}
	answer, err := v.wait(ctx, in)
	if err != nil {
		return nil, err
	}
	ticket, err := mortise.Step(ctx, "confirm", v.work(in, "ticket"))
	return map[string]string{"result": fmt.Sprintf("%s, %v, %s, code %d", seat, answer, ticket, mortise.CodeVersion(ctx))}, err
}

func (v *travel) wait(ctx context.Context, in trip) (any, error) {
	type reply struct{ Text string }
	switch in.Wait {
	case "sleep", "canceled":
		return "awake", mortise.Sleep(ctx, "night", 3*time.Hour)
	case "message":
		return mortise.Receive[reply](ctx, "reply", "k", mortise.Within(9*time.Hour))
	case "signal":
		return mortise.ReceiveSignal[reply](ctx, "reply")
	case "task":
		return mortise.Ask[reply](ctx, "approve", mortise.TaskRequest{Title: "Approve the trip", Assignee: "clerk"})
	case "call":
		return mortise.Call[reply](ctx, "visa", map[string]string{"country": "NZ"})
	case "retry":
		return mortise.Step(ctx, "retried", v.work(in, "retried"), mortise.RetryPolicy{Tries: 2, Backoff: 2 * time.Hour, MaxBackoff: 2 * time.Hour})
	}
	return mortise.All(ctx, "hotels", []string{"a", "b"}, 1, func(ctx context.Context, hotel string) (string, error) {
		room, err := mortise.Step(ctx, "room", v.work(in, "room "+hotel))
		if err != nil {
			return "", err
		}
		return room, mortise.Sleep(ctx, "stay", 2*time.Hour)
	})
}

func writeFunctions(t *testing.T, n *et.Node) {
	n.Models(bp.Line("visa", bp.Service("grant")))
	et.Must(mortise.Workflow(n.Tenant, "trip", (&travel{release: "old"}).run, mortise.WithCodeVersion(3)))(t)
	// Twelve legs are more than the journal keeps in the instance's record.
	for _, in := range []trip{{"sleep", 12}, {"canceled", 0}, {"message", 0}, {"signal", 0}, {"task", 0}, {"call", 0}, {"retry", 0}, {"branches", 0}} {
		et.Must(n.Start(t.Context(), "trip", in, mortise.WithBusinessID(in.Wait)))(t)
		n.Advance(0)
	}
}

func checkFunctions(t *testing.T, n *et.Node) {
	ctx, code := t.Context(), &travel{release: "new"}
	steps := et.Must(n.Steps(ctx, named(t, n, "trip", "sleep"), mortise.Paging{}))(t).Items
	et.Equal(t, len(steps), 14)
	et.Equal(t, fmt.Sprintf("%s %s", steps[12].Name, steps[12].Result), `leg "old leg 11"`)
	et.Equal(t, steps[13].Due, writtenAt().Add(3*time.Hour))

	et.Must(mortise.Workflow(n.Tenant, "trip", code.run, mortise.WithCodeVersion(4)))(t)
	et.OK(t, n.Cancel(ctx, named(t, n, "trip", "canceled")))
	n.Send("reply", "k", 0, `{"text":"sent"}`)
	n.Signal("reply", `{"text":"broadcast"}`)
	task := et.Must(n.Tasks(ctx, mortise.TaskFilter{Assignee: "clerk"}, mortise.Paging{}))(t).Items[0]
	et.OK(t, n.CompleteTask(ctx, task.Key, map[string]string{"text": task.Name}))
	n.Do("grant", `{"text":"granted"}`)
	n.Advance(4 * time.Hour)

	for id, answer := range map[string]string{
		"sleep": "awake", "message": "{sent}", "signal": "{broadcast}", "task": "{Approve the trip}", "call": "{granted}",
		"retry": "new retried", "branches": "[old room a new room b]",
	} {
		et.Equal(t, variable(t, n, named(t, n, "trip", id), "result"), `"old seat, `+answer+`, new ticket, code 3"`)
	}
	n.WantState(named(t, n, "trip", "canceled"), mortise.Canceled)
	// No stored step has run again.
	slices.Sort(code.ran)
	et.Equal(t, code.ran, []string{
		"branches: room b", "branches: ticket", "call: ticket", "canceled: release old seat", "message: ticket",
		"retry: retried", "retry: ticket", "signal: ticket", "sleep: ticket", "task: ticket",
	})
}
