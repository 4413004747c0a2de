package tasks

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// An open task has an entry in the inbox of its assignee and of each candidate. A
// person's lists read those entries, and so never touch the tasks of other people.
// An inbox is named by one of these prefixes and a user or a group.
const (
	assignedTo     = "assignee:"
	offeredToUser  = "user:"
	offeredToGroup = "group:"
	// A candidate has a second inbox for the tasks that somebody holds.
	heldOfUser  = "user-held:"
	heldOfGroup = "group-held:"

	// A task with more than maxCandidates has one entry for them all, in this inbox,
	// which every list of offers reads. That bounds what one task writes.
	manyCandidates = "many"
	maxCandidates  = 32
)

// entry is one task in one inbox, with what that is filtered and sorted by.
type entry struct {
	store.Meta
	Key      int64  `store:"key,key,partition"`
	Inbox    string `store:"inbox,key"`
	Instance int64  `store:"instance"`
	Process  string `store:"process"`
	Element  string `store:"element"`
	Arrival  int64  `store:"arrival"`
	Listing
}

var entries = store.Declare[entry]("task_inboxes",
	store.On("tenant", "inbox", "arrival", "key"),
	store.On("tenant", "inbox", "deadline", "arrival", "key"),
	store.On("tenant", "inbox", "rank", "arrival", "key"),
)

func inboxes(prefix string, names ...string) []string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = prefix + name
	}
	return all
}

// candidateInboxes names the inboxes of the task's candidates, each once.
func (t *Task) candidateInboxes() []string {
	user, group := offeredToUser, offeredToGroup
	if t.Assignee != "" {
		user, group = heldOfUser, heldOfGroup
	}
	all := append(inboxes(user, list.SplitNames(t.CandidateUsers)...), inboxes(group, list.SplitNames(t.CandidateGroups)...)...)
	slices.Sort(all)
	return slices.Compact(all)
}

// isIn reports whether the task belongs in one of the inboxes.
func (t *Task) isIn(some []string) bool {
	own := t.candidateInboxes()
	return slices.ContainsFunc(some, func(inbox string) bool {
		_, found := slices.BinarySearch(own, inbox)
		return found || inbox == assignedTo+t.Assignee
	})
}

// entryInboxes names the inboxes in which the task has an entry. Nil has none.
func (t *Task) entryInboxes() []string {
	if t == nil {
		return nil
	}
	all := t.candidateInboxes()
	if len(all) > maxCandidates {
		all = []string{manyCandidates}
	}
	if t.Assignee != "" {
		all = append(all, assignedTo+t.Assignee)
	}
	return all
}

// replaceEntries follows a change to a task's record, whose revision guards them. It
// returns how many entries the task now has.
func replaceEntries(b *store.Batch, before, after *Task) int {
	had, has := before.entryInboxes(), after.entryInboxes()
	for _, inbox := range had {
		if !slices.Contains(has, inbox) {
			entries.Remove(b, before.Tenant, before.Key, inbox)
		}
	}
	for _, inbox := range has {
		entries.Put(b, &entry{
			Meta: store.Meta{Tenant: after.Tenant}, Key: after.Key, Inbox: inbox,
			Instance: after.Instance, Process: after.Process, Element: after.Element, Arrival: after.Arrival, Listing: after.Listing,
		})
	}
	return len(has)
}

// pageOfInboxes returns a page of the tasks in some inboxes. F selects among their
// entries, and keep among the tasks themselves.
func pageOfInboxes(ctx context.Context, f *list.Filter, tenant string, some []string, keep func(*Task) bool, order []store.Sort, p list.Paging) (page []*Task, next string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err != nil {
		return nil, "", err
	}
	f.When(true, store.In("inbox", append(slices.Clip(some), manyCandidates)...))
	for {
		// The cursor is a task's place in the order, so it passes that task's other entries too.
		found, more, err := list.Page(ctx, f, entries, order, list.Paging{Limit: max(limit, 50), Cursor: p.Cursor})
		if len(found) == 0 {
			return page, "", err
		}
		found = slices.CompactFunc(found, func(a, b *entry) bool { return a.Key == b.Key })
		tasks, err := tasksOf(ctx, f.Conn, tenant, found)
		if err != nil {
			return nil, "", err
		}
		for i, e := range found {
			task := tasks[e.Key]
			if task == nil || !task.isIn(some) || !keep(task) {
				continue // it has changed since its entry was read, or is another's in manyCandidates
			}
			page = append(page, task)
			if len(page) == limit {
				if i < len(found)-1 || more != "" {
					next = entries.Cursor(order, e)
				}
				return page, next, nil
			}
		}
		p.Cursor = more
		if more == "" {
			return page, "", nil
		}
	}
}

func tasksOf(ctx context.Context, r store.Reader, tenant string, found []*entry) (map[int64]*Task, error) {
	keys := make([]int64, len(found))
	for i, e := range found {
		keys[i] = e.Key
	}
	tasks, err := readTasks(ctx, r, tenant, keys)
	byKey := make(map[int64]*Task, len(tasks))
	for _, task := range tasks {
		byKey[task.Key] = task
	}
	return byKey, err
}
