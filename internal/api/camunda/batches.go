package camunda

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/list"
)

// BatchOperations are those that begin, steer and show the engine's bulk operations.
type BatchOperations struct {
	CancelInstances, DeleteInstances, ResolveIncidents Operation[BatchRequest, *CreatedBatch]
	MigrateInstances                                   Operation[MigrateBatchRequest, *CreatedBatch]
	ModifyInstances                                    Operation[ModifyBatchRequest, *CreatedBatch]
	ResolveIncidentsOf                                 Operation[mortise.Key, *CreatedBatch]

	Search                  Search[Batch]
	Get                     Get[Batch]
	SearchItems             Search[BatchItem]
	Cancel, Suspend, Resume Operation[mortise.Key, None]
}

func batchOperations(b *backend) BatchOperations {
	const viewer, operator = mortise.RoleViewer, mortise.RoleOperator
	return BatchOperations{
		CancelInstances:    operation(b, operator, "startOperation", cancelInstances),
		DeleteInstances:    operation(b, operator, "startOperation", deleteInstances),
		ResolveIncidents:   operation(b, operator, "startOperation", resolveIncidents),
		ResolveIncidentsOf: operation(b, operator, "startOperation", resolveIncidentsOf),
		MigrateInstances:   operation(b, operator, "startOperation", migrateInstances),
		ModifyInstances:    operation(b, operator, "startOperation", modifyInstances),

		Search:      operation(b, viewer, "", batches().search),
		Get:         operation(b, viewer, "", batches().get),
		SearchItems: operation(b, viewer, "", batchItems().search),
		Cancel:      command(b, operator, "stopOperation", steerBatch((*mortise.Tenant).StopOperation)),
		Suspend:     command(b, operator, "suspendOperation", steerBatch((*mortise.Tenant).SuspendOperation)),
		Resume:      command(b, operator, "resumeOperation", steerBatch((*mortise.Tenant).ResumeOperation)),
	}
}

func batchType(action string) string {
	return map[string]string{
		bulk.ActionCancel: "CANCEL_PROCESS_INSTANCE", bulk.ActionErase: "DELETE_PROCESS_INSTANCE", bulk.ActionRetry: "RESOLVE_INCIDENT",
		bulk.ActionMigrate: "MIGRATE_PROCESS_INSTANCE", bulk.ActionModify: "MODIFY_PROCESS_INSTANCE",
	}[action]
}

// Batch is a bulk operation.
type Batch struct {
	CreatedBatch
	State     string    `json:"state"`
	Started   time.Time `json:"startDate"`
	Ended     time.Time `json:"endDate,omitzero"`
	Actor     string    `json:"actorId,omitzero"`
	ActorType string    `json:"actorType,omitzero"`
	Total     int64     `json:"operationsTotalCount"`
	Failed    int64     `json:"operationsFailedCount"`
	Completed int64     `json:"operationsCompletedCount"`
	// Errors would be those of partitions. An instance's is in its item.
	Errors []None `json:"errors"`
}

func batches() records[Batch] {
	return recordsOf[Batch](collection{
		name: "batch-operations", keyField: "batchOperationKey", order: []SortBy{{Field: "startDate", Order: descending}}, unprojected: true,
		fields: map[string]fieldKind{
			"batchOperationKey": number, "operationType": text, "state": text, "startDate": moment, "endDate": moment, "actorId": text, "actorType": text,
		},
		states: []string{active, "SUSPENDED", completed, canceled, created, failed, "PARTIALLY_COMPLETED"},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachBatch(t, func(op *bulk.Operation) error {
				record := batchOf(op)
				return s.add(record, hiddenFields{"operationType": record.Type, "tenantId": tenantID(t)})
			})
		},
	})
}

func batchOf(op *bulk.Operation) *Batch {
	b := &Batch{
		CreatedBatch: CreatedBatch{Key: mortise.Key(op.Key), Type: batchType(op.Action)}, Started: timeOf(op.Created), Ended: timeOf(op.Ended),
		State: cmp.Or(map[string]string{bulk.Running: active}[op.State], upperSnakeCase(op.State)),
		Actor: op.Actor, Total: max(op.Total, op.Done+op.Failed), Failed: op.Failed, Completed: op.Done,
	}
	if b.State == completed { // so that the counts add up, a skipped instance is one that needed nothing
		b.Completed = b.Total - b.Failed
	}
	return b
}

func (s *scan) eachBatch(t *mortise.Tenant, visit func(*bulk.Operation) error) error {
	return s.eachKey("batchOperationKey", func(key mortise.Key) error {
		if key != 0 {
			op, err := bulk.Get(s.ctx, s.rows().Runner, t.Name(), int64(key))
			if err != nil {
				return err
			}
			return visit(op)
		}
		return s.allBatches(t, visit)
	})
}

func (c *call) allBatches(t *mortise.Tenant, visit func(*bulk.Operation) error) error {
	return all(func(p mortise.Paging) (page mortise.Page[*bulk.Operation], err error) {
		page.Items, page.Next, err = bulk.List(c.ctx, c.rows().Runner, t.Name(), list.Paging(p))
		return page, err
	}, visit)
}

// BatchItem is one instance of a [Batch].
type BatchItem struct {
	Batch     mortise.Key `json:"batchOperationKey"`
	Type      string      `json:"operationType"`
	Key       mortise.Key `json:"itemKey"`
	Instance  mortise.Key `json:"processInstanceKey"`
	Root      mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	State     string      `json:"state"`
	Processed time.Time   `json:"processedDate,omitzero"`
	Message   string      `json:"errorMessage,omitzero"`
}

func batchItems() records[BatchItem] {
	return recordsOf[BatchItem](collection{
		name: "batch-operation-items", keyField: "item", order: []SortBy{{Field: "batchOperationKey"}}, unprojected: true,
		fields: map[string]fieldKind{
			"batchOperationKey": number, "itemKey": number, "processInstanceKey": number, "state": text, "operationType": text, "processedDate": moment,
		},
		states: []string{active, completed, "SKIPPED", canceled, failed},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachBatch(t, func(op *bulk.Operation) error { return s.addItems(t, op) })
		},
	})
}

func (s *scan) addItems(t *mortise.Tenant, op *bulk.Operation) error {
	kind, states := batchType(op.Action), map[string]string{"": active, bulk.ItemDone: completed, bulk.ItemFailed: failed, bulk.ItemSkipped: "SKIPPED"}
	if op.Ended != 0 {
		states[""] = canceled
	}
	return bulk.EachItem(s.ctx, s.rows().Runner, op, func(item bulk.Item) error {
		return s.add(&BatchItem{
			Batch: mortise.Key(op.Key), Type: kind, Key: mortise.Key(item.Instance), Instance: mortise.Key(item.Instance), Root: mortise.Key(item.Root),
			State: states[item.Outcome], Processed: timeOf(item.Time), Message: item.Reason,
		}, hiddenFields{"item": fmt.Sprintf("%019d-%019d", op.Key, item.Instance), "tenantId": tenantID(t)})
	})
}

func (c *call) tenantOfBatch(key mortise.Key) (*mortise.Tenant, error) {
	return c.findTenant(key, func(t *mortise.Tenant) error {
		_, err := t.Operation(c.ctx, key)
		return err
	})
}

// steerBatch applies one of a tenant's commands to a batch.
func steerBatch(steer func(*mortise.Tenant, context.Context, mortise.Key) error) func(*call, mortise.Key) error {
	return func(c *call, key mortise.Key) error {
		t, err := c.tenantOfBatch(key)
		if err != nil {
			return err
		}
		return steer(t, c.ctx, key)
	}
}
