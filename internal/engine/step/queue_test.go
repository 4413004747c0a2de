package step_test

import (
	"context"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/step"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// waiting tells when its caller begins to wait.
type waiting struct {
	context.Context
	began func()
}

func (w waiting) Done() <-chan struct{} {
	w.began()
	return w.Context.Done()
}

func TestACallThatWaitsForItsInstanceHearsThatTheEngineHasClosed(t *testing.T) {
	var r *step.Runner
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, func(s *engine.Settings) {
		s.Inspect = func(e *engine.Engine) { r = e.Runner }
	})
	queued, second := make(chan struct{}), make(chan error, 1)
	OK(t, r.Submit(t.Context(), "default", 1, func(*step.Step) error {
		go func() {
			ctx := waiting{t.Context(), sync.OnceFunc(func() { close(queued) })}
			second <- r.Submit(ctx, "default", 1, func(s *step.Step) error { return s.Ctx.Err() })
		}()
		<-queued
		return n.Engine.Close()
	}))
	Refused(t, <-second, mortise.ErrStoreUnavailable)
}
