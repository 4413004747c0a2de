// Package enginetest runs whole engines for tests, on each of the three stores, and can
// stop one in mid-decision. Its own tests cover what spans several packages.
package enginetest

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// Cluster is one database and one virtual clock, on which a test starts nodes.
type Cluster struct {
	T     testing.TB
	URL   string
	Clock *engine.VirtualClock
}

// NewCluster returns a cluster with no node yet.
func NewCluster(t testing.TB, url string) *Cluster {
	return &Cluster{T: t, URL: url, Clock: engine.NewVirtualClock(time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC))}
}

// Each runs fn on each store, with one node that does nothing in the background.
func Each(t *testing.T, fn func(t *testing.T, n *Node)) {
	testdb.Each(t, func(t *testing.T, url string) { fn(t, NewCluster(t, url).Node(engine.Manual)) })
}

// Node is one engine with connections of its own, and its default tenant. Its
// helpers fail the test on any error.
type Node struct {
	*mortise.Tenant
	*Cluster
	Engine *VirtualEngine
	DB     *commit.DB
	gates  *gatedDriver
	meter  *meteredDriver
}

// Node starts an engine.
func (c *Cluster) Node(options ...mortise.Option) *Node {
	c.T.Helper()
	opened := Must(teststore.Open(c.T.Context(), c.URL))(c.T)
	meter := &meteredDriver{Driver: opened.Driver()}
	gates := &gatedDriver{Driver: meter, Sharded: storetest.ShardsOf(opened.Driver())}
	n := &Node{Cluster: c, DB: commit.New(gates, commit.Options{}), gates: gates, meter: meter}
	c.T.Cleanup(func() { OK(c.T, n.DB.Close()) })
	logger := mortise.WithLogger(slog.New(slog.NewTextHandler(c.T.Output(), nil)))
	n.Engine = Must(NewVirtualEngine(c.T.Context(), commit.Wrap(n.DB), c.Clock, append([]mortise.Option{logger}, options...)...))(c.T)
	c.T.Cleanup(func() { OK(c.T, n.Engine.Close()) })
	n.Tenant = n.Engine.Tenant("")
	return n
}

// As returns the same node, working in another tenant.
func (n *Node) As(tenant string) *Node {
	other := *n
	other.Tenant = n.Engine.Tenant(tenant)
	return &other
}

// Models publishes models, even those that an earlier version has.
func (n *Node) Models(models ...[]byte) {
	n.T.Helper()
	for _, model := range models {
		Must(n.Deploy(mortise.WithRollback(n.T.Context()), mortise.Document{Name: "model.bpmn", Data: model}))(n.T)
	}
}

// Begin starts an instance, with variables given as JSON.
func (n *Node) Begin(process, variables string) mortise.Key {
	n.T.Helper()
	return Must(n.Start(n.T.Context(), process, mortise.Variables(variables)))(n.T).Key
}

// Advance moves the clock through all that is due. Advance(0) settles.
func (n *Node) Advance(d time.Duration) {
	n.T.Helper()
	OK(n.T, n.Engine.Advance(n.T.Context(), d))
}

// Get returns an instance.
func (n *Node) Get(key mortise.Key) *mortise.Instance {
	n.T.Helper()
	return Must(n.Instance(n.T.Context(), key))(n.T)
}

// All returns every instance of a process, oldest first.
func (n *Node) All(process string) (all []mortise.Instance) {
	n.T.Helper()
	for paging := (mortise.Paging{Limit: 500}); ; {
		page := Must(n.Instances(n.T.Context(), mortise.InstanceFilter{Process: process}, paging))(n.T)
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			slices.Reverse(all)
			return all
		}
	}
}

// Offered activates all jobs of one type.
func (n *Node) Offered(jobType string) []mortise.Job {
	n.T.Helper()
	return Must(n.ActivateJobs(n.T.Context(), mortise.JobRequest{Type: jobType, Max: 500}))(n.T)
}

// Job activates the only job of one type.
func (n *Node) Job(jobType string) mortise.Job {
	n.T.Helper()
	jobs := n.Offered(jobType)
	if len(jobs) != 1 {
		n.T.Fatalf("%d jobs of type %q are on offer, want 1", len(jobs), jobType)
	}
	return jobs[0]
}

// Do completes the only job of one type.
func (n *Node) Do(jobType, variables string) {
	n.T.Helper()
	OK(n.T, n.CompleteJob(n.T.Context(), n.Job(jobType).Key, mortise.Variables(variables)))
}

// Send publishes a message, which is not kept if ttl is 0.
func (n *Node) Send(name, key string, ttl time.Duration, variables string) mortise.MessageResult {
	n.T.Helper()
	return Must(n.PublishMessage(n.T.Context(), mortise.Message{Name: name, Key: key, TTL: ttl, DropUnmatched: ttl == 0, Variables: mortise.Variables(variables)}))(n.T)
}

// Signal broadcasts a signal, and does not deliver it.
func (n *Node) Signal(name, variables string) {
	n.T.Helper()
	Must(n.BroadcastSignal(n.T.Context(), name, mortise.Variables(variables)))(n.T)
}

// Log returns an instance's whole history.
func (n *Node) Log(key mortise.Key) (all []mortise.HistoryEntry) {
	n.T.Helper()
	for paging := (mortise.Paging{Limit: 500}); ; {
		page := Must(n.History(n.T.Context(), key, paging))(n.T)
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all
		}
	}
}

// Completions counts how often an element has completed.
func (n *Node) Completions(key mortise.Key, element string) (count int) {
	n.T.Helper()
	for _, e := range n.Log(key) {
		if e.Type == "completed" && e.Element == element && !e.Body {
			count++
		}
	}
	return count
}

// WantActive checks that an instance is active, and waits at exactly these elements.
func (n *Node) WantActive(key mortise.Key, elements ...string) {
	n.T.Helper()
	in := n.Get(key)
	Equal(n.T, in.State, mortise.Active)
	Equal(n.T, slices.Sorted(slices.Values(in.Active)), slices.Sorted(slices.Values(elements)))
}

// WantState checks an instance's state.
func (n *Node) WantState(key mortise.Key, state mortise.State) {
	n.T.Helper()
	if in := n.Get(key); in.State != state {
		n.T.Fatalf("the instance is %s at %v with incidents %+v, want %s", in.State, in.Active, in.Incidents, state)
	}
}

// WantVariables checks all of an instance's variables, as JSON with sorted names.
func (n *Node) WantVariables(key mortise.Key, want string) {
	n.T.Helper()
	Equal(n.T, n.Get(key).Variables.String(), want)
}

// WantIncident checks that an instance has one incident, with that code, and returns it.
func (n *Node) WantIncident(key mortise.Key, code string) mortise.Incident {
	n.T.Helper()
	incidents := n.Get(key).Incidents
	if len(incidents) != 1 || incidents[0].Code != code {
		n.T.Fatalf("the incidents are %+v, want one with the code %s", incidents, code)
	}
	return incidents[0]
}

// OK fails the test if there is an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Must returns a function that gives v, or fails the test.
func Must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		OK(t, err)
		return v
	}
}

// Refused checks an error's code.
func Refused(t testing.TB, err error, code mortise.Code) {
	t.Helper()
	if !errors.Is(err, code) {
		t.Fatalf("the error is %v (%s), want %s", err, mortise.CodeOf(err), code)
	}
}

// Err drops a call's result.
func Err[T any](_ T, err error) error { return err }

// Equal compares two values.
func Equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}
