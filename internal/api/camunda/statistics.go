package camunda

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// StatisticsOperations are those that count.
type StatisticsOperations struct {
	ByProcess          Search[ProcessStatistics]
	ByVersion          Search[VersionStatistics]
	ElementsOfVersion  Operation[ElementStatisticsRequest, *Items[ElementStatistics]]
	ElementsOfInstance Get[Items[ElementStatistics]]
	IncidentsByError   Search[ErrorStatistics]
	IncidentsByVersion Search[VersionErrorStatistics]
	Jobs               Operation[Filter, *GlobalJobStatistics]
	JobsByType         Search[JobTypeStatistics]
	JobsByWorker       Search[JobWorkerStatistics]
	JobsByTime         Search[JobTimeStatistics]
	JobsByError        Search[JobErrorStatistics]
	Usage              Operation[UsageRequest, *UsageByTenant]
}

func statisticsOperations(b *backend) StatisticsOperations {
	const viewer = mortise.RoleViewer
	return StatisticsOperations{
		ByProcess:          operation(b, viewer, "", processStatistics().search),
		ByVersion:          operation(b, viewer, "", versionStatistics().search),
		ElementsOfVersion:  operation(b, viewer, "", elementsOfVersion),
		ElementsOfInstance: operation(b, viewer, "", elementsOfInstance),
		IncidentsByError:   operation(b, viewer, "", incidentsByError),
		IncidentsByVersion: operation(b, viewer, "", incidentsByVersion().search),
		Jobs:               operation(b, viewer, "", globalJobStatistics),
		JobsByType:         operation(b, viewer, "", jobsByType),
		JobsByWorker:       operation(b, viewer, "", jobsByWorker),
		JobsByTime:         operation(b, viewer, "", jobsByTime),
		JobsByError:        operation(b, viewer, "", jobsByError),
		Usage:              operation(b, viewer, "", usage),
	}
}

// ActiveCounts counts the active instances of a process or of one version.
type ActiveCounts struct {
	Process  string `json:"processDefinitionId"`
	Tenant   string `json:"tenantId"`
	Troubled int    `json:"activeInstancesWithIncidentCount"`
	Healthy  int    `json:"activeInstancesWithoutIncidentCount"`
}

// VersionStatistics is about a version that has active instances.
type VersionStatistics struct {
	ActiveCounts
	Definition mortise.Key `json:"processDefinitionKey"`
	Name       string      `json:"processDefinitionName,omitzero"`
	Version    int         `json:"processDefinitionVersion"`
}

// eachActiveVersion lets the database count. The process may be empty.
func (c *call) eachActiveVersion(t *mortise.Tenant, process string, visit func(*VersionStatistics) error) error {
	total, troubled, err := c.rows().ActiveByDefinition(c.ctx, t.Name(), process)
	if err != nil {
		return err
	}
	for key, n := range total {
		number, _ := key.(int64)
		d, err := t.DefinitionByKey(c.ctx, mortise.Key(number))
		if err == nil {
			counts := ActiveCounts{Process: d.ID, Tenant: tenantID(t), Troubled: int(troubled[key]), Healthy: int(max(n-troubled[key], 0))}
			err = visit(&VersionStatistics{ActiveCounts: counts, Definition: d.Key, Name: d.Name, Version: d.Version})
		}
		if ignoreMissing(err) != nil {
			return err
		}
	}
	return nil
}

func versionStatistics() records[VersionStatistics] {
	return recordsOf[VersionStatistics](collection{
		name: "statistics", keyField: "processDefinitionKey", order: []SortBy{{Field: "processDefinitionVersion", Order: descending}},
		fields: map[string]fieldKind{
			"processDefinitionId": text, "processDefinitionKey": number, "processDefinitionName": text, "processDefinitionVersion": number, "tenantId": text,
			"activeInstancesWithIncidentCount": number, "activeInstancesWithoutIncidentCount": number,
		},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachActiveVersion(t, s.filter.only("processDefinitionId").S, func(v *VersionStatistics) error { return s.add(v, nil) })
		},
	})
}

// ProcessStatistics is about a process that has active instances, and the versions that they run on.
type ProcessStatistics struct {
	ActiveCounts
	Name            string `json:"latestProcessDefinitionName,omitzero"`
	SeveralVersions bool   `json:"hasMultipleVersions"`

	latest int
}

func processStatistics() records[ProcessStatistics] {
	return recordsOf[ProcessStatistics](collection{
		name: "statistics", keyField: "processDefinitionId", order: []SortBy{{Field: "processDefinitionId"}},
		fields: map[string]fieldKind{"processDefinitionId": text, "activeInstancesWithIncidentCount": number, "activeInstancesWithoutIncidentCount": number},
		read: func(s *scan, t *mortise.Tenant) error {
			sums := groups[string, ProcessStatistics]{}
			return sums.addTo(s, s.eachActiveVersion(t, "", func(v *VersionStatistics) error {
				sum, err := sums.of(v.Process)
				if err != nil {
					return err
				}
				sum.ActiveCounts = ActiveCounts{Process: v.Process, Tenant: v.Tenant, Troubled: sum.Troubled + v.Troubled, Healthy: sum.Healthy + v.Healthy}
				sum.SeveralVersions = sum.latest != 0
				if v.Version > sum.latest {
					sum.latest, sum.Name = v.Version, v.Name
				}
				return nil
			}))
		},
	})
}

// ElementStatisticsRequest counts the elements of those instances of a version that match a filter.
type ElementStatisticsRequest struct {
	Key    mortise.Key `json:"-"`
	Filter Filter      `json:"filter"`
}

// ElementStatistics counts the runs of one element. One with an incident is not counted as active.
type ElementStatistics struct {
	Element   string `json:"elementId"`
	Active    int    `json:"active"`
	Incidents int    `json:"incidents"`
	Completed int    `json:"completed"`
	Canceled  int    `json:"canceled"`
}

type elementCounts map[string]*ElementStatistics

func (counts elementCounts) add(e *ElementInstance) error {
	if e.Type == "MULTI_INSTANCE_BODY" && !e.HasIncident { // its iterations count
		return nil
	}
	sum := cmp.Or(counts[e.Element], &ElementStatistics{Element: e.Element})
	counts[e.Element] = sum
	switch {
	case e.HasIncident:
		sum.Incidents++
	case e.State == active:
		sum.Active++
	case e.State == completed:
		sum.Completed++
	default:
		sum.Canceled++
	}
	return nil
}

func (counts elementCounts) items() *Items[ElementStatistics] {
	return &Items[ElementStatistics]{Items: mapped(slices.Sorted(maps.Keys(counts)), func(id string) *ElementStatistics { return counts[id] })}
}

func elementsOfInstance(c *call, key mortise.Key) (*Items[ElementStatistics], error) {
	t, _, err := c.instance(key)
	if err != nil {
		return nil, err
	}
	counts, elements := elementCounts{}, elementInstances()
	err = elements.withRows(c, func() error { return elements.each(c, nil, counts.add, oneOf("processInstanceKey", key), inTenant(t)) })
	return counts.items(), err
}

func elementsOfVersion(c *call, req ElementStatisticsRequest) (*Items[ElementStatistics], error) {
	d, err := c.version(req.Key)
	if err != nil {
		return nil, err
	} else if d.Kind != mortise.KindProcess {
		return nil, fault.New(fault.NotFound, "there is no process with the key %d", req.Key)
	}
	counts, elements, ofVersion := elementCounts{}, elementInstances(), oneOf("processDefinitionKey", req.Key)
	err = elements.withRows(c, func() error {
		if len(req.Filter) == 0 {
			return elements.each(c, nil, counts.add, ofVersion)
		}
		var some []mortise.Key
		count := func(atLeast int) error {
			if len(some) < atLeast {
				return nil
			}
			defer func() { some = nil }()
			return elements.each(c, nil, counts.add, oneOf("processInstanceKey", some...))
		}
		err := processInstances().each(c, req.Filter, func(in *ProcessInstance) error {
			some = append(some, in.Key)
			return count(keysAtOnce)
		}, ofVersion)
		if err != nil {
			return err
		}
		return count(1)
	})
	return counts.items(), err
}
