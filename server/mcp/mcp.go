// Package mcp serves an engine to AI assistants, by the Model Context Protocol. It is a package
// of its own so that only the programs that want this link the protocol's SDK.
package mcp

import (
	"cmp"
	"log/slog"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/mcp"
)

// The patterns under which to serve [Handler]. The first is for the default tenant.
const (
	Pattern       = "/mcp"
	TenantPattern = "/mcp/{tenant}"
)

// Handler offers the processes that opt in as tools, and tools that search instances, read
// incidents and check a model. Mount it with server.WithHandler, whose server says who the
// caller is; anywhere else it refuses every request. A nil logger means slog.Default().
func Handler(engine *mortise.Engine, logger *slog.Logger) http.Handler {
	return mcp.New(engine, cmp.Or(logger, slog.Default()))
}
