package eventlog

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// MaxDepth bounds a chain of events that cause each other.
const MaxDepth = 64

// CausationLimit is the code of the incident for an event deeper than MaxDepth.
const CausationLimit fault.Code = "causation-limit"

// Cursor says how far a tenant's log has been delivered. It moves in the same
// commit as the steps that the events cause.
type Cursor struct {
	store.Meta `store:",partition"`
	// Position is that of the last event that is delivered in full.
	Position int64 `store:"position"`
	// Stage and After say how far the next event has got, if it has too many
	// receivers for one commit.
	Stage int   `store:"stage"`
	After int64 `store:"after_key"`
}

var cursors = store.Declare[Cursor]("cursors", store.On(store.PartitionColumn))

// ReadCursor returns a tenant's cursor, which starts at 0.
func ReadCursor(ctx context.Context, r store.Reader, tenant string) (*Cursor, error) {
	c, err := cursors.Get(ctx, r, tenant)
	if c == nil && err == nil {
		c = &Cursor{Meta: store.Meta{Tenant: tenant}}
	}
	return c, err
}

// Save stores c if nobody has moved it since it was read.
func (c *Cursor) Save(b *store.Batch) { cursors.Save(b, c) }

// After returns up to limit events that follow a position, in order.
func After(ctx context.Context, r store.Reader, tenant string, position int64, limit int) ([]*Event, error) {
	return events.Find(ctx, r, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Gt("position", position)},
		Order: store.Asc("position"),
		Limit: limit,
	})
}

// maxBytes bounds the data that Next reads, beyond the first event's.
const maxBytes = 4 << 20

// Next is After, with fewer events if they are large. It reports whether the log
// had no others.
func Next(ctx context.Context, r store.Reader, tenant string, position int64, limit int) (next []*Event, all bool, err error) {
	heads, err := events.Find(ctx, r, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Gt("position", position)},
		Order: store.Asc("position"),
		Omit:  []string{"data"},
		Limit: limit,
	})
	n, size := 0, 0
	for ; n < len(heads) && (n == 0 || size+heads[n].Size <= maxBytes); n++ {
		size += heads[n].Size
	}
	next = heads[:n]
	if size > 0 {
		next, err = After(ctx, r, tenant, position, n)
	}
	return next, n == len(heads) && n < limit, err
}

// Backlog is how far delivery lags in one tenant.
type Backlog struct {
	Head, Delivered int64
}

// Depth is the number of events that wait.
func (b Backlog) Depth() int64 { return b.Head - b.Delivered }

// ReadBacklog returns a tenant's backlog.
func ReadBacklog(ctx context.Context, r store.Reader, tenant string) (Backlog, error) {
	// The cursor comes first, so that it is never beyond the head.
	cursor, err := ReadCursor(ctx, r, tenant)
	if err != nil {
		return Backlog{}, err
	}
	head, err := store.Head(ctx, r, tenant)
	return Backlog{Head: head, Delivered: cursor.Position}, err
}

// Backlogs returns the backlog of every tenant in a share that has a log.
func Backlogs(ctx context.Context, r store.Reader, share store.Share) (map[string]Backlog, error) {
	all, err := cursors.Find(ctx, r, store.Query{AllTenants: true, Where: []store.Cond{share.Cond()}})
	if err != nil {
		return nil, err
	}
	heads, err := store.Heads(ctx, r, share)
	backlogs := make(map[string]Backlog, len(heads))
	for tenant, head := range heads {
		backlogs[tenant] = Backlog{Head: head}
	}
	for _, c := range all {
		backlogs[c.Tenant] = Backlog{Head: heads[c.Tenant], Delivered: c.Position}
	}
	return backlogs, err
}

// Origin says who writes an event.
type Origin struct {
	// Instance is 0 for a write from outside.
	Instance int64
	// Depth is 0, or one more than that of the event which caused the step.
	Depth int
}

// Admit refuses an event before anything is stored: one too deep in its chain of
// causes, or one past the tenant's backlog limit. Instances get twice the limit,
// so that work under way can finish while outside writers are held back. Writers
// that race may pass the limit by one event each.
func (o Origin) Admit(ctx context.Context, r store.Reader, tenant string, limit int) error {
	if o.Depth > MaxDepth {
		return fault.New(CausationLimit, "this would be event %d in a chain of events that cause each other, and the limit is %d; look for a process that reacts to its own writes", o.Depth, MaxDepth)
	}
	if o.Instance != 0 {
		limit *= 2
	}
	backlog, err := ReadBacklog(ctx, r, tenant)
	if err == nil && backlog.Depth() >= int64(limit) {
		return fault.New(fault.BacklogFull, "tenant %q has %d undelivered events; try again when delivery has caught up", tenant, backlog.Depth())
	}
	return err
}
