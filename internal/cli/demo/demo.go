// Package demo gives a new server something to show: orders that move, a task to
// do, an incident to mend, and a resource that has started a workflow.
package demo

import (
	"context"
	"embed"
	"log/slog"

	"github.com/mortise-engine/mortise"
)

// The examples are programs, which cannot be imported, so their files are copied here.
//
//go:generate cp ../../../examples/order/order.bpmn ../../../examples/publishing/publishing.bpmn ../../../examples/publishing/article.json .
//go:embed *.bpmn article.json
var files embed.FS

// Start deploys the examples to the default tenant, and works their jobs until the
// engine drains. It adds the sample data only where there is none yet.
func Start(ctx context.Context, engine *mortise.Engine, logger *slog.Logger) error {
	tenant := engine.Tenant("")
	// The demo starts instances, so it needs its models even if somebody retracted them.
	if _, err := tenant.DeployFS(mortise.WithRollback(ctx), files); err != nil {
		return err
	}
	if err := addArticles(ctx, tenant.Resources()); err != nil {
		return err
	}
	s := &shop{tenant: tenant, closing: engine.Draining(), logger: logger}
	if err := s.open(ctx); err != nil {
		return err
	}
	logger.Info("the demo is deployed", "processes", "order, publishing", "tenant", tenant.Name())
	return nil
}
