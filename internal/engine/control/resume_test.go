package control_test

import (
	"context"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

type pausable interface {
	Pause(ctx context.Context, reason, by string) error
	Resume(ctx context.Context) error
	ResumeIf(ctx context.Context, seen mortise.Pause) error
}

func TestAResumeEndsOnlyThePauseThatWasSeen(t *testing.T) {
	for name, scopeOf := range map[string]func(*Node) pausable{
		"cluster": func(n *Node) pausable { return n.Engine },
		"tenant":  func(n *Node) pausable { return n.Tenant },
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				ctx, scope, other := t.Context(), scopeOf(n), n.Node(engine.Manual)
				pause := func(reason string) mortise.Pause {
					OK(t, scope.Resume(ctx))
					OK(t, scope.Pause(ctx, reason, "ops"))
					return mortise.Pause{Reason: reason, By: "ops", Since: n.Clock.Now()}
				}
				paused := func() bool {
					s := Must(n.Engine.Status(ctx))(t)
					return s.Paused || len(s.PausedTenants) > 0
				}
				first := pause("upgrade")
				late := other.Stall("control", func() error { return scopeOf(other).ResumeIf(ctx, first) })
				second := pause("bad import")
				Refused(t, late(), mortise.ErrPreconditionFailed)

				n.Advance(time.Second)
				third := pause("bad import")
				Refused(t, scope.ResumeIf(ctx, second), mortise.ErrPreconditionFailed)
				Equal(t, paused(), true)
				OK(t, scope.ResumeIf(ctx, third))
				Equal(t, paused(), false)
				Refused(t, scope.ResumeIf(ctx, third), mortise.ErrPreconditionFailed)
			})
		})
	}
}
