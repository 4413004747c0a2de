package tasks

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/form"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// LimitVariables returns the variables that read gives for a key. For a clerk, the key must
// be that of a task which they may see, and they get only those that its form reads.
func LimitVariables(ctx context.Context, r *step.Runner, tenant string, key int64, read func() ([]byte, error)) ([]byte, error) {
	if !auth.PersonOf(ctx).IsClerk() {
		return read()
	}
	if _, err := Get(ctx, r, tenant, key); err != nil {
		return nil, err
	}
	found, err := FormOf(ctx, r, tenant, key)
	if errors.Is(err, fault.NotFound) {
		return []byte("{}"), nil
	}
	if err != nil {
		return nil, err
	}
	parsed, err := form.Parse(found.Schema)
	if err != nil {
		return nil, err
	}
	data, err := read()
	if err != nil {
		return nil, err
	}
	var all map[string]json.RawMessage
	if err := json.Unmarshal(data, &all); err != nil {
		return nil, err
	}
	maps.DeleteFunc(all, func(name string, _ json.RawMessage) bool { return !slices.Contains(parsed.Reads(), name) })
	return json.Marshal(all)
}
