// Package tasks keeps user tasks, lists them for people, and claims, changes and completes them.
package tasks

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Complete completes a user task. The first completion wins.
func Complete(ctx context.Context, r *step.Runner, tenant string, key int64, data []byte) error {
	variables, held, err := r.ReadPayload(ctx, tenant, data)
	if err != nil {
		return err
	}
	defer held.Close()
	return request(ctx, r, tenant, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		if err := checkHolder(auth.PersonOf(ctx), key, w.Task); err != nil {
			return err
		}
		if auth.PersonOf(ctx).IsClerk() && variables.Len() > 0 {
			return fault.New(fault.Forbidden, "a clerk sets variables only through a form")
		}
		if err := s.ApplyExternal(in, interpreter.Complete{Wait: w.ID, Variables: variables}); err != nil {
			return err
		}
		return noteCompletion(ctx, s, key)
	})
}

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
