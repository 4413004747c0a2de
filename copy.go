package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

// CopyProgress says how far a [Copy] is.
type CopyProgress struct {
	// Stage is "copying", then "verifying" the target, then "rechecking" the source.
	Stage string
	Table string
	// Done counts the records of all tables, and starts anew in each stage.
	Done, Total int64
}

// Copy gives an empty store all that the engine keeps in another, of any kind and
// in every tenant, and returns the number of records. Instances go on in the target
// where they were. Your own tables and columns are not copied.
//
// Both stores must be freshly opened, with no engine on them in any process. The
// source is only read; if it changes meanwhile, the error is [ErrConflict]. No
// engine starts on the target until it has been verified, and a copy that did not
// finish can be run again. Progress may be nil.
func Copy(ctx context.Context, from, to Store, progress func(CopyProgress)) (records int64, err error) {
	return upgrade.Copy(ctx, commit.Unwrap(from), commit.Unwrap(to), schema(), func(p upgrade.Progress) {
		if progress != nil {
			progress(CopyProgress(p))
		}
	})
}
