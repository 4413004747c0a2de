package incidents

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// List lists open incidents, oldest first.
func List(ctx context.Context, r *step.Runner, tenant string, by list.PlaceFilter, code string, p list.Paging) ([]*Incident, string, error) {
	return list.Page(ctx, list.ByPlace(r, tenant, by).Text("code", code), Records, store.Asc("arrival", "key"), p)
}
