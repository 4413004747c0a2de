package store

import "github.com/mortise-engine/mortise/internal/fault"

// IsRefusal reports whether err says that a call was wrong and so had no effect, and not that
// the store failed or another writer was in the way.
func IsRefusal(err error) bool {
	switch fault.CodeOf(err) {
	case fault.Internal, fault.StoreUnavailable, fault.CommitUnknown, fault.Damaged:
		return false
	}
	return !IsConflict(err)
}
