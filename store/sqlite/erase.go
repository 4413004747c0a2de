package sqlite

import (
	"context"
	"time"
)

// secureDelete has SQLite overwrite what it deletes with zeros. It must always be on, because
// each earlier state of a record that is erased later was deleted once too.
const secureDelete = "secure_delete(ON)"

// emptyLogWait is how long all writers may wait for the readers to leave the log.
const emptyLogWait = 200 * time.Millisecond

// EmptyLog implements store.LogKeeper.
func (f *file) EmptyLog(ctx context.Context) error {
	w := f.writer
	if err := w.acquire(ctx, time.Now().Add(lockWait)); err != nil {
		return f.explainWait(err)
	}
	defer w.release()
	return f.explainWait(w.checkpoint(ctx, emptyLogWait))
}
