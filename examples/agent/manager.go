package main

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
)

// approveUntilTheEnd plays the manager, who would find these tasks in Studio's inbox, perhaps days later.
// It returns once the instance has ended, or has an incident.
func approveUntilTheEnd(ctx context.Context, shop *mortise.Tenant, key mortise.Key) *mortise.Instance {
	for ; ; time.Sleep(20 * time.Millisecond) {
		for _, task := range must(shop.Tasks(ctx, mortise.TaskFilter{Instance: key}, mortise.Paging{})).Items {
			check(shop.CompleteTask(ctx, task.Key, map[string]any{"approved": true}))
		}
		if instance := must(shop.Instance(ctx, key)); instance.State != mortise.Active || len(instance.Incidents) > 0 {
			return instance
		}
	}
}
