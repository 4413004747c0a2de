package instances

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// The properties of a process, or of its none start event, that list who may start it.
const (
	starterUsers  = "candidateStarterUsers"
	starterGroups = "candidateStarterGroups"
	everyClerk    = "*"
)

// MayStart reports whether a person may start a process. A clerk may only if the model says so.
func MayStart(person *auth.Person, p *bpmn.Process) bool {
	if !person.IsClerk() {
		return true
	}
	return slices.ContainsFunc(append([]*bpmn.Element{p.Root}, p.Root.Starts...), func(e *bpmn.Element) bool {
		users, groups := namesIn(e.Properties[starterUsers]), namesIn(e.Properties[starterGroups])
		return e.Event == nil && (slices.Contains(users, everyClerk) || person.IsAmong(users, groups))
	})
}

func namesIn(list string) (names []string) {
	for name := range strings.SplitSeq(list, ",") {
		names = append(names, strings.TrimSpace(name))
	}
	return names
}

// AsSeenBy passes on a version that was looked up, unless the person may not start it.
// A clerk gets the same answer for that as for a process that does not exist.
func AsSeenBy(person *auth.Person, id string, model *definition.Compiled, err error) (*definition.Compiled, error) {
	if person.IsClerk() && (err != nil && step.IsRefusal(err) || err == nil && !MayStart(person, model.Process)) {
		return nil, fault.New(fault.NotFound, "there is no process %q that %q may start", id, person.Name)
	}
	return model, err
}

// checkClerksStart refuses the options by which a clerk could get around the published model.
func checkClerksStart(req StartRequest) error {
	if req.Version != 0 || req.Definition != 0 || len(req.Before) > 0 {
		return fault.New(fault.Forbidden, "a clerk starts only the published version of a process, at its start event")
	}
	return nil
}

// Process is a published process that can be started by hand.
type Process struct {
	ID, Name, Description string
	Version               int
}

// Startable lists the processes that the person of ctx may start. It has no pages,
// because a cursor would name a process that a clerk must not see.
func Startable(ctx context.Context, r *step.Runner, tenant string) ([]Process, error) {
	person, all := auth.PersonOf(ctx), []Process{}
	if err := cmp.Or(r.Limits.RunningTenant(tenant), person.Check(r.Limits)); err != nil {
		return nil, err
	}
	for cursor := ""; ; {
		page, next, err := r.Defs.List(ctx, definition.Filter{Tenant: tenant, Kind: definition.Process}, 500, cursor)
		if err != nil {
			return nil, err
		}
		for _, v := range page {
			model, err := r.Defs.Lookup(ctx, tenant, definition.Ref{Kind: definition.Process, ID: v.ID})
			switch {
			case errors.Is(err, fault.NotFound) || errors.Is(err, fault.ModelInvalid):
			case err != nil:
				return nil, err
			case startsByHand(model.Process) && MayStart(person, model.Process):
				all = append(all, Process{ID: v.ID, Name: cmp.Or(model.Process.Name, v.ID), Description: model.Process.Documentation, Version: model.Version})
			}
		}
		cursor = next
		if cursor == "" {
			return all, nil
		}
	}
}

func startsByHand(p *bpmn.Process) bool {
	return len(p.Root.Starts) == 0 || slices.ContainsFunc(p.Root.Starts, func(e *bpmn.Element) bool { return e.Event == nil })
}
