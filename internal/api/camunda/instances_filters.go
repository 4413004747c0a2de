package camunda

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	engineincidents "github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/search"
)

// about returns all the conditions that a filter has on some fields.
func (f filter) about(fields ...string) (all []condition) {
	for _, c := range f.conditions {
		if slices.Contains(fields, c.field) {
			all = append(all, c)
		}
	}
	for _, a := range f.alternatives {
		all = append(all, a.about(fields...)...)
	}
	return all
}

// batchesByInstance returns, for each instance, those of its batches that the filter could ask about.
func (s *scan) batchesByInstance(t *mortise.Tenant) (map[int64][]string, error) {
	conditions := s.filter.about("batchOperationKey", "batchOperationId")
	if len(conditions) == 0 {
		return nil, nil
	}
	batches := map[int64][]string{}
	return batches, s.allBatches(t, func(op *bulk.Operation) error {
		key := strconv.FormatInt(op.Key, 10)
		matters := func(c condition) bool {
			return c.operator != "$in" && c.operator != "$notIn" || c.hasOperand(scalarOf(key))
		}
		if !slices.ContainsFunc(conditions, matters) {
			return nil
		}
		return bulk.EachItem(s.ctx, s.rows().Runner, op, func(item bulk.Item) error {
			batches[item.Instance] = append(batches[item.Instance], key)
			return nil
		})
	})
}

// addErrorHash gives an instance the hash of one of its open incidents, and prefers one that the filter names.
func (s *scan) addErrorHash(t *mortise.Tenant, in *search.Instance, hidden hiddenFields) error {
	const field = "incidentErrorHashCode"
	named := s.filter.about(field)
	return s.eachIncidentOf(t, in, func(i *engineincidents.Incident) {
		hash := errorHash(i.Message)
		if slices.ContainsFunc(named, func(c condition) bool { return c.hasOperand(scalarOf(hash)) }) {
			hidden[field] = hash
		} else {
			hidden[field] = cmp.Or(hidden[field], any(hash))
		}
	})
}
