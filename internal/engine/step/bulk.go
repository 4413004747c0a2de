package step

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/store"
)

// A suspension, its end and a migration take effect with one small commit. The records of a
// large instance's waits follow in slices, for which the instance is due, even if it is
// suspended. Meanwhile, whoever finds a wait through its record asks the instance.

const (
	// firstRearm is how many waits follow a suspension, or its end, in the same commit.
	firstRearm = 128
	// bulkSlice is how many follow in each later one.
	bulkSlice = 256
)

// Rearm is a range of waits: those with an id above After, up to UpTo.
type Rearm struct {
	After interpreter.ID `json:"after"`
	UpTo  interpreter.ID `json:"upTo"`
}

// suspension exists while a suspended instance has jobs that are still on offer. An activation
// cannot depend on the instance's revision, which changes too often, so it depends on this.
type suspension struct {
	store.Meta
	Instance int64 `store:"instance,key,partition"`
}

var suspensions = store.Declare[suspension]("suspensions")

// VerifyNotSuspended makes b, which rewrites the record of one of in's waits, a conflict if
// in has been suspended since it was read.
func (in *Instance) VerifyNotSuspended(b *store.Batch) {
	waits := in.Incidents + len(in.PostponedRetries)
	for _, n := range in.WaitCounts {
		waits += n
	}
	// Otherwise the wait is among the oldest, whose records the suspension itself rewrites.
	if waits > firstRearm {
		suspensions.Verify(b, 0, in.Tenant, in.Key)
	}
}

// FollowSuspension has the records of an instance's waits follow a change of its suspension.
func (s *Step) FollowSuspension(in *Instance) error {
	if in.Rearm != nil {
		suspensions.Remove(s.Batch, s.Tenant, in.Key)
	}
	in.Rearm = &Rearm{UpTo: in.Interpreter.LastID()}
	err := s.rearm(in, firstRearm)
	if in.Rearm != nil && in.Suspended != 0 {
		suspensions.Put(s.Batch, &suspension{Meta: s.Meta(), Instance: in.Key})
	}
	return err
}

func (s *Step) rearm(in *Instance, limit int) error {
	waits, err := in.Interpreter.Waits(in.Rearm.After, limit, s.EnvOf(in))
	for _, w := range waits {
		in.Rearm.After = w.ID
		if err := s.Wiring.Waits[w.Kind].Suspension.Do(s, in, w); err != nil {
			return err
		}
	}
	if len(waits) < limit || in.Rearm.After >= in.Rearm.UpTo {
		in.Rearm = nil
	}
	return err
}

// HasBulkWork reports whether some waits have yet to follow a suspension or a migration, or
// some records to be protected.
func (in *Instance) HasBulkWork() bool {
	return in.Unprotected != nil || in.State == Active && (in.Rearm != nil || in.Interpreter.Migrating())
}

// ContinueBulkWork does the next slice of that, for an instance that is scheduled. If it is
// suspended, none of its tokens moves.
func (s *Step) ContinueBulkWork(in *Instance) error {
	if !in.HasBulkWork() {
		return nil
	}
	in.stopped = in.Suspended != 0
	if in.State != Active || in.Rearm == nil && !in.Interpreter.Migrating() {
		return nil // the commit does the rest
	}
	if in.Interpreter.Migrating() {
		// A wait comes with its token.
		return s.Apply(in, interpreter.ContinueMigration{Nodes: s.shrink(2 * bulkSlice)})
	}
	err := s.rearm(in, s.shrink(bulkSlice))
	if in.Rearm == nil && in.Suspended != 0 {
		suspensions.Remove(s.Batch, s.Tenant, in.Key)
	}
	return err
}

// shrink halves an amount of work after each failed attempt, down to a 32nd. Otherwise a
// slice that takes longer than the gaps between another node's commits would never commit.
func (s *Step) shrink(work int) int { return work >> min(s.Attempt, 5) }
