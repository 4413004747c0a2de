package incidents

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// RaisedIn selects the incidents, open or ended, that were raised from since on and before until.
// A zero time leaves that side open.
func RaisedIn(since, until time.Time) (conds []store.Cond) {
	if !since.IsZero() {
		conds = append(conds, store.Ge("created", since.UnixMilli()))
	}
	if !until.IsZero() {
		conds = append(conds, store.Lt("created", until.UnixMilli()))
	}
	return conds
}

// List lists open incidents, oldest first.
func List(ctx context.Context, r *step.Runner, tenant string, by list.PlaceFilter, code string, p list.Paging, more ...store.Cond) ([]*Incident, string, error) {
	return list.Page(ctx, list.ByPlace(r, tenant, by).Text("code", code).When(true, more...), Records, store.Asc("arrival", "key"), p)
}
