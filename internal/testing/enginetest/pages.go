package enginetest

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// ListCrowd is how many jobs, tasks and incidents lie before the others while PageQueries works.
// It is more than a store is left to sort.
const ListCrowd = 1100

// FirstPage reads the first page of a list, with one filter.
type FirstPage struct {
	Name string
	Read func() error
}

// FirstPages gives the tenant so many jobs, tasks and incidents, and then 60 more of each. It
// returns reads whose filters ask for the crowd, for what came after it, or for nothing that exists.
func (n *Node) FirstPages(size int) (pages []FirstPage) {
	ctx, first := n.T.Context(), mortise.Paging{}
	jobs := func(name string, by mortise.JobFilter) {
		pages = append(pages, FirstPage{"jobs" + name, func() error { return Err(n.Jobs(ctx, by, first)) }})
	}
	tasks := func(name string, by mortise.TaskFilter) {
		pages = append(pages, FirstPage{"tasks" + name, func() error { return Err(n.Tasks(ctx, by, first)) }})
	}
	incidents := func(name string, by mortise.IncidentFilter) {
		pages = append(pages, FirstPage{"incidents" + name, func() error { return Err(n.Incidents(ctx, by, first)) }})
	}
	jobs("", mortise.JobFilter{})
	tasks("", mortise.TaskFilter{})
	tasks("/assignee", mortise.TaskFilter{Assignee: "nobody"})
	tasks("/unassigned", mortise.TaskFilter{Unassigned: true})
	tasks("/user", mortise.TaskFilter{CandidateUser: "nobody"})
	tasks("/group", mortise.TaskFilter{CandidateGroup: "nobody"})
	incidents("", mortise.IncidentFilter{})
	incidents("/code", mortise.IncidentFilter{Code: "none"})
	for _, id := range []string{"crowd", "late"} {
		each := bp.ForEach(fmt.Sprintf("for i in 1..%d return i", size))
		n.Models(bp.Process(id, bp.Start("in"), bp.Service(id+"Job", each), bp.User(id+"Task", each), bp.Job(id+"Broken", "=null", each),
			bp.Flow("in", id+"Job"), bp.Flow("in", id+"Task"), bp.Flow("in", id+"Broken")))
		key := n.Begin(id, "")
		n.Advance(time.Second)
		size = 60
		jobs("/type/"+id, mortise.JobFilter{Type: id + "Job"})
		jobs("/process/"+id, mortise.JobFilter{Process: id})
		jobs("/element/"+id, mortise.JobFilter{Element: id + "Job"})
		jobs("/instance/"+id, mortise.JobFilter{Instance: key})
		tasks("/process/"+id, mortise.TaskFilter{Process: id})
		tasks("/element/"+id, mortise.TaskFilter{Element: id + "Task"})
		tasks("/instance/"+id, mortise.TaskFilter{Instance: key})
		incidents("/process/"+id, mortise.IncidentFilter{Process: id})
		incidents("/element/"+id, mortise.IncidentFilter{Element: id + "Broken"})
		incidents("/instance/"+id, mortise.IncidentFilter{Instance: key})
	}
	return pages
}

// PageQueries returns the queries that each of the FirstPages sends, by its name.
func PageQueries(t *testing.T, url string) map[string][]store.Query {
	n := NewCluster(t, url).Node(engine.Manual)
	queries := map[string][]store.Query{}
	for _, page := range n.FirstPages(testdb.Size(ListCrowd, 100_000)) {
		n.gates.onQuery.Store(new(func(q store.Query) { queries[page.Name] = append(queries[page.Name], q) }))
		OK(t, page.Read())
		n.gates.onQuery.Store(nil)
		if len(queries[page.Name]) == 0 {
			t.Fatalf("no query was seen for %s", page.Name)
		}
	}
	OK(t, n.Engine.Close())
	return queries
}
