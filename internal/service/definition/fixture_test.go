package definition

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const acme = "acme"

// process is a model that can run. Its note makes its bytes differ.
func process(id, note string) []byte {
	return definitions(`<process id="` + id + `" name="The ` + id + `" isExecutable="true"><documentation>` + note + `</documentation>
		<startEvent id="` + id + `-start"/></process>`)
}

func definitions(body string) []byte {
	return []byte(`<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d" targetNamespace="test">` + body + `</definitions>`)
}

// unfinished can be read, but its flow leads nowhere.
func unfinished(id string) []byte {
	return definitions(`<process id="` + id + `" isExecutable="true"><startEvent id="s"/><sequenceFlow id="f" sourceRef="s" targetRef="missing"/></process>`)
}

func decisions(namespace, expression string, ids ...string) []byte {
	var body strings.Builder
	for _, id := range ids {
		fmt.Fprintf(&body, `<decision id="%s" name="%[1]s"><variable name="%[1]s"/><literalExpression><text>%s</text></literalExpression></decision>`, id, expression)
	}
	return []byte(`<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="file" name="file" namespace="` + namespace + `">` + body.String() + `</definitions>`)
}

func formDocument(id string) []byte { return []byte(`{"id": "` + id + `", "components": []}`) }

// instance stands for the engine's record of an active instance.
type instance struct {
	store.Meta
	Number  int64  `store:"number,key"`
	Owner   string `store:"owner"`
	ID      string `store:"id"`
	Version int    `store:"version"`
}

var instances = store.Declare[instance]("test_instances")

// fakeEngine is the least that Hooks needs.
type fakeEngine struct {
	published func(old, next *Compiled) error
	// asked is called after each answer to Running has been read.
	asked func() error
}

func (r *fakeEngine) Published(_ context.Context, _ *store.Batch, old, next *Compiled) error {
	if r.published == nil {
		return nil
	}
	return r.published(old, next)
}

func (r *fakeEngine) Deleted(context.Context, *store.Batch, string, string) error { return nil }

func (r *fakeEngine) Running(ctx context.Context, reader store.Reader, owner, id string, version int) (bool, error) {
	n, err := instances.Count(ctx, reader, store.Query{AllTenants: true, Where: []store.Cond{store.Eq("owner", owner), store.Eq("id", id), store.Eq("version", int64(version))}})
	if err == nil && r.asked != nil {
		err = r.asked()
	}
	return n > 0, err
}

// node is one process's view of a database.
type node struct {
	*Service
	db         *commit.DB
	fakeEngine *fakeEngine
	t          testing.TB
	ctx        context.Context
	url        string
}

func eachStore(t *testing.T, test func(*testing.T, *node)) {
	testdb.Each(t, func(t *testing.T, url string) { test(t, newNode(t, url)) })
}

func newNode(t testing.TB, url string) *node {
	t.Helper()
	return newNodeWith(t, url, commit.Options{})
}

func newNodeWith(t testing.TB, url string, options commit.Options) *node {
	t.Helper()
	db := commit.New(must(teststore.Open(t.Context(), url))(t).Driver(), options)
	t.Cleanup(func() { _ = db.Close() })
	ok(t, db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: append(append(Kinds(), instances.Kind), idempotency.Kinds()...)}))
	n := &node{db: db, fakeEngine: new(fakeEngine), t: t, ctx: t.Context(), url: url}
	n.Service = New(Config{DB: db, Hooks: n.fakeEngine, Now: func() time.Time { return time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC) }})
	return n
}

func (n *node) peer() *node { return newNode(n.t, n.url) }

func own(id string) Filter { return Filter{Tenant: acme, ID: id} }

func (n *node) deployed(tenant string, files ...[]byte) *Deployment {
	n.t.Helper()
	var documents []Document
	for _, data := range files {
		documents = append(documents, Document{Data: data})
	}
	return must(n.Deploy(n.ctx, tenant, documents...))(n.t)
}

// seed leaves acme with version 1 of a process.
func (n *node) seed(id string, published bool) *Version {
	n.t.Helper()
	if published {
		n.deployed(acme, process(id, "1"))
	} else {
		must(n.Create(n.ctx, acme, id, process(id, "1")))(n.t)
	}
	return n.latest(id)
}

func (n *node) latest(id string) *Version {
	n.t.Helper()
	return must(n.Get(n.ctx, own(id), 0))(n.t)
}

func (n *node) stored(tenant, id string) []*row {
	n.t.Helper()
	return must(rows.Find(n.ctx, n.db, store.Query{Where: name{tenant, id, Process}.where(), Order: store.Asc("version")}))(n.t)
}

// history checks a process's stored versions, written as in "1P 2L", where P is
// published and L is latest.
func (n *node) history(id, want string) {
	n.t.Helper()
	var got []string
	for _, v := range n.stored(acme, id) {
		got = append(got, mark(v.Version, v.Published, v.Latest))
	}
	equal(n.t, strings.Join(got, " "), want)
}

func mark(version int, published, latest bool) string {
	return fmt.Sprint(version) + map[bool]string{true: "P"}[published] + map[bool]string{true: "L"}[latest]
}

// outside writes a version as an operator's own statement would: the revision stays.
func (n *node) outside(id string, version int64, edit func(values []any)) {
	n.t.Helper()
	stored, _, err := n.db.Get(n.ctx, rows.Kind, []any{acme, id, string(Process), version})
	ok(n.t, err)
	edit(stored.Values)
	tx := must(n.db.Driver().Begin(n.ctx, store.Edit))(n.t)
	ok(n.t, tx.Apply(n.ctx, []*store.Write{{Op: store.Put, Kind: rows.Kind, Row: stored}}))
	ok(n.t, tx.Commit(n.ctx))
}

// start decides a start as the engine does, and leaves the commit to the caller.
func (n *node) start(tenant string, ref Ref) (*store.Batch, *Compiled, error) {
	b := n.db.Begin()
	c, err := n.Resolve(n.ctx, b, tenant, ref)
	if err == nil {
		instances.Insert(b, &instance{Meta: store.Meta{Tenant: tenant}, Number: b.Rev(), Owner: c.Tenant, ID: c.ID, Version: c.Version})
	}
	return b, c, err
}

// started starts an instance, and decides again after a conflict.
func (n *node) started(tenant string, ref Ref) (*Compiled, error) {
	for range 100 {
		b, c, err := n.start(tenant, ref)
		if err == nil {
			err = n.db.Commit(n.ctx, b)
		}
		conflict, lost := errors.AsType[*store.ConflictError](err)
		if !lost {
			return c, err
		}
		n.Stale(conflict)
	}
	return nil, errors.New("the start never got past its conflicts")
}

func setDocument(data []byte) func(*Version) error {
	return func(v *Version) error {
		v.Document = data
		return nil
	}
}

// together runs n calls at once, and returns their errors.
func together(n int, call func(i int) error) []error {
	errs := make([]error, n)
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { errs[i] = call(i) })
	}
	wg.Wait()
	return errs
}

// winner returns the one call that succeeded. All others must have lost with loss.
func winner(t testing.TB, errs []error, loss error) int {
	t.Helper()
	won := -1
	for i, err := range errs {
		if err == nil && won < 0 {
			won = i
		} else if !errors.Is(err, loss) {
			t.Fatalf("want one winner and otherwise %v, got %v", loss, errs)
		}
	}
	if won < 0 {
		t.Fatalf("nobody won: %v", errs)
	}
	return won
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		ok(t, err)
		return v
	}
}

func failure[T any](_ T, err error) error { return err }

func ok(t testing.TB, err error) {
	t.Helper()
	is(t, err, nil)
}

func is(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}
