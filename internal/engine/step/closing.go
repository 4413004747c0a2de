package step

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxReadAhead bounds the keys of one query.
const maxReadAhead = 500

// ReadClosing returns the record of a wait that is being closed, or nil. If many waits are
// withdrawn in a row, one query reads all their records. The table's key is in the column "key".
func ReadClosing[T any](s *Step, in *Instance, table *store.Table[T], w interpreter.Wait, keyOf func(*T) int64) (*T, error) {
	key := in.KeyOf(w.ID)
	if _, asked := s.readAhead[key]; !asked {
		var keys []int64
		for _, effect := range s.effects {
			if c, ok := effect.(interpreter.Closed); ok && c.Withdrawn && c.Wait.Kind == w.Kind && len(keys) < maxReadAhead {
				keys = append(keys, in.KeyOf(c.Wait.ID))
			}
		}
		if len(keys) > 2 {
			records, err := table.Find(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.In("key", keys...)}})
			if err != nil {
				return nil, err
			}
			if s.readAhead == nil {
				s.readAhead = map[int64]any{}
			}
			for _, k := range keys {
				s.readAhead[k] = nil
			}
			for _, rec := range records {
				s.readAhead[keyOf(rec)] = rec
			}
		}
	}
	if rec, ok := s.readAhead[key].(*T); ok {
		return rec, nil
	}
	return table.Get(s.Ctx, s.Batch, s.Tenant, key)
}
