package bulk

import (
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/filter"
)

// BusinessID returns the id that a Go program has chosen instances by, or "" for none. One in a list's
// filter is refused: the same program would select every instance on the day that its id is empty.
func BusinessID(inFilter string, given *string) (string, error) {
	switch {
	case inFilter != "":
		return "", fault.New(fault.InvalidRequest, "an operation takes no Filter.BusinessID, since an empty one would select every instance; set the request's own BusinessID, as in new(id)")
	case given == nil:
		return "", nil
	case *given == "":
		return "", fault.New(fault.InvalidRequest, "the operation's BusinessID is empty; give it a value, or leave it nil")
	}
	return *given, nil
}

// refuseEmptyFilter refuses a request that selects every instance without saying so, as one with a forgotten field does.
func refuseEmptyFilter(r *step.Runner, req *Request) error {
	// Neither of these spares an instance: the action implies the state, and a root takes its called instances with it.
	by, which := req.Filter, "ended"
	by.Roots = false
	if req.Action != ActionErase {
		by.State, which = "", "active"
	}
	by.StartedAfter, by.StartedBefore = by.StartedAfter.UTC(), by.StartedBefore.UTC() // so that == finds the zero time
	if req.All || req.Keys != nil || req.IfAtMost != nil || by != (instances.Filter{}) {
		return nil
	}
	where, err := filter.Parse(req.Where, r.Limits.FilterDepth)
	asksForActive := func(test *filter.Node) bool {
		return req.Action != ActionErase && test.Field == "state" && (test.Name == "equals" || test.Name == "in") &&
			slices.ContainsFunc(test.Comparisons, func(c filter.Comparison) bool { return c.Value == step.Active })
	}
	if err == nil && where.HoldsForAll(asksForActive) {
		err = fault.New(fault.InvalidRequest, `the operation would reach every %s instance; give a filter, or set "all"`, which)
	}
	return err
}

// refuseUnknownNames refuses an unknown process, and an element that none of its versions has. The operation would
// otherwise succeed and do nothing. One that names its instances gives a reason for each instead.
func refuseUnknownNames(ctx context.Context, r *step.Runner, tenant string, req *Request) error {
	process := req.Filter.Process
	missing := []string{req.Filter.Element}
	for _, m := range req.Moves {
		missing = append(missing, m.From, m.To)
	}
	missing = slices.DeleteFunc(missing, func(id string) bool { return id == "" || id == process })
	// Ended instances outlive their process.
	if process == "" || req.Keys != nil || len(missing) == 0 && req.Action == ActionErase {
		return nil
	}
	exists := false
	// Instances may still run on a shared process that the tenant's own has hidden since.
	for _, owner := range []string{tenant, limits.SharedTenant} {
		for cursor, more := "", true; more; more = cursor != "" {
			versions, next, err := r.Defs.Versions(ctx, definition.Filter{Tenant: owner, Kind: definition.Process, ID: process}, 0, cursor)
			if err != nil && !errors.Is(err, fault.NotFound) {
				return err
			}
			exists, cursor = exists || len(versions) > 0, next
			missing, err = absentFrom(ctx, r, versions, missing)
			if err != nil || exists && len(missing) == 0 {
				return err
			}
		}
	}
	if !exists {
		return fault.New(fault.InvalidRequest, "there is no process %q", process)
	}
	return fault.New(fault.InvalidRequest, "no version of the process %q has the element %.80q", process, missing[0])
}

// absentFrom returns the elements that none of the versions can have.
func absentFrom(ctx context.Context, r *step.Runner, versions []*definition.Version, elements []string) ([]string, error) {
	for _, v := range versions {
		if v.Draft || len(elements) == 0 {
			continue
		}
		model, err := r.Defs.Load(ctx, r.Conn, v.Tenant, v.Key)
		switch {
		case err != nil && !step.IsRefusal(err):
			return nil, err
		case err != nil || model.Process.IsFunction():
			// Neither a version that cannot be read nor a function's code tells its elements.
			return nil, nil
		}
		elements = slices.DeleteFunc(elements, func(id string) bool { return model.Process.Element(id) != nil })
	}
	return elements, nil
}
