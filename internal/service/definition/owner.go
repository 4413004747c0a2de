package definition

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// OwnerOf returns the tenant that has the version with a key, or "".
func (s *Service) OwnerOf(ctx context.Context, key int64) (string, error) {
	p, err := pins.First(ctx, s.conn, store.Query{AllTenants: true, Where: []store.Cond{store.Eq("key", key)}})
	if p == nil {
		return "", err
	}
	return p.Tenant, nil
}
