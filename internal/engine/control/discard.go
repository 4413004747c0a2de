package control

import (
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// abandon cancels an instance that cannot be loaded. It ends in this commit, and runs no
// listeners. The records of its waits, and the instances that it has called, follow in slices.
func abandon(s *step.Step, in *step.Instance) error {
	in.CallsOnly = false
	s.Abandon(in)
	return step.RetryStep(discardSome(s, in))
}

// discardSome does the next slice of what an abandoned instance has left behind, if there is any.
func discardSome(s *step.Step, in *step.Instance) error {
	if !in.Discarding {
		return nil
	}
	in.Changed = true
	for _, discard := range s.Wiring.Discard {
		if in.CallsOnly {
			break
		}
		if all, err := discard(s, in); !all || err != nil {
			return err
		}
	}
	all, err := cancelChildren(s, in)
	in.Discarding = !all
	return err
}

// cancelChildren goes by the keys of the calls, since a canceled child may stay active for a while.
func cancelChildren(s *step.Step, in *step.Instance) (all bool, err error) {
	limit := max(s.DiscardRoom()/4, 1)
	children, err := step.Records.Find(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(s.Tenant), store.Set("parent"), store.Eq("parent", in.Key), store.Gt("call", in.DiscardedCall), store.Eq("ended", int64(0))},
		Order: store.Asc("call"),
		Omit:  step.LargeColumns(),
		Limit: limit,
	})
	for _, child := range children {
		in.DiscardedCall = child.Call
		s.FollowUp(func() error { return CancelCalled(s, child.Key) })
	}
	return len(children) < limit, err
}
