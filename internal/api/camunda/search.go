package camunda

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/search"
)

// A search may combine any filter with any order. It gives search's indexes what they can use of
// both (hints.go), tests the records that come back, and keeps the best page (scan.go).

// listPage is how much of one of the engine's lists is read at once.
const listPage = 500

// collection describes one kind of record.
type collection struct {
	// name is the plural for error messages, and keyField identifies a record.
	name, keyField string
	fields         map[string]fieldKind
	columns        map[string]column
	// stored has the column for each field that the database can test or sort by.
	stored map[string]string
	// states are those that Camunda has, of which some never occur here.
	states []string
	// order is the default sort.
	order []SortBy
	// unprojected says that read has no use for search's rows.
	unprojected bool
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
	return rs.searchWith(c, req, false, (*scan).readAll)
}

// withRows runs read once search's rows reflect every write that has returned, in its turn and within its time limit.
func (col *collection) withRows(c *call, read func() error) error {
	if col.unprojected {
		return read()
	}
	outer := c.ctx
	defer func() { c.ctx = outer }()
	// A caller's searches all wait in the line of one of their tenants.
	tenant := append(slices.DeleteFunc(c.grantedTenants(), func(name string) bool { return name == mortise.SharedTenant }), mortise.DefaultTenant)[0]
	err := c.rows().Search(outer, tenant, func(ctx context.Context) error {
		c.ctx = ctx
		return read()
	})
	if errors.Is(err, search.ErrTooSlow) {
		return &TimeoutError{err}
	}
	return err
}

// searchWith answers a search from the rows that read adds.
func (rs records[T]) searchWith(c *call, req SearchRequest, wholeValues bool, read func(*scan) error) (*SearchResult[T], error) {
	q, err := rs.parseQuery(req)
	if err != nil {
		return nil, err
	}
	s := &scan{call: c, query: q, wholeValues: wholeValues}
	err = rs.withRows(c, func() error {
		if err := s.completeCursor(read); err != nil {
			return err
		}
		return s.run(read)
	})
	if err != nil {
		return nil, err
	}
	rows, page := s.page()
	items := make([]*T, len(rows))
	for i, r := range rows {
		items[i], err = rs.item(c, r.row)
		if err != nil {
			return nil, err
		}
	}
	return &SearchResult[T]{Items: items, Page: page}, nil
}

// completeCursor finds the record that a short cursor names, for its place in the order.
func (s *scan) completeCursor(read func(*scan) error) error {
	if s.cursor == nil || s.cursor.whole(s.query) {
		return nil
	}
	named := *s.query
	named.cursor, named.limit = nil, 1
	named.filter.conditions = slices.Concat([]condition{equal(s.keyField, s.cursor.Place[0]), equal("tenantId", s.cursor.Place[1])}, s.filter.conditions)
	found := &scan{call: s.call, query: &named, wholeValues: s.wholeValues}
	if err := found.run(read); err != nil {
		return err
	}
	if len(found.best) == 0 {
		return invalid("the record at the cursor no longer matches; start the search again")
	}
	s.cursor.Place = found.best[0].place
	return nil
}

func equal(field string, value scalar) condition {
	return condition{field: field, operator: "$in", operands: []scalar{value}}
}

func (rs records[T]) get(c *call, key mortise.Key) (*T, error) {
	col := rs.collection
	byKey := filter{conditions: []condition{equal(col.keyField, scalarOf(key))}}
	s := &scan{call: c, query: &query{collection: col, filter: byKey, sort: []SortBy{{Field: col.keyField}, {Field: "tenantId"}}, limit: 2}, wholeValues: true}
	owned := key
	if col.keyField == "variableKey" {
		owned = scopeOf(key)
	}
	err := col.withRows(c, func() error {
		_, err := c.findTenant(owned, func(t *mortise.Tenant) error {
			if err := s.run(func(s *scan) error { return col.read(s, t) }); err != nil || len(s.best) > 0 {
				return err
			}
			return fault.New(fault.NotFound, "none of the %s has the key %d", col.name, key)
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(s.best) > 1 {
		return nil, fault.New(fault.Conflict, "several %s have the key %d; search by name", col.name, key)
	}
	return rs.item(c, s.best[0].row)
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
