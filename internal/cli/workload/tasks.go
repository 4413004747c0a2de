package workload

import (
	"context"
	_ "embed"
	"fmt"

	"github.com/mortise-engine/mortise"
)

//go:embed bench.bpmn
var tasksModel string

// threeTasks starts an instance without variables, and waits for its end.
type threeTasks struct{}

func prepareTasks(ctx context.Context, tenant *mortise.Tenant, slots int) error {
	if _, err := tenant.Deploy(ctx, mortise.Document{Name: "bench.bpmn", Data: []byte(tasksModel)}); err != nil {
		return err
	}
	nothing := func(context.Context, struct{}) (any, error) { return nil, nil }
	for _, jobType := range []string{"bench-first", "bench-second", "bench-third"} {
		if _, err := mortise.Handle(tenant, jobType, nothing, mortise.WithConcurrency(slots)); err != nil {
			return err
		}
	}
	return nil
}

func (threeTasks) runOne(ctx context.Context, tenant *mortise.Tenant) error {
	instance, err := tenant.Run(ctx, "bench", nil)
	if err == nil && instance.State != mortise.Completed {
		return fmt.Errorf("instance %s is %s", instance.Key, instance.State)
	}
	return err
}

// verify has nothing to add, since the process has one path and each caller saw its end.
func (threeTasks) verify(context.Context, *mortise.Tenant) error { return nil }
