package camunda

import (
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// hints returns what the database can test of a filter.
func (col *collection) hints(f filter) (all []browse.Hint) {
	for _, c := range f.conditions {
		if field := col.stored[c.field]; field != "" {
			all = append(all, c.hints(field, col.fields[c.field])...)
		}
	}
	if len(f.alternatives) > 0 {
		all = append(all, browse.Hint{Test: browse.AnyOf, Groups: mapped(f.alternatives, col.hints)})
	}
	return all
}

// hints may let through more than the condition does, and never less.
func (c condition) hints(field string, kind fieldKind) []browse.Hint {
	hint := func(test browse.Test, values ...any) []browse.Hint {
		return []browse.Hint{{Field: field, Test: test, Values: values}}
	}
	operands := mapped(c.operands, func(s scalar) any { return s.stored(kind) })
	switch c.operator {
	case "$gt", "$gte":
		return hint(browse.AtLeast, operands...)
	case "$lt", "$lte":
		return hint(browse.AtMost, operands...)
	case "$like":
		prefix := c.operands[0].S[:strings.IndexAny(c.operands[0].S+"*", `*?\`)]
		if kind == text && prefix != "" {
			return hint(browse.StartsWith, prefix)
		}
	case "$in":
		switch kind {
		case texts, allTexts:
			return hint(browse.Has, operands...)
		case values:
			field = c.variable
			return hint(browse.VariableIs, operands...)
		case moment:
			first, last := slices.MinFunc(c.operands, scalar.compare), slices.MaxFunc(c.operands, scalar.compare)
			return append(hint(browse.AtLeast, first.stored(kind)), hint(browse.AtMost, last.stored(kind))...)
		case flag: // which is stored as a count
			return hint(browse.AtLeast, slices.MinFunc(c.operands, scalar.compare).N)
		default:
			return hint(browse.Is, operands...)
		}
	}
	return nil
}

// stored returns a value as a column has it.
func (a scalar) stored(kind fieldKind) any {
	switch kind {
	case number, flag:
		return a.N
	case moment:
		return time.UnixMicro(a.N).UnixMilli()
	}
	return a.S
}

// narrowed returns the query for a tenant's records, with the instances that the filter's keys
// lead to. Those are nil if it has no such keys, and empty if they lead to none.
func (s *scan) narrowed(t *mortise.Tenant) (q browse.Query, instances []mortise.Key, err error) {
	for _, field := range []string{"processInstanceKey", "elementInstanceKey", "elementInstanceScopeKey", "scopeKey", "variableKey", "jobKey", "userTaskKey"} {
		if _, limited := s.filter.among(field); !limited {
			continue
		}
		instances = []mortise.Key{}
		err = s.eachKey(field, func(key mortise.Key) (err error) {
			if field == "variableKey" {
				key = scopeOf(key)
			}
			if field != "processInstanceKey" {
				key, err = t.InstanceOf(s.ctx, key)
			}
			if err == nil && !slices.Contains(instances, key) {
				instances = append(instances, key)
			}
			return err
		})
		q = q.With("instance", browse.Is, mapped(instances, func(key mortise.Key) any { return int64(key) })...)
		break
	}
	if by := s.sort[0].Field; s.resumed && s.cursor.Place[0].Set && s.allHave(by) {
		q = q.With(s.stored[by], fromOn(s.readsDown()), s.cursor.Place[0].stored(s.fields[by]))
	}
	q.Hints = append(q.Hints, s.hints(s.filter)...)
	return q, instances, err
}

// allHave reports whether a field is a key or a time that every record has.
func (col *collection) allHave(field string) bool {
	column := col.stored[field]
	return column == "started" || column == "created" || column == "token" || (column == "key" || column == "instance") && !col.columns[field].optional
}

// readsDown reports whether the page is filled from the largest value of the sort's first field.
func (s *scan) readsDown() bool { return s.sort[0].Order == descending != s.backward }

// inOrder returns q in the order of the sort, if its first field is one of some columns. For the
// column "ended", read the records in two parts, with [scan.ended] and [scan.unended].
func (s *scan) inOrder(q browse.Query, columns ...string) browse.Query {
	if by := s.stored[s.sort[0].Field]; slices.Contains(columns, by) {
		q.By, q.Desc = by, s.readsDown()
	}
	return q
}

func (s *scan) sortsByEnd() bool { return s.stored[s.sort[0].Field] == "ended" }

// ended returns q for the records that have ended, and whether the page may have any.
func (s *scan) ended(q browse.Query) (_ browse.Query, wanted bool) {
	switch {
	case !s.sortsByEnd() || !s.resumed:
		return q, true
	case !s.cursor.Place[0].Set:
		return q, s.backward
	}
	return q.With("ended", fromOn(s.readsDown()), s.cursor.Place[0].stored(moment)), true
}

// unended is the same for the others. A sort by the end has them last, in the order of the key's column.
func (s *scan) unended(q browse.Query, key string) (_ browse.Query, wanted bool) {
	if !s.sortsByEnd() {
		return q, true
	}
	q.By, q.Desc = key, s.backward
	switch {
	case !s.resumed:
	case s.cursor.Place[0].Set:
		return q, !s.backward
	case s.sort[1] == SortBy{Field: s.keyField}:
		q = q.With(key, fromOn(s.backward), s.cursor.Place[1].N)
	}
	return q, true
}

// fromOn is the test for the values from one on, in a direction.
func fromOn(down bool) browse.Test {
	if down {
		return browse.AtMost
	}
	return browse.AtLeast
}

// arrivalSlack is more than lies between a wait's time and its place in the order of arrival,
// which is the length of the step that opens it.
const arrivalSlack = 10 * time.Second

// byArrival returns q for a table that has no index on "created".
func byArrival(q browse.Query) browse.Query {
	if q.By == "created" {
		q.By = "arrival"
	}
	return q
}

// wantsAfter is wantsMore for a record that was read in the order of q, and has the given values in
// the columns that it may be ordered by.
func (s *scan) wantsAfter(q browse.Query, key, began, ended int64) bool {
	switch q.By {
	case "":
		return true
	case "key", "instance":
		switch {
		case !s.sortsByEnd():
			return s.wantsMore(mortise.Key(key))
		case s.sort[1] == SortBy{Field: s.keyField}:
			return s.wantsMore(nil, mortise.Key(key))
		}
		return s.wantsMore(nil)
	case "ended":
		return s.wantsMore(timeOf(ended))
	case "arrival":
		if q.Desc {
			return s.wantsMore(timeOf(began).Add(arrivalSlack))
		}
		return s.wantsMore(timeOf(began).Add(-arrivalSlack))
	}
	return s.wantsMore(timeOf(began))
}

// timeOf takes 0 for no time.
func timeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

// allows reports whether a record in one of some states could match the filter.
func (s *scan) allows(states ...string) bool {
	return slices.ContainsFunc(states, func(state string) bool {
		r := row{hidden: hiddenFields{"state": state}}
		return !slices.ContainsFunc(s.filter.conditions, func(c condition) bool { return c.field == "state" && !c.holds(r) })
	})
}
