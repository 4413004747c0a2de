package commit

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/store"
)

// IsContention reports whether a lent transaction failed because of another writer, so
// that it may succeed if it is run again from its start.
func IsContention(err error) bool {
	return errors.Is(err, store.ErrBusy) || errors.Is(err, store.ErrContended) || store.IsConflict(err)
}
