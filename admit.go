package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/limits"
)

// withModels runs call once the node has the memory to read the documents.
func withModels[T any](ctx context.Context, t *Tenant, call func() (T, error), documents ...[]byte) (T, error) {
	size := 0
	for _, xml := range documents {
		size += limits.ModelSize(xml)
	}
	return withMemory(ctx, t, size, call)
}

// withMemory runs call once the node has so many bytes for it. That is a generous estimate,
// so a call that seems to need more than one piece of work can have runs alone.
func withMemory[T any](ctx context.Context, t *Tenant, bytes int, call func() (T, error)) (result T, err error) {
	held, err := t.runner().AdmitBytes(ctx, t.name, min(bytes, t.engine.settings.Limits.Memory().OnePiece))
	if err != nil {
		return result, err
	}
	defer held.Close()
	return call()
}
