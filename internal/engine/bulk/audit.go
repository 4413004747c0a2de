package bulk

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/audit"
)

// Starter is who started an operation.
type Starter struct {
	// Actor is as a history names them.
	Actor string `store:"actor"`
	// Audited is their name in the audit trail, or empty if the start is not in it.
	Audited string `store:"audited"`
}

// AuditName implements audit.Named.
func (op *Operation) AuditName() string { return strconv.FormatInt(op.Key, 10) }

// AuditDetail implements audit.Detailed, as in "cancel 12 instances chosen by process order".
func (op *Operation) AuditDetail() string {
	text := fmt.Sprintf("%s %d instances", op.Action, op.Total)
	if op.Total == 1 {
		text = op.Action + " 1 instance"
	}
	var req struct {
		Filter     map[string]json.RawMessage
		Where      json.RawMessage
		Named      bool
		Compensate bool
		Migration  struct{ Definition int64 }
	}
	_ = json.Unmarshal(op.Request, &req) // it was encoded in this step
	var by []string
	if req.Named {
		by = append(by, "key")
	}
	for _, field := range slices.Sorted(maps.Keys(req.Filter)) {
		switch field {
		case "process", "version", "state", "element", "parent", "startedAfter", "startedBefore":
			by = append(by, field+" "+strings.Trim(string(req.Filter[field]), `"`))
		default: // the trail is never erased, so it must not quote a user's value
			by = append(by, field)
		}
	}
	if len(req.Where) > 0 && string(req.Where) != "null" {
		by = append(by, "a query")
	}
	if req.Compensate {
		text += " with compensation,"
	}
	if req.Migration.Definition != 0 {
		text += fmt.Sprintf(" to definition %d,", req.Migration.Definition)
	}
	if len(by) > 0 {
		text += " chosen by " + strings.Join(by, ", ")
	}
	return strings.TrimSuffix(text, ",")
}

// outcome is an operation at its end, for the audit trail.
type outcome struct{ *Operation }

func (o outcome) AuditDetail() string {
	return fmt.Sprintf("%s %s: %d done and %d failed, of %d", o.Action, o.State, o.Done, o.Failed, o.Total)
}

// auditEnd adds how an operation has ended to the trail, if its start is there.
func auditEnd(s *step.Step, op *Operation) {
	if op.Audited != "" {
		audit.Record(audit.With(s.Ctx, audit.Act{Actor: op.Audited, Action: "operationEnded"}), s.Batch, s.Tenant, outcome{op})
	}
}
