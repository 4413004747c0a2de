package tasks_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// randomReview makes a task with mappings and repetition, in up to two sub-processes that have
// those too. Nothing in it uses an answer, so each must be in the variables at the end.
func randomReview(random *rand.Rand) (activity bp.Part, recipe string) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	parts := func(level int) (all []bp.Part) {
		var mappings []string
		if random.IntN(4) == 0 {
			mappings = append(mappings, pick("note > note", "a > note", "[note] > note", "null > note", "b > a"))
		}
		for range random.IntN(3) {
			mappings = append(mappings, pick("a", "b", "note")+" < "+pick("note", "[note]", "a", "1", "[b, note]"))
		}
		if len(mappings) > 0 {
			all = append(all, mapped(mappings...))
		}
		recipe += fmt.Sprintf("\n%d: %q", level, mappings)
		if random.IntN(2) == 0 {
			output := pick("", "", "note", "[note]", "a", "votes")
			all = append(all, forEach("[1, 2]", output, ""))
			recipe += fmt.Sprintf(", twice, collecting %q", output)
		}
		return all
	}
	depth := random.IntN(3)
	id := func(level int) string { return "review" + strings.Repeat("_", depth-level) }
	task := append(parts(0), withOrderForm)
	if random.IntN(3) == 0 {
		task, recipe = append(task, completing), recipe+", with a listener"
	}
	activity = bp.User(id(0), task...)
	for level := 1; level <= depth; level++ {
		begin := "begin" + id(level)
		activity = bp.Sub(id(level), append(parts(level), bp.Start(begin), activity, bp.Flow(begin, id(level-1)))...)
	}
	return activity, recipe
}

func TestEachAcceptedEditIsKept(t *testing.T) {
	n, ctx := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual), t.Context()
	kept, refused := 0, 0
	for seed := range uint64(testdb.Size(300, 20_000)) {
		random := rand.New(rand.NewPCG(seed, 1))
		activity, recipe := randomReview(random)
		publishUnchecked(t, n, activity, "note")
		before := []string{`{}`, `{"note":"old","a":"old","b":"old"}`}[random.IntN(2)]
		instance := n.Begin("p", before)
		// Everybody opens their form before anybody answers.
		tasks, answers := openTasks(t, n, instance), map[mortise.Key][]mortise.Change{}
		for i, task := range tasks {
			if random.IntN(4) > 0 {
				answers[task.Key] = edit("note", seenAt(t, n, task.Key)["note"], fmt.Sprint("answer", i))
			}
		}
		for ; len(tasks) > 0; tasks = openTasks(t, n, instance) {
			random.Shuffle(len(tasks), func(i, j int) { tasks[i], tasks[j] = tasks[j], tasks[i] })
			for _, task := range tasks {
				if task.Denial != "" {
					delete(answers, task.Key)
				}
				if _, err := n.SubmitTask(ctx, task.Key, answers[task.Key]); err != nil {
					refused++
					delete(answers, task.Key)
					Must(n.SubmitTask(ctx, task.Key, nil))(t)
				}
			}
			for _, listener := range n.Offered("review") {
				OK(t, n.CompleteJob(ctx, listener.Key, nil))
			}
		}
		n.WantState(instance, mortise.Completed)
		after := string(Must(n.Variables(ctx, instance))(t))
		for _, answer := range answers {
			kept++
			if !strings.Contains(after, answer[0].To.(string)) {
				t.Errorf("seed %d lost %s: %s became %s%s", seed, answer[0].To, before, after, recipe)
				break
			}
		}
	}
	t.Logf("%d edits were kept, and %d refused", kept, refused)
	Equal(t, kept > 0 && refused > 0, true)
}
