package replay

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
)

// Backend is what functions need of an engine, which may be a remote one.
type Backend struct {
	Declare func(ctx context.Context, name string, d functions.Declaration) error
	Write   func(ctx context.Context, tenant string, job int64, w *functions.Write) (*functions.Written, error)
	Now     func() time.Time
}

// Connector returns a host's backend.
type Connector func() Backend

// Host is satisfied by a type that embeds a [Connector], and by no type of a user's own.
type Host interface{ backend() Backend }

func (c Connector) backend() Backend { return c() }

// BackendOf returns a host's backend.
func BackendOf(host Host) Backend { return host.backend() }
