package mortise

import (
	"time"

	"github.com/mortise-engine/mortise/internal/engine/retention"
)

// Retention says how long finished things are kept. Zero means for ever.
type Retention struct {
	// Instances counts from an instance's end, and takes its history with it. It
	// also applies to operations that have ended.
	Instances time.Duration
	// History applies to active instances too. An instance always keeps its newest
	// entries, about a kilobyte of them.
	History time.Duration
	// Events applies to delivered events. One that a suspended instance or an
	// incident may still need is kept, with all that follow it.
	Events time.Duration
	// Audit applies to the entries of the audit trail.
	Audit time.Duration
}

// WithRetention has the engine delete what is older than r allows, in small
// batches and in every tenant. By default it deletes nothing.
func WithRetention(r Retention) Option {
	return func(s *engineConfig) {
		s.Retention = retention.Periods{Instances: r.Instances, History: r.History, Events: r.Events}
		s.KeepAudit = r.Audit
	}
}
