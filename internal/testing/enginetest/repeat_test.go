package enginetest

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestIdempotencyKeyTakesEffectOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		other := n.Node(engine.Manual)
		ctx := mortise.WithIdempotencyKey(t.Context(), "start-1")
		var repeat *mortise.Instance
		late := other.Stall("receipts", func() (err error) { repeat, err = other.Start(ctx, "p", nil); return err })
		first := Must(n.Start(ctx, "p", nil))(t)
		OK(t, late())
		Equal(t, repeat.Key, first.Key)
		Equal(t, len(n.All("p")), 1)

		job, ctx := n.Job("a"), mortise.WithIdempotencyKey(t.Context(), "complete-1")
		OK(t, n.CompleteJob(ctx, job.Key, nil))
		OK(t, other.CompleteJob(ctx, job.Key, nil))
		Refused(t, n.CompleteJob(t.Context(), job.Key, nil), mortise.ErrNotFound)
	})
}

func TestAKeyThatIsReusedWithOtherValuesIsRefused(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")), bp.Line("u", bp.User("review")))
		Must(n.Resources().PutType(t.Context(), "doc", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"v": json.RawMessage("{}")}}))(t)
		instance := n.Begin("p", "")
		completed := n.Job("a").Key
		n.Begin("p", "")
		failed := n.Job("a").Key
		n.Begin("u", "")
		task := Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0].Key
		other := n.Begin("p", "")
		type values = map[string]string
		for name, call := range map[string]func(ctx context.Context, v string) error{
			"start": func(ctx context.Context, v string) error { return Err(n.Start(ctx, "u", values{"v": v})) },
			"message": func(ctx context.Context, v string) error {
				return Err(n.PublishMessage(ctx, mortise.Message{Name: "m", Variables: values{"v": v}}))
			},
			"signal":    func(ctx context.Context, v string) error { return Err(n.BroadcastSignal(ctx, "s", values{"v": v})) },
			"variables": func(ctx context.Context, v string) error { return n.SetVariables(ctx, other, values{"v": v}) },
			"complete":  func(ctx context.Context, v string) error { return n.CompleteJob(ctx, completed, values{"v": v}) },
			"fail": func(ctx context.Context, v string) error {
				return n.FailJob(ctx, failed, mortise.JobFailure{Message: v})
			},
			"task": func(ctx context.Context, v string) error {
				return n.UpdateTask(ctx, task, mortise.TaskChanges{Assignee: &v})
			},
			"entry":  func(ctx context.Context, v string) error { return Err(n.KV().Put(ctx, "k", v, 0)) },
			"secret": func(ctx context.Context, v string) error { return n.PutSecret(ctx, "S", v) },
			"import": func(ctx context.Context, v string) error {
				return Err(n.Engine.ImportKV(ctx, strings.NewReader(`{"key": "i", "value": "`+v+`"}`)))
			},
			"resource": func(ctx context.Context, v string) error {
				return Err(n.Resources().Create(ctx, "doc", "", values{"v": v}))
			},
			"deploy": func(ctx context.Context, v string) error {
				return Err(n.Deploy(ctx, mortise.Document{Name: "d.bpmn", Data: bp.Line("d", bp.Service(v))}))
			},
		} {
			t.Log(name)
			ctx := mortise.WithIdempotencyKey(t.Context(), name)
			OK(t, call(ctx, "first"))
			Equal(t, mortise.Repeated(ctx), false)
			OK(t, call(ctx, "first"))
			Equal(t, mortise.Repeated(ctx), true)
			Refused(t, call(ctx, "second"), mortise.ErrInvalidRequest)
			Equal(t, mortise.Repeated(ctx), false)
		}
		n.WantVariables(instance, `{"v":"first"}`)
		Equal(t, mortise.Repeated(t.Context()), false)
	})
}

func TestARepeatInALentTransactionIsToldSo(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		a, skip := newApplication(t, url), errors.New("the row exists already")
		a.Models(bp.Line("p", bp.Service("a")))
		for _, want := range []error{nil, skip} {
			err := a.transact(func(shop *mortise.Tenant) error {
				ctx := mortise.WithIdempotencyKey(t.Context(), "order-1")
				Must(shop.Start(ctx, "p", nil))(t)
				if mortise.Repeated(ctx) {
					return skip
				}
				return nil
			})
			Equal(t, errors.Is(err, want), true)
		}
		Equal(t, a.ownRows(), 1)
	})
}

func TestMetricsCountWhatALentTransactionCommits(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		a, ctx, undo := newApplication(t, url), t.Context(), errors.New("undo")
		a.Models(bp.Line("p", bp.Service("a")))
		a.Begin("p", "") // which also fetches keys, in a commit of its own
		read := func() (sums [3]float64) {
			for _, m := range Must(a.Engine.Metrics(ctx))(t) {
				for i, name := range []string{"instances_started_total", "jobs_created_total", "commits_total"} {
					if strings.HasSuffix(m.Name, name) {
						sums[i] += m.Value
					}
				}
			}
			return sums
		}
		before := read()
		for _, fate := range []error{undo, nil} {
			Equal(t, read(), before)
			err := a.transact(func(shop *mortise.Tenant) error { return errors.Join(Err(shop.Start(ctx, "p", nil)), fate) })
			Equal(t, errors.Is(err, fate), true)
		}
		Equal(t, read(), [3]float64{2, 2, before[2] + 1})
	})
}
