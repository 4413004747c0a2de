package camunda

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
)

// AuditOperations are those on the audit trail, which only an operator reads.
type AuditOperations struct {
	Search       Search[AuditLog]
	Get          Operation[string, *AuditLog]
	SearchOfTask Operation[KeyedSearch, *SearchResult[AuditLog]]
}

func auditOperations(b *backend) AuditOperations {
	return AuditOperations{
		Search:       operation(b, mortise.RoleOperator, "", auditLogs().search),
		Get:          operation(b, mortise.RoleOperator, "", getAuditLog),
		SearchOfTask: operation(b, mortise.RoleOperator, "", searchTaskAuditLogs),
	}
}

// AuditLog is an entry of the audit trail. The trail has no value for the fields of the type *None.
type AuditLog struct {
	Key         string    `json:"auditLogKey"`
	Time        time.Time `json:"timestamp"`
	Entity      string    `json:"entityKey"`
	EntityType  string    `json:"entityType"`
	Operation   string    `json:"operationType"`
	Category    string    `json:"category"`
	Result      string    `json:"result"`
	Description string    `json:"entityDescription,omitzero"`
	Actor       string    `json:"actorId,omitzero"`
	ActorType   string    `json:"actorType,omitzero"`
	Tenant      string    `json:"tenantId"`

	Batch      mortise.Key `json:"batchOperationKey,omitzero"`
	BatchType  string      `json:"batchOperationType,omitzero"`
	Instance   mortise.Key `json:"processInstanceKey,omitzero"`
	Root       mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Definition mortise.Key `json:"processDefinitionKey,omitzero"`
	Process    string      `json:"processDefinitionId,omitzero"`
	Token      mortise.Key `json:"elementInstanceKey,omitzero"`
	Job        mortise.Key `json:"jobKey,omitzero"`
	Task       mortise.Key `json:"userTaskKey,omitzero"`
	Evaluation mortise.Key `json:"decisionEvaluationKey,omitzero"`
	Deployment mortise.Key `json:"deploymentKey,omitzero"`
	Resource   mortise.Key `json:"resourceKey,omitzero"`

	Agent           *None `json:"agentElementId,omitzero"`
	RequirementsID  *None `json:"decisionRequirementsId,omitzero"`
	RequirementsKey *None `json:"decisionRequirementsKey,omitzero"`
	DecisionID      *None `json:"decisionDefinitionId,omitzero"`
	DecisionKey     *None `json:"decisionDefinitionKey,omitzero"`
	Form            *None `json:"formKey,omitzero"`
	Related         *None `json:"relatedEntityKey,omitzero"`
	RelatedType     *None `json:"relatedEntityType,omitzero"`

	// within is a key that leads to the entry's instance, until that has been looked up.
	within mortise.Key
}

// auditKinds gives the entity and the operation for each action of the trail that Camunda has a name for.
func auditKinds() map[string][2]string {
	const instance, task = "PROCESS_INSTANCE", "USER_TASK"
	return map[string][2]string{
		"start": {instance, "CREATE"}, "cancel": {instance, "CANCEL"}, "modify": {instance, "MODIFY"}, "migrate": {instance, "MIGRATE"},
		"suspend": {instance, "SUSPEND"}, "unsuspend": {instance, "RESUME"}, "eraseInstance": {instance, "DELETE"},
		"setVariables": {"VARIABLE", "UPDATE"}, "setTokenVariables": {"VARIABLE", "UPDATE"},
		"resolveIncident": {"INCIDENT", "RESOLVE"}, "setJobRetries": {"JOB", "UPDATE"},
		"claimTask": {task, "ASSIGN"}, "releaseTask": {task, "UNASSIGN"}, "updateTask": {task, "UPDATE"}, "completeTask": {task, "COMPLETE"}, "submitTask": {task, "COMPLETE"},
		"startOperation": {"BATCH", "CREATE"}, "stopOperation": {"BATCH", "CANCEL"}, "suspendOperation": {"BATCH", "SUSPEND"}, "resumeOperation": {"BATCH", "RESUME"},
		"deploy": {"RESOURCE", "CREATE"}, "deleteDefinitionVersion": {"RESOURCE", "DELETE"}, "eraseEvaluation": {"DECISION", "DELETE"},
	}
}

// instanceFields take further reads, so they are filled in only for a page, or for a search by them.
func instanceFields() []string {
	return []string{"processInstanceKey", "processDefinitionKey", "processDefinitionId", "batchOperationType"}
}

func auditLogs() records[AuditLog] {
	fields := map[string]fieldKind{"timestamp": moment}
	for _, field := range strings.Fields(`auditLogKey entityKey entityType operationType category result entityDescription actorId actorType tenantId
		batchOperationType processDefinitionId`) {
		fields[field] = text
	}
	for _, field := range strings.Fields("batchOperationKey processInstanceKey processDefinitionKey elementInstanceKey jobKey userTaskKey decisionEvaluationKey deploymentKey resourceKey") {
		fields[field] = number
	}
	return recordsOf[AuditLog](collection{
		name: "audit-logs", keyField: "auditLogKey", order: []SortBy{{Field: "auditLogKey", Order: descending}}, fields: fields, read: (*scan).readAuditLogs,
	}).withDetails((*call).placeAuditLog)
}

// auditKey is an entry's time and then the end of its number, in the 25 digits that clients accept.
func auditKey(e *audit.Entry) string { return fmt.Sprintf("%016d%09d", e.At, e.ID%1e9) }

// auditFilter returns what the trail can test of a search's filter.
func (s *scan) auditFilter(t *mortise.Tenant) audit.Filter {
	f := audit.Filter{Tenant: t.Name(), Actor: s.filter.only("actorId").S}
	for _, c := range s.filter.conditions {
		switch {
		case c.field == "timestamp" && strings.HasPrefix(c.operator, "$gt"):
			f.Since = time.UnixMicro(c.operands[0].N)
		case c.field == "timestamp" && strings.HasPrefix(c.operator, "$lt"):
			f.Until = time.UnixMicro(c.operands[0].N + 1)
		}
	}
	if key := s.filter.only(s.keyField); key.Set {
		at, _ := strconv.ParseInt(key.S[:max(len(key.S)-9, 0)], 10, 64) // no entry has the time 0
		f.Since, f.Until = time.UnixMicro(at), time.UnixMicro(at+1)
	}
	return f
}

func (s *scan) readAuditLogs(t *mortise.Tenant) error {
	if !s.sender.Caller.May(t.Name(), s.role) {
		return nil
	}
	placed := slices.ContainsFunc(instanceFields(), func(field string) bool {
		return s.filter.uses(field) || slices.ContainsFunc(s.sort, func(by SortBy) bool { return by.Field == field })
	})
	f, kinds, enough := s.auditFilter(t), auditKinds(), errors.New("the page is full")
	err := all(func(p mortise.Paging) (page mortise.Page[*audit.Entry], err error) {
		page.Items, page.Next, err = audit.List(s.ctx, s.rows().Conn, f, p.Limit, p.Cursor)
		return page, err
	}, func(e *audit.Entry) error {
		kind, shown := kinds[e.Action]
		if !shown {
			return nil
		}
		log := auditLogOf(t, e, kind[0], kind[1])
		bound, inOrder := map[string]any{"timestamp": log.Time, s.keyField: log.Key[:16] + "999999999"}[s.sort[0].Field]
		if inOrder && s.readsDown() && !s.wantsMore(bound) {
			return enough
		}
		if placed {
			if err := s.placeAuditLog(log); err != nil {
				return err
			}
		}
		return s.add(log, nil)
	})
	if errors.Is(err, enough) {
		return nil
	}
	return err
}

func auditLogOf(t *mortise.Tenant, e *audit.Entry, entity, operation string) *AuditLog {
	log := &AuditLog{
		Key: auditKey(e), Time: time.UnixMicro(e.At).UTC(), EntityType: entity, Operation: operation, Category: "DEPLOYED_RESOURCES", Result: "SUCCESS",
		Description: cmp.Or(e.Detail, e.Target), Actor: e.Actor, ActorType: actorType(e.Credential), Tenant: tenantID(t),
	}
	// The entity is what the call made, or else the last key in its path.
	key, _ := mortise.ParseKey(e.Result)
	if operation != "CREATE" {
		path, _, _ := strings.Cut(e.Target, "?")
		for part := range strings.SplitSeq(path, "/") {
			if found, err := mortise.ParseKey(part); err == nil {
				key = found
			}
		}
	}
	if entity == "RESOURCE" && strings.Contains(e.Target, "/versions/") { // which has a version's number, and no key
		key = 0
	}
	log.Entity = cmp.Or(e.Result, e.Target)
	if key != 0 {
		log.Entity = strconv.FormatInt(int64(key), 10)
	}
	switch entity {
	case "PROCESS_INSTANCE":
		log.Instance, log.within = key, key
	case "VARIABLE":
		log.Token, log.within = key, key
	case "USER_TASK":
		log.Task, log.within, log.Category = key, key, "USER_TASKS"
	case "JOB":
		log.Job, log.within = key, key
	case "INCIDENT":
		log.within = key
	case "BATCH":
		log.Batch = key
	case "DECISION":
		log.Evaluation = key
	case "RESOURCE":
		if operation == "CREATE" {
			log.Deployment = key
		} else {
			log.Resource = key
		}
	}
	return log
}

func actorType(credential string) string {
	kind, _, _ := strings.Cut(credential, ":")
	return cmp.Or(map[string]string{"key": "CLIENT", "oidc": "USER", "": "ANONYMOUS"}[kind], "UNKNOWN")
}

// placeAuditLog adds what an entry's instance or batch tells, unless that has been deleted.
func (c *call) placeAuditLog(log *AuditLog) error {
	t := c.engine.Tenant(tenantName(log.Tenant))
	if log.Batch != 0 && log.BatchType == "" {
		op, err := bulk.Get(c.ctx, c.rows().Runner, t.Name(), int64(log.Batch))
		if err == nil {
			log.BatchType = batchType(op.Action)
		}
		return ignoreMissing(err)
	}
	if log.within == 0 {
		return nil
	}
	at, err := c.rows().Locate(c.ctx, t.Name(), "instance", int64(log.within))
	log.within = 0
	if err != nil {
		return ignoreMissing(err)
	}
	rec, err := c.rows().ReadRecord(c.ctx, t.Name(), at.Instance)
	if err == nil {
		log.Instance, log.Root, log.Definition, log.Process = mortise.Key(rec.Key), mortise.Key(rec.Root), mortise.Key(rec.Definition), rec.Process
	}
	return ignoreMissing(err)
}

func getAuditLog(c *call, key string) (*AuditLog, error) {
	found, err := auditLogs().search(c, SearchRequest{Filter: Filter{}.with("auditLogKey", key)})
	if err != nil {
		return nil, err
	}
	if len(found.Items) == 0 {
		return nil, fault.New(fault.NotFound, "there is no audit log %.80q", key)
	}
	return found.Items[0], nil
}

func searchTaskAuditLogs(c *call, req KeyedSearch) (*SearchResult[AuditLog], error) {
	task, err := userTasks().get(c, req.Key)
	if err != nil {
		return nil, err
	}
	req.Filter = req.Filter.with("userTaskKey", req.Key).with("tenantId", task.Tenant)
	if req.Filter["timestamp"] == nil { // nodes' clocks may differ a little
		req.Filter = req.Filter.with("timestamp", map[string]time.Time{"$gte": task.Created.Add(-time.Hour)})
	}
	return auditLogs().search(c, req.SearchRequest)
}
