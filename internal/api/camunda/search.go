package camunda

import (
	"errors"
	"fmt"
	"reflect"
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
	// After enoughRead records a search stops once its page is full. Its total is then a lower bound.
	enoughRead = 1000
	listPage   = 500
)

// collection describes one kind of record.
type collection struct {
	// name is the plural for error messages, and keyField identifies a record.
	name, keyField string
	fields         map[string]fieldKind
	columns        map[string]column
	// states are those that a record can have. Camunda also has unusedStates, which
	// never occur here, and endedStates, whose records the engine does not keep.
	states, unusedStates, endedStates []string
	// order is the default sort. inOrder says that the engine lists records in that order.
	order   SortBy
	inOrder bool
	// read adds every record of a tenant that may match. It may add others too.
	read func(s *scan, t *mortise.Tenant) error
}

// records is a collection whose read adds values of the type *T.
type records[T any] struct {
	*collection
	// addDetails, if set, fills in fields that are too costly to read for every record.
	addDetails func(*call, *T) error
}

func recordsOf[T any](col collection) records[T] {
	col.columns = columnsOf[T]()
	return records[T]{collection: &col}
}

func (rs records[T]) withDetails(add func(*call, *T) error) records[T] {
	rs.addDetails = add
	return rs
}

// scan is a search under way.
type scan struct {
	*call
	*query
	records, keptBytes int
	rows               []row
	// ahead are the rows beyond the cursor, in the order in which they were read.
	ahead []row
	// more says that reading stopped early.
	more bool
	// large says that it has one of the turns for large searches.
	large bool
}

// add keeps a record if it matches the filter. The record is a pointer to a struct.
func (s *scan) add(record any, hidden hiddenFields) {
	r := row{record: reflect.ValueOf(record), columns: s.columns, hidden: hidden}
	if !s.filter.holds(r) {
		return
	}
	for name := range hidden {
		if s.fields[name] == values { // only the filter needs these, and they may be large
			delete(hidden, name)
		}
	}
	if value, ok := r.value("value").(string); ok {
		s.keptBytes += len(value)
	}
	s.rows = append(s.rows, r)
	if s.cursor == nil || s.compare(s.placeOf(r), s.cursor.Place) > 0 {
		s.ahead = append(s.ahead, r)
	}
}

// count notes that one more record was read.
func (s *scan) count() error {
	s.records++
	if s.records > maxRead || s.keptBytes > maxKeptBytes {
		return fault.New(fault.LimitExceeded, "this search for %s reads more than %d records or %d MiB; narrow it, for example by processInstanceKey or processDefinitionId",
			s.name, maxRead, maxKeptBytes>>20)
	}
	if s.large || len(s.rows) <= 2*enoughRead && s.keptBytes <= smallSearchBytes {
		return nil
	}
	err := s.searches.take(s.ctx)
	s.large = err == nil
	return err
}

func (s *scan) end() {
	if s.large {
		s.searches.end()
	}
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
		// Rows with the same time come in any order, so read on until the time differs from
		// that of the page's last row.
		if found := s.ahead[before:]; streaming && s.records >= enoughRead && len(found) > wanted &&
			scalarOf(found[wanted-1].value(s.order.Field)) != scalarOf(found[len(found)-1].value(s.order.Field)) {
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

// ignoreMissing is for a record that may have ended since it was listed, or be damaged.
func ignoreMissing(err error) error {
	if errors.Is(err, fault.NotFound) || errors.Is(err, fault.Damaged) {
		return nil
	}
	return err
}

// readAll reads each tenant that the caller may read and the filter allows.
func (s *scan) readAll() error {
	if named, limited := s.filter.among("tenantId"); limited {
		seen := map[string]bool{mortise.SharedTenant: true} // skipped, since every tenant lists the shared definitions
		for _, id := range named {
			if name := tenantName(id.S); !seen[name] && s.sender.Caller.May(name, mortise.RoleViewer) {
				seen[name] = true
				if err := s.read(s, s.engine.Tenant(name)); err != nil {
					return err
				}
			}
		}
		return nil
	}
	for t, err := range s.readableTenants() {
		if err == nil {
			err = s.read(s, t)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (rs records[T]) search(c *call, req SearchRequest) (*SearchResult[T], error) {
	return rs.searchWith(c, req, (*scan).readAll)
}

// searchWith answers a search from the rows that read adds.
func (rs records[T]) searchWith(c *call, req SearchRequest, read func(*scan) error) (*SearchResult[T], error) {
	q, err := rs.parseQuery(req)
	if err != nil {
		return nil, err
	}
	s := &scan{call: c, query: q}
	defer s.end()
	if err := read(s); err != nil {
		return nil, err
	}
	rows, page, err := s.page()
	if err != nil {
		return nil, err
	}
	items := make([]*T, len(rows))
	for i, r := range rows {
		items[i], err = rs.item(c, r)
		if err != nil {
			return nil, err
		}
	}
	return &SearchResult[T]{Items: items, Page: page}, nil
}

func (rs records[T]) get(c *call, key mortise.Key) (*T, error) {
	col := rs.collection
	byKey := filter{conditions: []condition{{field: col.keyField, operator: "$in", operands: []scalar{scalarOf(key)}}}}
	s := &scan{call: c, query: &query{collection: col, filter: byKey, sort: []SortBy{{Field: col.keyField}}, limit: 1}}
	defer s.end()
	_, err := c.findTenant(key, func(t *mortise.Tenant) error {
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
	return rs.item(c, s.rows[0])
}

// item returns a row's record, ready for an answer.
func (rs records[T]) item(c *call, r row) (*T, error) {
	record, ok := reflect.TypeAssert[*T](r.record)
	if !ok {
		return nil, fmt.Errorf("a search for %s read a %s", rs.name, r.record.Type())
	}
	if rs.addDetails == nil {
		return record, nil
	}
	return record, rs.addDetails(c, record)
}
