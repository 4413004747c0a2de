// Package settings holds what an engine's options set. It is apart from the root
// package so that the project's own tools can set more than users can.
package settings

import (
	"log/slog"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/runtime"
)

// Settings configures an engine.
type Settings struct {
	Limits    limits.Limits
	Logger    *slog.Logger
	Now       func() time.Time
	Rand      func() uint64
	Retention runtime.Retention
	// Tracer is nil if handlers get no spans.
	Tracer trace.Tracer
	// KeepAudit is the retention of the audit trail.
	KeepAudit time.Duration
	// SecretKeys encrypt secrets.
	SecretKeys [][]byte
	// Manual starts no background work, so that a run can be repeated exactly.
	Manual bool
	// Confine, if set, is the only tenant whose timers and events the engine attends to.
	Confine string
	// Inspect, if set, is handed the engine's runtime.
	Inspect func(*runtime.Runtime)
}
