package eventlog

import (
	"context"
	"iter"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Filter selects events. Zero values select all.
type Filter struct {
	After int64
	// Kind is one kind, or the part of some kinds before the dot.
	Kind, Type, ID string
	NewestFirst    bool
}

func (f Filter) query(tenant string) store.Query {
	q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Gt("position", f.After)}, Order: store.Asc("position")}
	if f.NewestFirst {
		q.Order = store.Desc("position")
	}
	if f.Kind != "" {
		q.Where = append(q.Where, store.Or(store.Eq("kind", f.Kind), store.HasPrefix("kind", f.Kind+".")))
	}
	if f.Type != "" {
		q.Where = append(q.Where, store.Eq("type", f.Type))
	}
	if f.ID != "" {
		q.Where = append(q.Where, store.Set("id"), store.Eq("id", f.ID))
	}
	return q
}

// Check refuses a filter that can match nothing.
func (f Filter) Check() error {
	if f.After < 0 {
		return fault.New(fault.InvalidRequest, "the position is %d, and cannot be negative", f.After)
	}
	kinds := []string{KindSaved, KindActivated, KindDeactivated, KindArchived, KindDeleted, KindRestored, KindTransitioned, KindSignal, KindMessage}
	for _, kind := range kinds {
		if f.Kind == "" || strings.HasPrefix(kind+".", f.Kind+".") {
			return nil
		}
	}
	return fault.New(fault.InvalidRequest, "%.80q is not a kind of event; use resource, or one of %s", f.Kind, strings.Join(kinds, ", "))
}

// List returns one page of a tenant's events.
func List(ctx context.Context, r store.Reader, tenant string, f Filter, limit int, cursor string) ([]*Event, string, error) {
	return events.Page(ctx, r, f.query(tenant), limit, cursor)
}

// Get returns the event at a position.
func Get(ctx context.Context, r store.Reader, tenant string, position int64) (*Event, error) {
	e, err := events.Get(ctx, r, tenant, position)
	if e == nil && err == nil {
		err = fault.New(fault.NotFound, "the log has no event at position %d", position)
	}
	return e, err
}

// Oldest returns when the first undelivered event was written, or the zero time.
func (b Backlog) Oldest(ctx context.Context, r store.Reader, tenant string) (time.Time, error) {
	if b.Depth() <= 0 {
		return time.Time{}, nil
	}
	q := Filter{After: b.Delivered}.query(tenant)
	q.Omit = []string{"data"}
	e, err := events.First(ctx, r, q)
	if e == nil {
		return time.Time{}, err
	}
	return time.UnixMilli(e.Time).UTC(), nil
}

const (
	followPage = 64
	// followPoll is how often a follower looks for events whose notification was lost.
	followPoll = time.Second
)

// Follow yields the events that f selects, in order, and waits for more. It ends
// with an error: that of ctx or the store, or fault.Draining once stop is closed.
func Follow(ctx context.Context, db store.DB, tenant string, f Filter, stop <-chan struct{}) iter.Seq2[*Event, error] {
	return func(yield func(*Event, error) bool) {
		woken, unwatch := db.Watch(Topic + tenant)
		defer unwatch()
		poll := time.NewTicker(followPoll)
		defer poll.Stop()
		for f := f; ; {
			page, reached, err := f.next(ctx, db, tenant)
			for _, e := range page {
				if !yield(e, nil) {
					return
				}
			}
			f.After = reached
			if err == nil && len(page) < followPage {
				select {
				case <-woken:
				case <-poll.C:
				case <-ctx.Done():
				case <-stop:
				}
			}
			select {
			case <-ctx.Done():
				err = ctx.Err()
			case <-stop:
				err = fault.New(fault.Draining, "this node is draining; follow the log from position %d on another", f.After)
			default:
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// next returns a page, and the position up to which the log has then been seen,
// so that a follower passes over the events that it does not want only once.
func (f Filter) next(ctx context.Context, r store.Reader, tenant string) (page []*Event, reached int64, err error) {
	head, err := store.Head(ctx, r, tenant)
	if err != nil || head <= f.After {
		return nil, f.After, err
	}
	q := f.query(tenant)
	q.Where, q.Limit = append(q.Where, store.Le("position", head)), followPage
	page, err = events.Find(ctx, r, q)
	if len(page) == followPage {
		head = page[followPage-1].Position
	}
	return page, head, err
}
