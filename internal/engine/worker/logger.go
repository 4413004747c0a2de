package worker

import (
	"context"
	"log/slog"
)

// Logger returns that of the pool which made a handler's context.
func Logger(ctx context.Context) *slog.Logger {
	if logger, ok := ctx.Value(loggerKey{}).(*slog.Logger); ok {
		return logger
	}
	return slog.Default()
}
