package bulk

import (
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// retrySlice is how many of one instance's incidents a piece looks at.
const retrySlice = 128

// errUnfinished says that the next piece must go on with the same instance.
var errUnfinished = errors.New("the instance has more incidents")

// Retry is how far an operation has come with the incidents of one instance.
type Retry struct {
	Instance int64 `store:"retry_instance"`
	// Place is the cursor in the list of its incidents.
	Place string `store:"retry_place"`
	// UpTo is the last id that the instance had used when its turn came. An incident that a retry
	// raises again has a higher one, and is left alone.
	UpTo int64 `store:"retry_up_to"`
	// Retried counts the incidents so far.
	Retried int64 `store:"retried"`
}

// retryNext resolves a slice of an instance's incidents: those at an element, or all if that is empty.
func (r *Retry) retryNext(s *step.Step, in *step.Instance, element string) error {
	if r.Instance != in.Key {
		*r = Retry{Instance: in.Key, UpTo: int64(in.Interpreter.LastID())}
	}
	q := store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("instance", in.Key)}, Order: store.Asc("arrival", "key")}
	found, rest, err := incidents.Records.Page(s.Ctx, s.Batch, q, retrySlice>>min(s.Attempt, 5), r.Place)
	if err != nil {
		return err
	}
	for _, rec := range found {
		// The wait names the element, because its record may have yet to follow a migration.
		w, open, err := in.Interpreter.Wait(in.IDOf(rec.Key), s.EnvOf(in))
		if open && int64(w.ID) <= r.UpTo && (element == "" || element == w.Element.ID) {
			r.Retried++
			err = incidents.Resolve(s, in, w)
			if errors.Is(err, fault.NotFound) {
				err = nil // its scope is being ended, slice by slice
			}
		}
		if err != nil {
			return step.RetryStep(err)
		}
	}
	r.Place = rest
	switch {
	case rest != "":
		return errUnfinished
	case r.Retried == 0:
		return skipError{fault.PreconditionFailed, fmt.Sprintf("it has no incident at %q", element)}
	}
	return nil
}
