package form

import (
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// checkList checks each row as an edit of the stored row that it comes from, so that no
// row takes on the members of another. A person can remove any row, and add rows at the end.
func (c *checker) checkList(f *field, e edit, name string) (feel.Value, []fault.Problem) {
	old, value := valueAt(e.old, f.path...), valueAt(e.new, f.path...)
	changed := !same(old, value)
	if _, ok := value.([]feel.Value); changed && !ok {
		return old, []fault.Problem{{Element: name, Code: "type", Message: "must be a list"}}
	}
	oldRows, rows := f.rows(old), f.rows(value)
	resizable := changed && c.mayWrite(f, e) && valueAt(f.props, "allowAddRemove") != false
	if !resizable && len(rows) != len(oldRows) {
		return old, []fault.Problem{{Element: name, Code: "not-writable", Message: "the form does not let you add or remove rows"}}
	}

	var problems []fault.Problem
	result := make([]feel.Value, len(rows))
	next := 0
	for i, row := range rows {
		if len(problems) >= maxProblems || !c.spend(1) {
			break
		}
		// The row comes from the first stored one that it fits, or else from the one that it
		// fits best. The candidate after the last stored row is an empty one.
		first, last := i, i
		if resizable {
			first, last = next, len(oldRows)
		}
		var best []fault.Problem
		for from := first; from <= last && c.spend(1); from++ {
			try := edit{name: rowName(name, i), old: feel.NewContext(), new: row, after: e.after.row(f, i)}
			if from < len(oldRows) {
				try.old = oldRows[from]
				if e.before != nil {
					try.before = e.before.row(f, from)
				}
			}
			accepted, found := c.check(f.row, try)
			if from == first || len(found) < len(best) {
				result[i], best, next = accepted, found, min(from+1, len(oldRows))
			}
			if len(found) == 0 {
				break
			}
		}
		problems = append(problems, best...)
	}
	if !changed && same(result, oldRows) {
		return old, problems
	}
	if _, isList := old.([]feel.Value); !changed && !isList && !isMissing(old) {
		return old, problems // defaults do not replace a value that is no list
	}
	return result, problems
}
