package definition

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Retracted returns the highest version that a retracted process has published, and
// when it was retracted. It returns nil for any other process, or if that version cannot run.
func (s *Service) Retracted(ctx context.Context, r store.Reader, tenant, id string) (_ *Compiled, since time.Time, err error) {
	n := name{tenant, id, Process}
	rel, err := n.release(ctx, r)
	if err != nil || rel.Version != 0 || rel.Since == 0 {
		return nil, since, err
	}
	v, err := rows.First(ctx, r, store.Query{Where: n.where(store.Eq("sealed", true)), Order: store.Desc("version")})
	if v == nil {
		return nil, since, err
	}
	model, err := s.compile(v)
	if errors.Is(err, fault.ModelInvalid) {
		return nil, since, nil
	}
	return model, time.UnixMilli(rel.Since), err
}
