package replay

import (
	"context"
	"runtime"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/functions"
)

// group is the branches of one call of All or First.
type group struct {
	place
	name       string
	occurrence int
	running    int
	// exited means that a branch has ended without returning.
	exited bool
}

func (g *group) start(ctx context.Context, index int, code func(context.Context, int), done func(b *branch, returned bool)) *branch {
	b := &branch{run: g.run, parent: g.branch, path: functions.BranchID(g.path, g.name, g.occurrence, index)}
	g.running++
	g.spawn(func() { code(b.into(ctx, nil), index) }, func(returned bool) {
		g.running--
		done(b, returned)
	})
	return b
}

// All runs n branches, up to limit at once, and returns when all have. One that waits counts
// towards the limit, so the limit also bounds open tasks and called instances.
func All(ctx context.Context, name string, n, limit int, code func(ctx context.Context, index int)) error {
	at, err := enter(ctx)
	if err != nil {
		return err
	}
	defer at.mu.Unlock()
	g := &group{place: at, name: name, occurrence: at.begin("", name)}
	if limit < 1 {
		at.misuse("the parallel work %q has the limit %d, and needs one of at least 1", name, limit)
	}
	next := 0
	var fill func()
	fill = func() {
		for ; next < n && g.running < limit && g.ended == nil && g.panicked == nil; next++ {
			g.start(ctx, next, code, func(b *branch, returned bool) {
				g.exited, at.last = g.exited || !returned, max(at.last, b.last)
				fill()
			})
		}
	}
	fill()
	at.block(func() bool { return g.running == 0 })
	if g.exited || next < n {
		runtime.Goexit()
	}
	return nil
}

// First runs n branches, and returns the index of the one that returned first. The others end at their next call.
func First(ctx context.Context, name string, n int, code func(ctx context.Context, index int)) (winner int, err error) {
	at, err := enter(ctx)
	if err != nil {
		return 0, err
	}
	defer at.mu.Unlock()
	g := &group{place: at, name: name, occurrence: at.begin("", name)}
	if n == 0 {
		at.misuse("the race %q has no branches", name)
	}
	id := functions.StepID(at.path, functions.KindNote, "mortise:first:"+name, g.occurrence)
	branches, returned := make([]*branch, n), make([]bool, n)
	for i := range n {
		branches[i] = g.start(ctx, i, code, func(_ *branch, ok bool) { returned[i] = ok })
	}
	if stored := at.journal.Step(id); stored != nil {
		winner, err = strconv.Atoi(string(stored.Value))
		if err != nil || winner < 0 || winner >= n {
			loseAllBut(branches, -1)
			at.raise(functions.CodeMismatch, "the race \""+name+"\" was won by a branch that the code no longer has; mend the code and resolve this incident")
		}
		loseAllBut(branches, winner)
	} else {
		// In a replay several may return at once. The one whose waits ended first wins, so all must have had their turn.
		at.wait(&waiter{last: true, ready: func() bool { return g.running == 0 || earliest(branches, returned) >= 0 }})
		winner = earliest(branches, returned)
		if winner < 0 || at.isClosed() {
			at.block(func() bool { return g.running == 0 })
			runtime.Goexit()
		}
		loseAllBut(branches, winner)
		at.cancelClosedTries()
		first := functions.BranchID(at.path, name, g.occurrence, 0)
		at.store(&change{
			entry:    &functions.Entry{ID: id, Event: functions.Completed, Value: strconv.AppendInt(nil, int64(winner), 10)},
			withdraw: []string{first[:len(first)-len("0]/")]},
		})
	}
	at.block(func() bool { return g.running == 0 })
	if !returned[winner] {
		runtime.Goexit()
	}
	at.last = max(at.last, branches[winner].last)
	at.keepSpare(branches, branches[winner])
	return winner, nil
}

func loseAllBut(branches []*branch, winner int) {
	for i, b := range branches {
		b.lost = i != winner
	}
}

// earliest returns the branch that has returned with the oldest entries, or -1.
func earliest(branches []*branch, returned []bool) int {
	winner := -1
	for i, b := range branches {
		if returned[i] && (winner < 0 || b.last < branches[winner].last) {
			winner = i
		}
	}
	return winner
}
