package step

import "github.com/mortise-engine/mortise/internal/store"

// IsActive reports whether an instance is stored and has not ended, even if it is damaged.
// The commit does not verify it, but an instance that has ended stays so.
func (s *Step) IsActive(key int64) (bool, error) {
	if in := s.loaded(key); in != nil && !in.Unverified {
		return in.State == Active, nil
	}
	rec, err := Records.First(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("key", key)}, Omit: LargeColumns()})
	return rec != nil && rec.State == Active, err
}
