package bulk

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// A piece of an erasing operation only begins its erasures, and the next piece first finishes
// them. So after its last instance the operation has one more piece, with the cursor allBegun.
const allBegun = "end"

// endErasure looks for marks again, since another node may have made the last piece a moment ago.
func endErasure(s *step.Step, op *Operation) error {
	pending, err := erase.IsPending(s.Ctx, s.Batch, s.Tenant, op.Key)
	if err == nil && !pending {
		end(s, op, step.Completed)
		operations.Replace(s.Batch, op)
	}
	return err
}

// Cleanup erases the reasons why operations failed on an instance, which may quote its values.
func Cleanup() step.Cleanup {
	return step.Cleanup{Kinds: []*store.Kind{operations.Kind}, Erase: eraseReasons}
}

func eraseReasons(ctx context.Context, r *step.Runner, tenant string, instances []int64) error {
	q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Set("failed")}, Order: store.Asc("key")}
	for cursor := ""; ; {
		found, next, err := operations.Page(ctx, r.Conn, q, 0, cursor)
		for _, op := range found {
			if err != nil || !op.eraseReasons(instances) {
				continue
			}
			err = r.Submit(ctx, tenant, op.Key, func(s *step.Step) error {
				return step.Rewrite(s, operations, op.Key, func(op *Operation) { op.eraseReasons(instances) })
			})
		}
		cursor = next
		if err != nil || next == "" {
			return err
		}
	}
}

func (o *Operation) eraseReasons(instances []int64) (changed bool) {
	const erased = "the reason was erased with the instance"
	failures, skips := o.Reasons()
	for i, f := range failures {
		if f.Message != erased && slices.Contains(instances, f.Instance) {
			failures[i].Message, changed = erased, true
		}
	}
	o.Failures, _ = json.Marshal(slices.Concat(failures, skips)) // texts and numbers always encode
	return changed
}
