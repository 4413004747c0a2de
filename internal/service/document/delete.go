package document

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// chunksPerCommit bounds what one commit deletes, and documentsPerSweep one turn of the sweeper.
const (
	chunksPerCommit   = 16
	documentsPerSweep = 100
)

// Withdraw makes a document unreadable, and leaves its content to [Sweep] or [Discard].
func (d *Document) Withdraw(b *store.Batch) {
	d.Hash, d.Instance, d.Expires = "", 0, 1
	d.Save(b)
}

// WithdrawAttached withdraws a piece of the documents of some instances, and reports whether that was all of them.
func WithdrawAttached(ctx context.Context, b *store.Batch, tenant string, instances []int64) (all bool, err error) {
	q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Set("instance"), store.In("instance", instances...)}, Limit: store.PurgePiece + 1}
	found, err := documents.Find(ctx, b, q)
	for _, d := range found {
		d.Withdraw(b)
	}
	return len(found) < q.Limit, err
}

// Discard deletes a document that was never saved, or has been withdrawn. It leaves one that can
// be read, as after a commit whose outcome was not learned. If it fails, [Sweep] does the rest.
func Discard(ctx context.Context, c store.Conn, d *Document) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	stored, _ := documents.Get(ctx, c, d.Tenant, d.ID)
	if stored != nil && stored.Hash == "" {
		_ = remove(ctx, c, stored)
	}
}

// Sweep deletes some documents that have expired, in any tenant, and reports whether there may be more.
func Sweep(ctx context.Context, c store.Conn, now time.Time) (more bool, err error) {
	found, err := documents.Find(ctx, c, store.Query{
		AllTenants: true, Where: []store.Cond{store.Set("expires"), store.Le("expires", now.UnixMilli())}, Limit: documentsPerSweep,
	})
	for _, d := range found {
		// A conflict means that the document was attached meanwhile, or that another node deletes it.
		if failed := remove(ctx, c, d); !store.IsConflict(failed) {
			err = cmp.Or(err, failed)
		}
	}
	return len(found) == documentsPerSweep, err
}

func remove(ctx context.Context, c store.Conn, d *Document) error {
	b := c.Begin()
	d.Withdraw(b)
	if err := c.Commit(ctx, b); err != nil {
		return err
	}
	q := store.Query{Where: []store.Cond{store.Tenant(d.Tenant), store.Eq("document", d.ID)}, Omit: []string{"data"}, Limit: chunksPerCommit}
	for {
		found, err := chunks.Find(ctx, c, q)
		if err != nil {
			return err
		}
		b := c.Begin()
		for _, piece := range found {
			chunks.Remove(b, d.Tenant, d.ID, piece.Number)
		}
		if len(found) < q.Limit {
			documents.Remove(b, d.Tenant, d.ID)
			return c.Commit(ctx, b)
		}
		if err := c.Commit(ctx, b); err != nil {
			return err
		}
	}
}
