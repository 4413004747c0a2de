package camunda

import (
	"errors"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// A search may combine any filter with any order, for which no store has an index.
// So it reads the engine's lists, narrowed by the conditions that those take, and
// then filters, sorts and pages here, within bounds.
const (
	// maxRead bounds the records, and maxKeptBytes the values of variables.
	maxRead      = 50_000
	maxKeptBytes = 64 << 20
	// enoughRead is where a search stops counting, if it has its page by then.
	enoughRead = 1000
	listPage   = 500
)

// collection describes one kind of record.
type collection struct {
	// name is as in the path, and keyField identifies a record.
	name, keyField string
	fields         map[string]fieldKind
	// hidden are the fields of a row that an answer does not show.
	hidden []string
	// states are those that a row can have. Clients also know unusedStates, and
	// endedStates, which are those of records that the engine does not keep.
	states, unusedStates, endedStates []string
	// order is the default. With inOrder, it is also the order of the engine's list.
	order   sortBy
	inOrder bool
	// read adds at least all of a tenant's rows that may match.
	read func(s *scan, t *mortise.Tenant) error
	// finish, if set, adds to a row that will be shown.
	finish func(c *call, row object) error
}

// scan is a search under way.
type scan struct {
	*call
	*query
	records, keptBytes int
	rows               []object
	// ahead are the rows beyond the cursor, in the order in which they were read.
	ahead []object
	// more says that reading stopped early.
	more bool
}

func (s *scan) add(row object) {
	if !s.filter.holds(row) {
		return
	}
	for name, kind := range s.fields {
		if kind == values {
			delete(row, name)
		}
	}
	if value, ok := row["value"].(string); ok {
		s.keptBytes += len(value)
	}
	s.rows = append(s.rows, row)
	if s.cursor == nil || s.compare(s.placeOf(row), s.cursor.Place) > 0 {
		s.ahead = append(s.ahead, row)
	}
}

// count notes that one more record was read.
func (s *scan) count() error {
	s.records++
	if s.records > maxRead || s.keptBytes > maxKeptBytes {
		return fault.New(fault.LimitExceeded, "this search for %s reads more than %d records or %d MiB; filter by processInstanceKey, processDefinitionId or tenantId",
			s.name, maxRead, maxKeptBytes>>20)
	}
	return nil
}

// each visits one of the engine's lists. It stops early only where the rest of the
// list cannot change the page.
func each[T any](s *scan, list func(mortise.Paging) (mortise.Page[T], error), visit func(T) error) error {
	streaming := s.inOrder && s.sort[0] == s.order && (s.cursor == nil || s.cursor.whole(s.query))
	before, wanted := len(s.ahead), s.from+s.limit
	for paging := (mortise.Paging{Limit: listPage}); ; {
		page, err := list(paging)
		for _, item := range page.Items {
			if err == nil {
				err = s.count()
			}
			if err == nil {
				err = visit(item)
			}
		}
		if err != nil || page.Next == "" {
			return err
		}
		// Rows with the same time come in any order, so all of those must have been seen.
		if found := s.ahead[before:]; streaming && s.records >= enoughRead && len(found) > wanted &&
			scalarOf(found[wanted-1][s.order.Field]) != scalarOf(found[len(found)-1][s.order.Field]) {
			s.more = true
			return nil
		}
		paging.Cursor = page.Next
	}
}

// eachKey calls visit with each key that the filter allows for a field, or once
// with 0 if it allows any. A key that leads to nothing is no error.
func (s *scan) eachKey(field string, visit func(mortise.Key) error) error {
	operands, limited := s.filter.among(field)
	if !limited {
		return visit(0)
	}
	for i, operand := range operands {
		if operand.N > 0 && !slices.Contains(operands[:i], operand) {
			if err := ignoreMissing(visit(mortise.Key(operand.N))); err != nil {
				return err
			}
		}
	}
	return nil
}

// ignoreMissing is for a record that may have ended since it was listed.
func ignoreMissing(err error) error {
	if errors.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

// readAll reads each tenant that the caller may read and the filter allows.
func (s *scan) readAll() error {
	if named, limited := s.filter.among("tenantId"); limited {
		seen := map[string]bool{mortise.SharedTenant: true} // its definitions show in the others
		for _, id := range named {
			if name := tenantName(id.S); !seen[name] && s.caller.May(name, mortise.RoleViewer) {
				seen[name] = true
				if err := s.read(s, s.engine.Tenant(name)); err != nil {
					return err
				}
			}
		}
		return nil
	}
	for t, err := range s.visible() {
		if err == nil {
			err = s.read(s, t)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (col *collection) search(c *call) (any, error) { return col.find(c, (*scan).readAll) }

// find answers the request's query from the rows that read adds.
func (col *collection) find(c *call, read func(*scan) error) (*results, error) {
	q, err := col.parseQuery(c)
	if err != nil {
		return nil, err
	}
	s := &scan{call: c, query: q}
	if err := read(s); err != nil {
		return nil, err
	}
	return s.page()
}

func (col *collection) get(c *call) (any, error) {
	key, err := c.key()
	if err != nil {
		return nil, err
	}
	byKey := filter{conditions: []condition{{field: col.keyField, operator: "$in", operands: []scalar{scalarOf(key)}}}}
	s := &scan{call: c, query: &query{collection: col, filter: byKey, sort: []sortBy{{Field: col.keyField}}, limit: 1}}
	_, err = c.find(key, func(t *mortise.Tenant) error {
		if err := col.read(s, t); err != nil || len(s.rows) > 0 {
			return err
		}
		if len(col.endedStates) > 0 {
			return fault.New(fault.NotFound, "none of the open %s has the key %d", col.name, key)
		}
		return fault.New(fault.NotFound, "none of the %s has the key %d", col.name, key)
	})
	if err != nil {
		return nil, err
	}
	if len(s.rows) > 1 {
		return nil, fault.New(fault.Conflict, "several %s have the key %d; search by name", col.name, key)
	}
	return s.rows[0], s.show(s.rows[0])
}

// show makes a row fit for an answer.
func (s *scan) show(row object) (err error) {
	if s.finish != nil {
		err = s.finish(s.call, row)
	}
	for _, name := range s.hidden {
		delete(row, name)
	}
	return err
}
