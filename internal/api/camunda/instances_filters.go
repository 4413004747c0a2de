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

// operands returns all the values with which a filter compares some fields.
func (f filter) operands(fields ...string) (all []scalar) {
	for _, c := range f.conditions {
		if slices.Contains(fields, c.field) {
			all = append(all, c.operands...)
		}
	}
	for _, a := range f.alternatives {
		all = append(all, a.operands(fields...)...)
	}
	return all
}

// batchesByInstance returns, for each instance, those of its batches that the filter names.
func (s *scan) batchesByInstance(t *mortise.Tenant) (map[int64][]string, error) {
	batches, seen := map[int64][]string{}, map[mortise.Key]bool{}
	for _, named := range s.filter.operands("batchOperationKey", "batchOperationId") {
		key, err := mortise.ParseKey(named.S)
		if err != nil {
			return nil, Unsupported("a filter on an instance's batch that does not give its key")
		} else if seen[key] {
			continue
		}
		seen[key] = true
		op, err := bulk.Get(s.ctx, s.rows().Runner, t.Name(), int64(key))
		if err == nil {
			err = bulk.EachItem(s.ctx, s.rows().Runner, op, func(item bulk.Item) error {
				batches[item.Instance] = append(batches[item.Instance], strconv.FormatInt(op.Key, 10))
				return nil
			})
		}
		if ignoreMissing(err) != nil {
			return nil, err
		}
	}
	return batches, nil
}

// addErrorHash gives an instance the hash of one of its open incidents, and prefers one that the filter names.
func (s *scan) addErrorHash(t *mortise.Tenant, in *search.Instance, hidden hiddenFields) error {
	const field = "incidentErrorHashCode"
	named := s.filter.operands(field)
	return s.eachIncidentOf(t, in, func(i *engineincidents.Incident) {
		if hash := errorHash(i.Message); slices.Contains(named, scalarOf(hash)) {
			hidden[field] = hash
		} else {
			hidden[field] = cmp.Or(hidden[field], any(hash))
		}
	})
}
