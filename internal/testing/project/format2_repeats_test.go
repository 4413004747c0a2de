package project

import (
	"context"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// The subject "repeats" has idempotency keys. A key's record holds a digest of its call's
// arguments, so a renamed field, or a new one that is not zero, makes a true repeat look like another call.

// keyedCalls returns calls by their idempotency keys, which sort in the order in which they work.
func keyedCalls(t *testing.T, n *et.Node) map[string]func(context.Context) error {
	instance := func() mortise.Key { return n.All("")[0].Key }
	job := func() mortise.Key { return recall[mortise.Key](t, n, "job") }
	return map[string]func(context.Context) error{
		"a start": func(ctx context.Context) error {
			_, err := n.Start(ctx, "p", mortise.Variables(`{"n":1}`), mortise.WithBusinessID("b-1"), mortise.WithTags("rush"))
			if err == nil && !mortise.Repeated(ctx) {
				remember(t, n, "job", n.Job("first").Key)
			}
			return err
		},
		"b variables": func(ctx context.Context) error { return n.SetVariables(ctx, instance(), mortise.Variables(`{"n":2}`)) },
		"c failure": func(ctx context.Context) error {
			return n.FailJob(ctx, job(), mortise.JobFailure{Message: "later", Backoff: time.Hour})
		},
		"d completion": func(ctx context.Context) error { return n.CompleteJob(ctx, job(), mortise.Variables(`{"n":3}`)) },
		"e message": func(ctx context.Context) error {
			return et.Err(n.PublishMessage(ctx, mortise.Message{Name: "go", Key: "k", ID: "m-1", TTL: time.Hour, Variables: mortise.Variables(`{"n":4}`)}))
		},
		"f migration": func(ctx context.Context) error { return n.Migrate(ctx, instance(), mortise.Migration{Process: "q"}) },
		"g signal": func(ctx context.Context) error {
			return et.Err(n.BroadcastSignal(ctx, "s", mortise.Variables(`{"n":5}`)))
		},
		"h entry": func(ctx context.Context) error { return et.Err(n.KV().Put(ctx, "k", 6, time.Hour)) },
		"i job type": func(ctx context.Context) error {
			return et.Err(n.PutJobType(ctx, "other", mortise.JobTypeSettings{Concurrency: 7}))
		},
		"j retention": func(ctx context.Context) error {
			return n.SetRetention(ctx, "p", mortise.RetentionPolicy{Instances: 8 * time.Hour})
		},
		"k operation": func(ctx context.Context) error {
			return et.Err(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionRetry, Filter: mortise.InstanceFilter{Process: "q"}}))
		},
	}
}

// callAll makes each keyed call, and checks whether it was taken for a repeat. The node acts as on
// a sharded database, where some keys have their records beside the call's effect.
func callAll(t *testing.T, n *et.Node, repeats bool) {
	sharded := format2Node(n.Cluster).As(n.Name())
	sharded.ActSharded()
	calls := keyedCalls(t, sharded)
	for _, key := range slices.Sorted(maps.Keys(calls)) {
		ctx := mortise.WithIdempotencyKey(t.Context(), key)
		if err := calls[key](ctx); err != nil || mortise.Repeated(ctx) != repeats {
			t.Errorf("the call with the key %q: got the error %v, and being a repeat is %t", key, err, mortise.Repeated(ctx))
		}
	}
}

func writeRepeats(t *testing.T, n *et.Node) {
	for _, process := range []string{"p", "q"} {
		n.Models(bp.Line(process, bp.Service("first"), bp.Catch("go", bp.Message("go", `"k"`)), bp.Service("last")))
	}
	callAll(t, n, false)
}

func checkRepeats(t *testing.T, n *et.Node) {
	callAll(t, n, true)
	other := mortise.WithIdempotencyKey(t.Context(), "h entry")
	et.Refused(t, et.Err(n.KV().Put(other, "k", 7, time.Hour)), mortise.ErrInvalidRequest)
	n.Do("last", "")
	et.Equal(t, each(n.All(""), func(in mortise.Instance) string { return in.Process + " " + in.Variables.String() }), []string{`q {"n":4}`})
}
