package enginetest

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
)

// VirtualEngine is a public engine together with the means to move its clock.
type VirtualEngine struct {
	*mortise.Engine
	*engine.Virtual
}

// NewVirtualEngine starts an engine on clock.
func NewVirtualEngine(ctx context.Context, store mortise.Store, clock *engine.VirtualClock, options ...mortise.Option) (*VirtualEngine, error) {
	virtual := &engine.Virtual{VirtualClock: clock}
	public, err := mortise.New(ctx, store, append([]mortise.Option{virtual.Attach}, options...)...)
	if err != nil {
		return nil, err
	}
	return &VirtualEngine{public, virtual}, nil
}
