package enginetest

import (
	"context"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Main runs a package's tests, and fails if they leave a goroutine behind.
func Main(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

// SaveResource creates a resource of the type "item".
func (n *Node) SaveResource(id string) {
	n.T.Helper()
	Must(n.Resources().PutType(n.T.Context(), "item", mortise.ResourceSpec{}))(n.T)
	Must(n.Resources().Create(n.T.Context(), "item", id, mortise.Variables(`{}`)))(n.T)
}

// Blocker is a handler that reports each call, and returns when told to.
type Blocker struct {
	Called  chan context.Context
	Proceed chan struct{}
}

// Block starts a Blocker for every tenant.
func Block(n *Node, jobType string, options ...mortise.HandleOption) Blocker {
	b := Blocker{make(chan context.Context, 100), make(chan struct{})}
	Must(mortise.Handle(n.Engine, jobType, func(ctx context.Context, _ struct{}) (any, error) {
		b.Called <- ctx
		select {
		case <-b.Proceed:
			return nil, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}, options...))(n.T)
	return b
}

// Rows counts the records of a table, named without its prefix, in every tenant.
func (n *Node) Rows(kinds []*store.Kind, table string) int64 {
	n.T.Helper()
	kind := kinds[slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+table })]
	return Must(n.DB.Count(n.T.Context(), store.Query{Kind: kind, AllTenants: true}, ""))(n.T)[nil]
}

// WantSeen checks what an instance of [Collector] has gathered.
func (n *Node) WantSeen(key mortise.Key, want ...int) {
	n.T.Helper()
	var got struct{ Seen []int }
	OK(n.T, n.Get(key).Variables.Decode(&got))
	Equal(n.T, got.Seen, want)
}

// Scopes runs fn with a pause of the cluster, and with one of the tenant.
func Scopes(t *testing.T, fn func(t *testing.T, n *Node, pause, resume func())) {
	for _, scope := range []string{"cluster", "tenant"} {
		t.Run(scope, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				operator := n.Node(engine.Manual)
				var target interface {
					Pause(ctx context.Context, reason, by string) error
					Resume(ctx context.Context) error
				} = operator.Engine
				if scope == "tenant" {
					target = operator.Tenant
				}
				fn(t, n, func() { OK(t, target.Pause(t.Context(), "upgrade", "ops")) }, func() { OK(t, target.Resume(t.Context())) })
			})
		})
	}
}

// Seen returns the precondition that an instance is still as it is now.
func (n *Node) Seen(key mortise.Key) mortise.Precondition {
	n.T.Helper()
	p := mortise.Precondition{Definition: n.Get(key).Definition}
	for _, token := range Must(n.Tokens(n.T.Context(), key))(n.T) {
		p.Tokens = append(p.Tokens, token.Key)
	}
	return p
}

// StoredPart is a piece of a large instance, for tests that count or damage them.
type StoredPart struct {
	store.Meta
	Instance int64  `store:"instance,key"`
	Name     string `store:"name,key"`
	Data     []byte `store:"data"`
}

// StoredParts is their table.
func StoredParts() *store.Table[StoredPart] { return store.Declare[StoredPart]("instance_parts") }

// SetHead overwrites an instance's state, as a newer node or a careless script might.
func (n *Node) SetHead(key mortise.Key, head []byte) (former []byte) {
	n.T.Helper()
	table := store.Declare[step.Record]("instances")
	OK(n.T, store.Update(n.T.Context(), n.DB, func(b *store.Batch) error {
		rec := Must(table.Get(n.T.Context(), b, n.Name(), int64(key)))(n.T)
		former, rec.Head = rec.Head, head
		table.Replace(b, rec)
		return nil
	}))
	return former
}

// FailForGood raises an incident at the only job of a type.
func (n *Node) FailForGood(jobType string) {
	n.T.Helper()
	OK(n.T, n.FailJob(n.T.Context(), n.Job(jobType).Key, mortise.JobFailure{Message: "broken", Retries: new(0)}))
}

// FinishTask completes the oldest open user task.
func (n *Node) FinishTask() {
	n.T.Helper()
	OK(n.T, n.CompleteTask(n.T.Context(), Must(n.Tasks(n.T.Context(), mortise.TaskFilter{}, mortise.Paging{}))(n.T).Items[0].Key, nil))
}
