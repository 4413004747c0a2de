package step

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// IsRefusal reports whether err says that a command was wrong, and not that the step failed.
func IsRefusal(err error) bool { return store.IsRefusal(err) }

// IsOutage reports whether err says that the store failed, and not that one record is bad.
func IsOutage(err error) bool {
	return errors.Is(err, fault.StoreUnavailable) || errors.Is(err, fault.CommitUnknown)
}

// OrNotFound explains a read that gave no record: by its error, or else by [NotFound].
func OrNotFound(err error, what string, key int64) error {
	if err != nil {
		return err
	}
	return NotFound(what, key)
}

// NotFound says that no record of some kind, such as "open job", has the key.
func NotFound(what string, key int64) error {
	return fault.New(fault.NotFound, "there is no %s %d", what, key)
}

// IsUnloadable reports whether err says that an instance is damaged, as far as this
// node can tell. A newer node, or one with other limits, may be able to run it.
func IsUnloadable(err error) bool { return errors.Is(err, interpreter.ErrCorrupt) }

// IsOutOfReach reports whether loading the instance of a wait's record failed because
// the instance is damaged or missing. Work on several instances passes such a one over.
func IsOutOfReach(err error) bool { return IsUnloadable(err) || errors.Is(err, fault.NotFound) }

// RetryStep hides the code of an error that arose after the step was changed, so
// that it does not pass for a refusal. What was read has most likely changed
// meanwhile, and the step is made again.
func RetryStep(err error) error {
	if err != nil && IsRefusal(err) {
		return errors.Join(interpreter.ErrStale, errors.New(err.Error()))
	}
	return err
}

// DrainingError refuses new work on a node that drains.
func DrainingError() error {
	return fault.New(fault.Draining, "this node is draining and takes no new work; use another")
}
