package camunda

import (
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
	engineincidents "github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/search"
)

// elementFilters are the filters on instances that one and the same element instance must meet.
func elementFilters() []string {
	return []string{"elementId", "elementInstanceState", "hasElementInstanceIncident"}
}

func (s *scan) asksForElements() bool { return slices.ContainsFunc(elementFilters(), s.filter.uses) }

// addElement gives a row, whose other fields are set, those of an element instance with which it
// matches, if it has one.
func (s *scan) addElement(t *mortise.Tenant, in *search.Instance, r row) error {
	elements, err := s.elementsOf(t, in)
	for _, element := range elements {
		maps.Copy(r.hidden, element)
		if s.filter.holds(r) {
			break
		}
	}
	return err
}

// addRetriesLeft notes whether a job has failed, and will be tried again.
func (s *scan) addRetriesLeft(t *mortise.Tenant, in *search.Instance, hidden hiddenFields) error {
	hidden["hasRetriesLeft"] = false
	if in.State != string(mortise.Active) {
		return nil
	}
	return all(func(p mortise.Paging) (mortise.Page[mortise.Job], error) {
		return t.Jobs(s.ctx, mortise.JobFilter{Instance: mortise.Key(in.Key)}, p)
	}, func(j mortise.Job) error {
		if j.Failure != "" && j.Retries > 0 {
			hidden["hasRetriesLeft"] = true
		}
		return nil
	})
}

// elementsOf returns each distinct combination of the elementFilters that an instance has.
func (s *scan) elementsOf(t *mortise.Tenant, in *search.Instance) (elements []hiddenFields, err error) {
	type traits struct {
		id, state string
		stuck     bool
	}
	stuck, distinct := map[int64]bool{}, map[traits]bool{}
	if err := s.eachIncidentOf(t, in, func(i *engineincidents.Incident) { stuck[i.Token] = true }); err != nil {
		return nil, err
	}
	err = s.rows().Packs(s.ctx, in, func(pack *search.Pack) error {
		for _, run := range pack.Runs {
			distinct[traits{run.Element, strings.ToUpper(run.State), stuck[run.Key]}] = true
		}
		return nil
	})
	for e := range distinct {
		elements = append(elements, hiddenFields{"elementId": e.id, "elementInstanceState": e.state, "hasElementInstanceIncident": e.stuck})
	}
	return elements, err
}
