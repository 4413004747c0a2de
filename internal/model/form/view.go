package form

import (
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

const (
	// maxRounds bounds a chain of computed values and options that depend on one another.
	maxRounds = 50
	// maxFirstRows bounds the empty rows that a list without a value starts with.
	maxFirstRows = 100
)

// checker holds what one check of a form's values needs.
type checker struct {
	now    time.Time
	budget *feel.Budget
	// err is set once the budget is spent.
	err error
	// stored holds the variables before the change, where valuesKey finds its options.
	stored *feel.Context
	// listed caches the options that depend on no expression.
	listed map[*field]*options
}

func (c *checker) spend(steps int) bool {
	if c.err == nil {
		c.err = c.budget.Spend(steps)
	}
	return c.err == nil
}

// scope is what an expression sees: the form's view of all variables, and of the row that it is in.
type scope struct {
	root, this feel.Value
	parent     *scope
	// indexes count from 1, outermost list first.
	indexes []feel.Value
}

func rootScope(view feel.Value) *scope {
	return &scope{root: view, this: view, indexes: []feel.Value{}}
}

func (s *scope) row(f *field, index int) *scope {
	rows, _ := valueAt(s.this, f.path...).([]feel.Value)
	row := &scope{root: s.root, parent: s, indexes: append(slices.Clip(s.indexes), feel.Int(int64(index+1)))}
	if index < len(rows) {
		row.this = rows[index]
	}
	return row
}

// Get implements [feel.Vars]. A variable hides this, parent and i, but not _this_, _parent_ and _i_.
func (s *scope) Get(name string) (feel.Value, bool) {
	if v := valueAt(s.root, name); !isMissing(v) {
		return v, true
	}
	switch name {
	case "this", "_this_":
		return s.this, true
	case "i", "_i_":
		return s.indexes, true
	case "parent", "_parent_":
		return s.parent.asParent(), true
	}
	return nil, false
}

func (s *scope) asParent() feel.Value {
	if s == nil {
		return nil
	}
	members, _ := s.this.(*feel.Context)
	members = members.Clone()
	above := s.parent.asParent()
	for i, name := range []string{"this", "parent", "i"} {
		value := []feel.Value{s.this, above, s.indexes}[i]
		members.Set("_"+name+"_", value)
		if !has(members, name) {
			members.Set(name, value)
		}
	}
	return members
}

func (c *checker) eval(s setting, in *scope) feel.Value {
	if s.expr == nil {
		return s.value
	}
	value, err := s.expr.Eval(feel.Env{Vars: in, Now: c.now, Budget: c.budget})
	if !c.spend(1) || err != nil {
		return nil
	}
	return value
}

func (c *checker) isHidden(f *field, in *scope) bool {
	return slices.ContainsFunc(f.hide, func(s setting) bool { return c.eval(s, in) == true })
}

func (c *checker) isLocked(f *field, in *scope) bool {
	if isOn(f.props, "disabled") {
		return true
	}
	if f.readonly.value != nil {
		return isOn(f.props, "readonly")
	}
	return c.eval(f.readonly, in) == true
}

// view returns variables as a form shows them: each field has a value of its own type,
// computed fields have their results, and a choice that is not offered is empty.
func (c *checker) view(fields []*field, variables *feel.Context) feel.Value {
	plain := c.plainView(fields, variables)
	view := plain
	for range maxRounds {
		next := c.derive(fields, plain, rootScope(view))
		if c.err != nil || same(next, view) {
			break
		}
		view = next
	}
	return view
}

func (c *checker) plainView(fields []*field, stored feel.Value) feel.Value {
	view := stored
	if _, ok := view.(*feel.Context); !ok {
		view = feel.NewContext()
	}
	for _, f := range fields {
		if !c.spend(len(f.path)) {
			break
		}
		value := valueAt(stored, f.path...)
		if f.kind != list {
			view = c.with(view, f.path, f.shown(value))
			continue
		}
		rows := slices.Clone(f.rows(value))
		c.spend(len(rows))
		for i, row := range rows {
			rows[i] = c.plainView(f.row, row)
		}
		view = c.with(view, f.path, rows)
	}
	return view
}

// with charges for the members that it copies.
func (c *checker) with(old feel.Value, path []string, v feel.Value) feel.Value {
	for depth := range path {
		members, _ := valueAt(old, path[:depth]...).(*feel.Context)
		c.spend(1 + members.Len()/16)
	}
	return with(old, path, v)
}

// derive returns plain with what follows from the view that the scope has.
func (c *checker) derive(fields []*field, plain feel.Value, in *scope) feel.Value {
	view := plain
	for _, f := range fields {
		if !c.spend(1) {
			break
		}
		value := valueAt(plain, f.path...)
		switch f.kind {
		case list:
			rows, _ := value.([]feel.Value)
			rows = slices.Clone(rows)
			for i, row := range rows {
				rows[i] = c.derive(f.row, row, in.row(f, i))
			}
			value = rows
		case computed:
			if c.isHidden(f, in) {
				continue
			}
			// It reads its own key as it was stored, so that "=count + 1" counts once.
			own := *in
			own.this = c.with(in.this, f.path, value)
			if in.parent == nil {
				own.root = own.this
			}
			value = feel.Plain(c.eval(f.expression, &own))
		case radio, selectOne, checklist, tagList:
			if c.isHidden(f, in) {
				continue
			}
			value = c.offered(f, value, in)
		default:
			continue
		}
		view = c.with(view, f.path, value)
	}
	return view
}

// rows returns the rows that a list shows for a value.
func (f *field) rows(value feel.Value) []feel.Value {
	if rows, ok := value.([]feel.Value); ok {
		return rows
	}
	count := int64(1)
	if n, ok := valueAt(f.props, "defaultRepetitions").(feel.Number); ok {
		count, _ = n.Int64()
	}
	return slices.Repeat([]feel.Value{feel.NewContext()}, int(min(max(count, 0), maxFirstRows)))
}

var singleLine = strings.NewReplacer("\r", " ", "\n", " ", "\t", " ")

// shown returns a stored value as the field shows it.
func (f *field) shown(value feel.Value) feel.Value {
	if isMissing(value) {
		value, _ = f.props.Get("defaultValue")
	}
	switch f.kind {
	case textField:
		return singleLine.Replace(textOf(value))
	case textArea:
		return textOf(value)
	case checkbox:
		return value == true
	case checklist, tagList:
		if _, ok := value.([]feel.Value); !ok {
			return []feel.Value{}
		}
	case dateTime:
		if _, ok := value.(string); !ok {
			return nil
		}
	case number:
		n, ok := numberOf(value)
		switch {
		case !ok:
			return nil
		case isOn(f.props, "serializeToString"):
			return textOf(value)
		}
		return n
	}
	return value
}

func textOf(value feel.Value) string {
	switch v := value.(type) {
	case string:
		return v
	case bool, feel.Number:
		return string(feel.AppendJSON(nil, v))
	}
	return ""
}

// numberOf reads a number, or the text of one.
func numberOf(value feel.Value) (feel.Number, bool) {
	if text, ok := value.(string); ok {
		n, err := feel.ParseNumber(text)
		return n, err == nil
	}
	n, ok := value.(feel.Number)
	return n, ok
}
