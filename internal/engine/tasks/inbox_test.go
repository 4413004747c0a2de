package tasks_test

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomChanges(r *rand.Rand, now time.Time) mortise.TaskChanges {
	some := func(names ...string) *[]string {
		names = slices.DeleteFunc(names, func(string) bool { return r.IntN(3) > 0 })
		for i := range pick(r, 0, 0, 0, 0, 40) { // too many for an entry each
			names = append(names, fmt.Sprint("other", i))
		}
		return &names
	}
	return mortise.TaskChanges{
		Assignee: new(pick(r, "", "", "ann", "bob")), CandidateUsers: some("ann", "bob", "ann", "sales"), CandidateGroups: some("sales", "hr", "ann"),
		Due: new(pick(r, time.Time{}, now.Add(time.Hour), now.Add(-time.Hour))), Priority: new(pick(r, 0, 50, 100)),
	}
}

// expected filters and sorts all open tasks, which come oldest first, as the docs say.
func expected(all []mortise.Task, p mortise.Person, f mortise.TaskFilter) (keys []mortise.Key) {
	all = slices.DeleteFunc(slices.Clone(all), func(t mortise.Task) bool {
		ofGroup := slices.ContainsFunc(t.CandidateGroups, func(g string) bool { return slices.Contains(p.Groups, g) })
		offered, mine := ofGroup || slices.Contains(t.CandidateUsers, p.Name), t.Assignee == p.Name
		inView := map[mortise.TaskView]bool{"": true, mortise.MyTasks: mine, mortise.OfferedTasks: offered && t.Assignee == "", mortise.GroupTasks: ofGroup}
		return !inView[f.View] || p.Role == mortise.RoleClerk && !mine && !offered ||
			f.Assignee != "" && t.Assignee != f.Assignee || f.Unassigned && t.Assignee != "" ||
			f.CandidateUser != "" && !slices.Contains(t.CandidateUsers, f.CandidateUser) ||
			f.CandidateGroup != "" && !slices.Contains(t.CandidateGroups, f.CandidateGroup) ||
			f.BusinessID != "" && t.BusinessID != f.BusinessID || !strings.Contains(t.BusinessID, strings.ToUpper(f.Search))
	})
	never := time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
	switch f.Sort {
	case mortise.NewestFirst:
		slices.Reverse(all)
	case mortise.DueFirst:
		slices.SortStableFunc(all, func(a, b mortise.Task) int { return cmp.Or(a.Due, never).Compare(cmp.Or(b.Due, never)) })
	case mortise.PriorityFirst:
		slices.SortStableFunc(all, func(a, b mortise.Task) int { return b.Priority - a.Priority })
	}
	for _, t := range all {
		keys = append(keys, t.Key)
	}
	return keys
}

func TestEveryListAgreesWithAPlainFilter(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		r := rand.New(rand.NewPCG(21, 1))
		n.Models(bp.Line("p", bp.User("u", forSales())))
		for i := range 60 {
			Must(n.Start(t.Context(), "p", nil, mortise.WithBusinessID(fmt.Sprint("ID-", i))))(t)
		}
		open := func() []mortise.Task {
			return Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{Limit: 500}))(t).Items
		}
		for range 2 {
			for _, task := range open() {
				if r.IntN(15) == 0 {
					OK(t, n.CompleteTask(t.Context(), task.Key, nil))
				} else if r.IntN(3) > 0 {
					OK(t, n.UpdateTask(t.Context(), task.Key, randomChanges(r, n.Clock.Now())))
				}
			}
		}
		all, seen := open(), 0
		for range 80 {
			p := mortise.Person{Name: pick(r, "ann", "bob"), Groups: pick(r, nil, []string{"hr"}, []string{"sales", "hr"}), Role: pick(r, mortise.RoleClerk, mortise.RoleWorker)}
			f := pick(r, mortise.TaskFilter{}, mortise.TaskFilter{}, mortise.TaskFilter{Assignee: "bob"}, mortise.TaskFilter{Unassigned: true}, mortise.TaskFilter{CandidateUser: "ann"},
				mortise.TaskFilter{CandidateGroup: "hr"}, mortise.TaskFilter{BusinessID: "ID-1"}, mortise.TaskFilter{Search: "id-2"})
			f.View = pick(r, "", "", mortise.MyTasks, mortise.OfferedTasks, mortise.GroupTasks)
			f.Sort = pick(r, "", mortise.NewestFirst, mortise.DueFirst, mortise.PriorityFirst)
			var got []mortise.Key
			for paging, more := (mortise.Paging{Limit: pick(r, 3, 20, 50)}), true; more; {
				page := Must(n.Tasks(mortise.WithPerson(t.Context(), p), f, paging))(t)
				for _, task := range page.Items {
					got = append(got, task.Key)
				}
				paging.Cursor, more = page.Next, page.Next != ""
			}
			if want := expected(all, p, f); !slices.Equal(got, want) {
				t.Fatalf("%+v with %+v: got %v, want %v", p, f, got, want)
			}
			seen += len(got)
		}
		if seen < 400 {
			t.Errorf("the lists held only %d tasks", seen)
		}
		for _, task := range all {
			OK(t, n.Cancel(t.Context(), task.Instance))
		}
		n.WantNothingLeft()
	})
}

func TestABadListIsRefused(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for _, f := range []mortise.TaskFilter{{State: "done"}, {View: "all"}, {Sort: "name"}, {View: mortise.OfferedTasks, State: mortise.TaskCompleted}, {Search: "\x00"}} {
		Refused(t, Err(n.Tasks(clerk(t, "ann"), f, mortise.Paging{})), mortise.ErrInvalidRequest)
	}
	Refused(t, Err(n.Tasks(t.Context(), mortise.TaskFilter{View: mortise.MyTasks}, mortise.Paging{})), mortise.ErrInvalidRequest)
	Refused(t, Err(n.Tasks(person(t, "Clerk", "ann"), mortise.TaskFilter{}, mortise.Paging{})), mortise.ErrInvalidRequest)
	if _, err := n.Tasks(clerk(t, ""), mortise.TaskFilter{}, mortise.Paging{}); err == nil {
		t.Error("a clerk without a name has a list")
	}
}

func TestTheUpgradePutsOlderTasksInTheirInboxes(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("u", bp.ForEach("for i in 1..210 return i"), forSales())))
		Must(n.Start(t.Context(), "p", nil, mortise.WithBusinessID("B-1")))(t)
		n.Advance(0)
		offered := func() []mortise.Task {
			return Must(n.Tasks(clerk(t, "ann", "sales"), mortise.TaskFilter{Search: "b-1"}, mortise.Paging{Limit: 500}))(t).Items
		}
		before := offered()
		OK(t, tasks.ToFormat1(t.Context(), n.DB, mortise.DefaultTenant))
		Equal(t, []int{len(before), len(offered())}, []int{210, 0})
		for range 2 {
			for cursor, first := []byte(nil), true; first || cursor != nil; first = false {
				b := n.DB.Begin()
				next, _, err := tasks.Upgrade().Batch(t.Context(), b, cursor)
				OK(t, err)
				OK(t, n.DB.Commit(t.Context(), b))
				cursor = next
			}
			Equal(t, offered(), before)
		}
	})
}

// crowd gives ann a few tasks of each sort, after other people have got many.
func crowd(n *Node, others int) {
	ctx, each := n.T.Context(), bp.ForEach("for i in 1..count return i")
	n.Models(bp.Line("p", bp.User("u", each, bp.XML(`<zeebe:assignmentDefinition assignee="=assignee" candidateGroups="=[group]"/>`))))
	begin := func(count int, assignee, group string) mortise.Key {
		defer n.Advance(0)
		return n.Begin("p", fmt.Sprintf(`{"count":%d,"assignee":%q,"group":%q}`, count, assignee, group))
	}
	for i := range others / 100 {
		begin(100, pick(rand.New(rand.NewPCG(uint64(i), 0)), "", "bob", fmt.Sprint("person", i)), fmt.Sprint("group", i%7))
		if i%4 == 0 {
			ending := begin(100, "bob", "hr")
			OK(n.T, n.CompleteTask(ctx, listed(ctx, n, mortise.TaskFilter{Instance: ending})[0].Key, nil))
			OK(n.T, n.Cancel(ctx, ending))
		}
	}
	begin(20, "", "sales")
	for _, task := range listed(ctx, n, mortise.TaskFilter{Instance: begin(20, "ann", "sales")})[:10] {
		OK(n.T, n.CompleteTask(ctx, task.Key, nil))
	}
}

func inboxLists() map[string]mortise.TaskFilter {
	return map[string]mortise.TaskFilter{
		"all": {}, "mine": {View: mortise.MyTasks, Sort: mortise.DueFirst}, "offered": {View: mortise.OfferedTasks, Sort: mortise.PriorityFirst},
		"groups": {View: mortise.GroupTasks, Sort: mortise.NewestFirst}, "search": {Search: "u"}, "done": {State: mortise.TaskCompleted},
	}
}

// watchedDriver shows each query to a function.
type watchedDriver struct {
	store.Driver
	watch func(store.Query)
}

func (d *watchedDriver) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	if d.watch != nil {
		d.watch(q)
	}
	return d.Driver.Find(ctx, q)
}

// indexedRange returns the conditions of q that the start of an index or of the key serves.
func indexedRange(q store.Query) (best []store.Cond) {
	key := store.On()
	for _, column := range q.Kind.Columns[:q.Kind.KeyLen] {
		key.Columns = append(key.Columns, column.Name)
	}
	for _, index := range append(slices.Clone(q.Kind.Indexes), key) {
		var served []store.Cond
		for _, column := range index.Columns {
			i := slices.IndexFunc(q.Where, func(c store.Cond) bool { return c.Column == column && (c.Op == store.OpEq || c.Op == store.OpIn) })
			if i < 0 {
				break
			}
			served = append(served, q.Where[i])
		}
		if len(served) > len(best) {
			best = served
		}
	}
	return best
}

func TestAnInboxReadsNoIndexRangeWithOtherPeoplesTasks(t *testing.T) {
	inRange := func(others int) map[string]int64 {
		n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
		crowd(n, others)
		driver := &watchedDriver{Driver: Must(teststore.Open(t.Context(), n.URL))(t).Driver()}
		db := commit.New(driver, commit.Options{})
		defer func() { OK(t, db.Close()) }()
		watched := Must(mortise.New(t.Context(), commit.Wrap(db), engine.Manual))(t)
		defer watched.Close()
		counts := map[string]int64{}
		for name, f := range inboxLists() {
			driver.watch = func(q store.Query) {
				counts[name] += Must(n.DB.Count(t.Context(), store.Query{Kind: q.Kind, Where: indexedRange(q)}, ""))(t)[nil]
			}
			if page := Must(watched.Tenant("").Tasks(clerk(t, "ann", "sales"), f, mortise.Paging{}))(t); len(page.Items) < 10 || counts[name] < 10 {
				t.Fatalf("%s has %d tasks, from %d records", name, len(page.Items), counts[name])
			}
		}
		driver.watch = nil
		return counts
	}
	Equal(t, inRange(500), inRange(0))
}

func BenchmarkInbox(b *testing.B) {
	for _, kind := range testdb.Stores() {
		for _, others := range []int{1000, 100_000} {
			b.Run(fmt.Sprint(kind, "/", others), func(b *testing.B) {
				n := NewCluster(b, testdb.URL(b, kind)).Node(engine.Manual)
				crowd(n, others)
				for name, f := range inboxLists() {
					b.Run(name, func(b *testing.B) {
						for ann := clerk(b, "ann", "sales"); b.Loop(); {
							if found := len(Must(n.Tasks(ann, f, mortise.Paging{}))(b).Items); found < 10 {
								b.Fatalf("the list has %d tasks, want at least 10", found)
							}
						}
					})
				}
			})
		}
	}
}
