package definition

import (
	"bytes"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// historyPage is how many documents are in memory while a history is searched.
const historyPage = 16

type rollbackKey struct{}

// WithRollback returns a context in which Deploy also publishes bytes that an
// earlier version has.
func WithRollback(ctx context.Context) context.Context {
	return context.WithValue(ctx, rollbackKey{}, true)
}

// MayRollBack reports whether ctx comes from WithRollback.
func MayRollBack(ctx context.Context) bool { return ctx.Value(rollbackKey{}) != nil }

// choice is which stored version stands for one definition of a deployment.
type choice struct {
	deployable
	change *change
	// version is nil if a new one is needed.
	version *row
	// skipped says that version was published once, and will not be again.
	skipped bool
}

// choose looks for a version that has d's bytes.
func (s *Service) choose(ctx context.Context, b *store.Batch, tenant string, d deployable) (*choice, error) {
	c, err := s.changeOrCreate(ctx, b, name{tenant, d.id, d.kind})
	if err != nil {
		return nil, err
	}
	published, err := c.published(ctx)
	if err != nil {
		return nil, err
	}
	ch := &choice{deployable: d, change: c}
	if published != nil && bytes.Equal(published.Document, d.Data) {
		ch.version = published
		return ch, nil
	}
	if !MayRollBack(ctx) && !c.isNew {
		same, err := ch.sameBytes(ctx)
		if err != nil {
			return nil, err
		}
		if len(same) > 0 {
			// It is published if another node has just deployed these bytes.
			ch.version, ch.skipped = same[0], !same[0].Published
			return ch, nil
		}
	}
	if c.latest != nil && bytes.Equal(c.latest.Document, d.Data) {
		ch.version = c.latest
	}
	return ch, nil
}

// sameBytes returns the versions that have the bytes and are no drafts, newest first.
func (ch *choice) sameBytes(ctx context.Context) ([]*row, error) {
	var same []*row
	q := store.Query{Where: ch.change.where(store.Eq("sealed", true)), Order: store.Desc("version")}
	for cursor := ""; ; {
		page, next, err := rows.Page(ctx, ch.change.b, q, historyPage, cursor)
		if err != nil {
			return nil, err
		}
		for _, v := range page {
			if bytes.Equal(v.Document, ch.Data) {
				same = append(same, v)
			}
		}
		cursor = next
		if cursor == "" {
			return same, nil
		}
	}
}

// publishes reports whether the choice changes what is published.
func (ch *choice) publishes() bool {
	return ch.version == nil || !ch.version.Published && !ch.skipped
}

// rebind gives up the reuse of each process that is bound to its deployment,
// unless that deployment holds just the versions that this one would. Otherwise
// a decision's new version would be deployed beside a process that never calls it.
//
// But binding a process to the files of an old release again is a rollback too.
func rebind(ctx context.Context, all []*choice) error {
	nothingNew := !MayRollBack(ctx) && !slices.ContainsFunc(all, (*choice).publishes)
	someSkipped := slices.ContainsFunc(all, func(ch *choice) bool { return ch.skipped })
	for again := true; again; {
		again = false
		for _, ch := range all {
			if ch.version == nil || !ch.version.Sealed || !ch.bound || ch.skipped {
				continue
			}
			held, err := ch.heldBy(ctx, ch.version.Deployment)
			if err != nil {
				return err
			}
			if !slices.ContainsFunc(all, func(other *choice) bool { return other != ch && !held.has(other.version) }) {
				continue
			}
			if nothingNew {
				earlier, err := ch.deployedWith(ctx, all)
				if err != nil {
					return err
				}
				if earlier != nil {
					ch.version, ch.skipped = earlier, !earlier.Published
				}
				if earlier != nil || someSkipped {
					continue
				}
			}
			ch.version, again = nil, true
		}
	}
	return nil
}

// keySet holds the keys of a deployment's versions.
type keySet map[int64]bool

func (s keySet) has(v *row) bool { return v != nil && s[v.Key] }

func (ch *choice) heldBy(ctx context.Context, deployment int64) (keySet, error) {
	found, err := members.Find(ctx, ch.change.b, store.Query{Where: []store.Cond{store.Tenant(ch.change.tenant), store.Eq("deployment", deployment)}})
	held := keySet{}
	for _, m := range found {
		held[m.Key] = true
	}
	return held, err
}

// deployedWith returns a version with ch's bytes whose deployment had the bytes
// of all, or nil.
func (ch *choice) deployedWith(ctx context.Context, all []*choice) (*row, error) {
	candidates, err := ch.sameBytes(ctx)
	if err != nil {
		return nil, err
	}
	held := map[*row]keySet{}
	for _, v := range candidates {
		if held[v], err = ch.heldBy(ctx, v.Deployment); err != nil {
			return nil, err
		}
	}
	for _, other := range all {
		same, err := other.sameBytes(ctx)
		if err != nil {
			return nil, err
		}
		candidates = slices.DeleteFunc(candidates, func(v *row) bool { return !slices.ContainsFunc(same, held[v].has) })
		if len(candidates) == 0 {
			return nil, nil
		}
	}
	return candidates[0], nil
}
