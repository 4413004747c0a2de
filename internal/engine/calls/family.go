package calls

import (
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// A family is a root and the instances that it has called, at any depth. The root counts
// those that are active, so each start of one writes the root. A start therefore cannot
// commit after the root's cancellation without having seen its mark.

// lineage returns the root of in's family, or nil if that is damaged. It reports whether in or one of
// its callers has ended or is being canceled, so that the same is on its way to in.
func lineage(s *step.Step, in *step.Instance) (root *step.Instance, ending bool, err error) {
	for next := in.Key; ; {
		at, err := s.Load(next)
		switch {
		case errors.Is(err, fault.NotFound): // it has ended, and retention has deleted it
			return nil, true, nil
		case step.IsUnloadable(err) && next == in.Root:
			return nil, false, nil
		case step.IsUnloadable(err):
			next = in.Root
		case err != nil:
			return nil, false, err
		case at.Canceling || at.State != step.Active:
			return nil, true, nil
		case at.Parent == 0:
			return at, false, nil
		default:
			next = at.Parent
		}
	}
}

// overLimit says why a call of process would make a family too deep or too large, or is empty.
func overLimit(s *step.Step, root, parent *step.Instance, process string) string {
	const advice = "look for a process that calls itself without end"
	switch {
	case parent.Depth >= s.Limits.CallDepth:
		return fmt.Sprintf("calling %q would nest calls deeper than %d; %s", process, s.Limits.CallDepth, advice)
	case root != nil && root.Called >= s.Limits.FamilySize:
		return fmt.Sprintf("calling %q would give instance %d more than %d called instances that are active at once; resolve this when some have ended, or %s",
			process, root.Key, s.Limits.FamilySize, advice)
	}
	return ""
}

// leaveFamily takes a called instance that has ended out of its root's count.
func leaveFamily(s *step.Step, child *step.Instance) error {
	root, err := s.Load(child.Root)
	switch {
	case errors.Is(err, fault.NotFound) || step.IsUnloadable(err):
		return nil
	case err == nil && root.Called > 0 && root.State == step.Active && !root.Canceling:
		root.Called, root.Changed = root.Called-1, true
	}
	return err
}
