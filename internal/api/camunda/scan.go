package camunda

import (
	"reflect"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
)

// maxPageBytes bounds the long texts that a search holds: values of variables, and messages.
const maxPageBytes = 64 << 20

// scan is a search under way. Records stream through it, and it keeps only those that may be
// on the page or before it.
type scan struct {
	*call
	*query
	// best has the rows beyond the cursor that come first, in the direction of paging. It is in order
	// only after trim, and last is the place of its last row if it was full then.
	best      []placed
	last      []scalar
	keptBytes int
	total     int
	// tested counts the records that the database has let through.
	tested int
	// cut says that some records were not read, so the total is a lower bound.
	cut bool
	// resumed says that the counting is over, and reading begins at the cursor.
	resumed bool
	// wholeValues keeps long values of variables as they are.
	wholeValues bool
	// visit, if set, gets each match in place of the page.
	visit func(row) error
}

// placed is a row with its values for the sort.
type placed struct {
	row
	place []scalar
}

func (p placed) bytes() int {
	value, _ := p.value("value").(string)
	message, _ := p.value("errorMessage").(string)
	result, _ := p.value("result").(string)
	return len(value) + len(message) + len(result)
}

// ahead compares two places in the direction of paging.
func (s *scan) ahead(a, b []scalar) int {
	if s.backward {
		return s.compare(b, a)
	}
	return s.compare(a, b)
}

// add counts a record if it matches the filter. The record is a pointer to a struct.
func (s *scan) add(record any, hidden hiddenFields) error {
	r := row{record: reflect.ValueOf(record), columns: s.columns, hidden: hidden}
	s.tested++
	if !s.filter.holds(r) {
		return nil
	}
	if s.visit != nil {
		return s.visit(r)
	}
	s.total++
	if v, ok := record.(*VariablePreview); ok {
		v.detach(s.wholeValues)
	}
	p := placed{r, s.placeOf(r)}
	if s.cursor != nil && s.ahead(p.place, s.cursor.Place) <= 0 || s.last != nil && s.ahead(p.place, s.last) > 0 {
		return nil
	}
	p.hidden = nil // only the filter and the sort need these, and they may be large
	s.best, s.keptBytes = append(s.best, p), s.keptBytes+p.bytes()
	if len(s.best) < 2*(s.from+s.limit) && s.keptBytes <= maxPageBytes*3/2 {
		return nil
	}
	return s.trim()
}

// trim sorts the rows that are kept, and drops those beyond the page.
func (s *scan) trim() error {
	// A record that ends during the search may be read twice, and the later one counts.
	seen := make(map[[3]scalar]bool, len(s.best))
	slices.Reverse(s.best)
	s.best = slices.DeleteFunc(s.best, func(p placed) bool {
		id := [3]scalar{p.place[len(p.place)-2], p.place[len(p.place)-1], scalarOf(p.value("name"))}
		twice := seen[id]
		seen[id] = true
		if twice {
			s.total--
		}
		return twice
	})
	slices.SortFunc(s.best, func(a, b placed) int { return s.ahead(a.place, b.place) })
	if wanted := s.from + s.limit; len(s.best) >= wanted {
		s.best = slices.Delete(s.best, wanted, len(s.best))
		s.last = s.best[wanted-1].place
	}
	s.keptBytes = 0
	for _, p := range s.best {
		s.keptBytes += p.bytes()
	}
	if s.keptBytes > maxPageBytes {
		return fault.New(fault.LimitExceeded, "this page of %s and those before page.from have more than %d MiB; ask for fewer, and page by cursor", s.name, maxPageBytes>>20)
	}
	return nil
}

// wantsMore is for a list that is read in the order of the first fields of the sort. The bound is their
// values in the next record, or any that come before. A search first counts, and if it has
// a cursor and reaches maxCounted, it starts again from there.
func (s *scan) wantsMore(bound ...any) bool {
	switch {
	case s.total <= s.maxCounted && !s.resumed:
		return true
	case s.cursor != nil && !s.resumed, s.last != nil && s.ahead(mapped(bound, scalarOf), s.last) > 0:
		s.cut = true
		return false
	}
	return true
}

// run has read add the records, as often as that takes.
func (s *scan) run(read func(*scan) error) error {
	err := read(s)
	if err == nil && s.cut && s.cursor != nil {
		s.best, s.last, s.keptBytes, s.resumed = nil, nil, 0, true
		err = read(s)
	}
	if err != nil {
		return err
	}
	return s.trim()
}

// page returns the rows that the query asks for.
func (s *scan) page() ([]placed, PageInfo) {
	info, shown := PageInfo{Total: s.total, HasMore: s.cut}, s.best[min(s.from, len(s.best)):]
	if s.cut {
		info.Total = s.maxCounted
	}
	if s.backward {
		slices.Reverse(shown)
	}
	if len(shown) > 0 {
		info.StartCursor, info.EndCursor = cursorOf(shown[0].place), cursorOf(shown[len(shown)-1].place)
	}
	return shown, info
}
