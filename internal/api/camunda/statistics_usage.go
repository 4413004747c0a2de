package camunda

import (
	"time"
)

// UsageRequest asks what was done in a period. Its Filter has startTime, endTime and perhaps a tenantId.
type UsageRequest struct {
	Filter      Filter
	WithTenants bool
}

// Usage counts root instances that started, decisions that were evaluated, and the assignees of the tasks that were created.
type Usage struct {
	Instances int `json:"processInstances"`
	Decisions int `json:"decisionInstances"`
	Assignees int `json:"assignees"`
}

// UsageByTenant answers a [UsageRequest].
type UsageByTenant struct {
	Usage
	ActiveTenants int               `json:"activeTenants"`
	Tenants       map[string]*Usage `json:"tenants"`
}

func usage(c *call, req UsageRequest) (*UsageByTenant, error) {
	from, to, err := periodOf(req.Filter, "startTime", "endTime")
	if err != nil {
		return nil, err
	}
	during := func(field string) Filter {
		return req.Filter.with("startTime", nil).with("endTime", nil).with(field, map[string]time.Time{"$gte": from, "$lt": to})
	}
	total, tenants, assignees := &UsageByTenant{}, groups[string, Usage]{}, map[[2]string]bool{}
	count := func(tenant string, field func(*Usage) *int) error {
		sum, err := tenants.of(tenant)
		if err == nil {
			*field(sum)++
			*field(&total.Usage)++
		}
		return err
	}
	err = processInstances().withRows(c, func() error {
		err := processInstances().each(c, during("startDate"), func(in *ProcessInstance) error {
			return count(in.Tenant, func(u *Usage) *int { return &u.Instances })
		}, isRoot())
		if err == nil {
			err = decisionInstances().each(c, during("evaluationDate"), func(d *DecisionInstance) error {
				return count(d.Tenant, func(u *Usage) *int { return &u.Decisions })
			})
		}
		if err != nil {
			return err
		}
		return userTasks().each(c, during("creationDate"), func(task *UserTask) error {
			if task.Assignee == "" || assignees[[2]string{task.Tenant, task.Assignee}] {
				return nil
			}
			if assignees[[2]string{"", task.Assignee}] { // one person counts once in the total
				total.Assignees--
			}
			assignees[[2]string{task.Tenant, task.Assignee}], assignees[[2]string{"", task.Assignee}] = true, true
			return count(task.Tenant, func(u *Usage) *int { return &u.Assignees })
		})
	})
	total.ActiveTenants = len(tenants)
	if req.WithTenants {
		total.Tenants = tenants
	}
	return total, err
}
