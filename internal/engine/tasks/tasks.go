// Package tasks keeps user tasks, lists them for people, and claims, changes and completes them.
package tasks

import (
	"cmp"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// CheckChanges refuses changes to a task that could not be stored.
func CheckChanges(r *step.Runner, c interpreter.TaskCorrections) (err error) {
	if c.Assignee != nil {
		err = r.Limits.OptionalIdentifier("assignee", *c.Assignee)
	}
	for _, list := range []*[]string{c.CandidateUsers, c.CandidateGroups} {
		if list != nil {
			for _, name := range *list {
				err = cmp.Or(err, r.Limits.Identifier("candidate", name))
			}
		}
	}
	if c.Priority != nil && (*c.Priority < 0 || *c.Priority > 100) {
		err = cmp.Or(err, error(fault.New(fault.InvalidRequest, "the priority is %d, and must be from 0 to 100", *c.Priority)))
	}
	return err
}
