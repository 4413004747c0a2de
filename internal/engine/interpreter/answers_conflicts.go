package interpreter

import (
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// UnseenConflicts returns a problem for each change that would replace another iteration's, which
// is hidden from the task, in a variable that the process had before and does not collect.
func (in *Instance) UnseenConflicts(wait ID, changes []form.Change, env Env) ([]fault.Problem, error) {
	return askScope(in, wait, env, func(t *token) []fault.Problem { return in.unseenConflicts(t, changes, false) })
}

// unseenConflicts also lets t see the other values from now on, if reveal is set.
func (in *Instance) unseenConflicts(t *token, changes []form.Change, reveal bool) (problems []fault.Problem) {
	for _, c := range changes {
		name := c.Path[0]
		if t.element.RouteOf(name).IsTaken() {
			continue
		}
		hiding := in.hidingIterations(t, name)
		for i, iteration := range hiding {
			theirs := in.lookupStored(in.around(iteration), name)
			if theirs == nil {
				break
			}
			if _, found := form.Merge(contextWith(name, in.decode(&theirs.value)), []form.Change{c}); len(found) > 0 {
				problems = append(problems, found...)
				for j := 0; reveal && j <= i; j++ {
					in.setLocal(hiding[j], []variable{in.copyOf(theirs)})
				}
				break
			}
		}
	}
	return problems
}

// hidingIterations returns the iterations around t, innermost first, that keep such a variable apart.
func (in *Instance) hidingIterations(t *token, name string) (iterations []*token) {
	for at := range in.lineage(t) {
		var earlier *variable
		if body := in.parent(at); at.role == roleIteration && body.keepsEarlierValues {
			earlier = findVariable(in.read(&body.vars), name)
			if earlier != nil && (body.wasAbsent(earlier) || at.element.JudgesEachIteration(name) || body.answers.at(name) != nil) {
				break
			}
		}
		if earlier != nil {
			iterations = append(iterations, at)
		} else if !at.keepsEarlierValues && findVariable(in.read(&at.vars), name) != nil {
			break
		}
	}
	return iterations
}
