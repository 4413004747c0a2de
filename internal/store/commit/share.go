package commit

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// Nodes share the partitions with no leader. Each renews a lease, reads all leases, and
// takes the range that its place among the living ones gives it. While two nodes
// disagree, some work is tried twice or waits for the next round. Revisions still
// decide what commits.
const (
	leaseEvery = time.Second
	// leaseLapses is how long a lease may stay unchanged, by the reader's own clock.
	leaseLapses = 2500 * time.Millisecond
	leaseTopic  = "leases"
)

type leaseRecord struct {
	store.Meta
	Holder  int64 `store:"holder,key"`
	Renewed int64 `store:"renewed_ms"`
}

var leases = store.Declare[leaseRecord]("leases")

// leaseholder is one node's part in the sharing.
type leaseholder struct {
	db   *DB
	id   int64
	seen map[int64]sighting
}

// sighting is when a lease was first read at a revision.
type sighting struct {
	rev   int64
	since time.Time
}

// Share implements store.DB.
func (db *DB) Share(ctx context.Context, changed func(store.Share)) {
	h := &leaseholder{db: db, id: db.rev.Add(1)}
	defer h.leave()
	woken, stop := db.Watch(leaseTopic)
	defer stop()
	ticker := time.NewTicker(leaseEvery)
	defer ticker.Stop()
	for current := (store.Share{}); ; {
		share, err := h.round(ctx, time.Now())
		if err != nil && ctx.Err() == nil {
			db.logger().Debug("could not renew this node's lease", "error", err)
		}
		next := *cmp.Or(share, &current)
		next.Silent = db.Layout().Silent()
		if next != current {
			current = next
			changed(current)
			db.topics.receive("")
		}
		select {
		case <-ticker.C:
		case <-woken:
		case <-ctx.Done():
			return
		}
	}
}

// round renews the lease, and returns the node's share unless the leases cannot be read.
func (h *leaseholder) round(ctx context.Context, now time.Time) (*store.Share, error) {
	if err := h.db.beginCall(); err != nil {
		return nil, err
	}
	defer h.db.calls.Done()
	ctx, cancel := context.WithTimeout(ctx, leaseLapses)
	defer cancel()
	all, err := leases.Find(ctx, h.db, store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}})
	if err != nil {
		return nil, err
	}
	living, seen, listed := []int64{h.id}, map[int64]sighting{}, false
	writes := []*store.Write{h.db.put(leases.Kind, leases.Values(&leaseRecord{Holder: h.id, Renewed: now.UnixMilli()}))}
	for _, l := range all {
		last, known := h.seen[l.Holder]
		switch {
		case l.Holder == h.id:
			listed = true
			continue
		case !known && now.Sub(time.UnixMilli(l.Renewed)) > leaseLapses:
			// It may be left from a crash. If its node lives, the next round shows that.
			seen[l.Holder] = sighting{l.Rev, now.Add(-leaseLapses)}
			continue
		case last.rev != l.Rev:
			last = sighting{l.Rev, now}
		}
		seen[l.Holder] = last
		if silent := now.Sub(last.since); silent < leaseLapses {
			living = append(living, l.Holder)
		} else if silent > 4*leaseLapses {
			writes = append(writes, h.db.remove(leases.Kind, store.Cluster, l.Holder))
		}
	}
	h.seen = seen
	slices.Sort(living)
	place, n := int64(slices.Index(living, h.id)), int64(len(living))
	share := &store.Share{First: place * store.Partitions / n, End: (place + 1) * store.Partitions / n, Others: n - 1}
	if listed && len(all) == 1 { // a node that is alone writes nothing while it is idle
		return share, nil
	}
	slices.SortFunc(writes, store.ByKey)
	err = h.db.Apply(ctx, writes...)
	if err == nil && !listed {
		h.db.topics.publish([]string{leaseTopic})
	}
	return share, err
}

// leave hands the share over at once. If that fails, the lease lapses.
func (h *leaseholder) leave() {
	if h.db.beginCall() != nil {
		return
	}
	defer h.db.calls.Done()
	ctx, cancel := context.WithTimeout(context.Background(), leaseEvery)
	defer cancel()
	if h.db.Apply(ctx, h.db.remove(leases.Kind, store.Cluster, h.id)) == nil {
		h.db.topics.publish([]string{leaseTopic})
	}
}
