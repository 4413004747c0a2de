package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// What a person enters into a variable that ends with the task is carried out of it, along the
// variable's [bpmn.EditRoute].

// RefreshTask renews a user task's copies of outer values, for the variables that Names lists.
// A person whose edit has met a conflict can then see the value that they would replace.
type RefreshTask struct {
	Wait  ID
	Names []string
	// Changes are the person's. The task gets to see the values with which [Instance.UnseenConflicts] finds them in conflict.
	Changes []form.Change
}

func (c RefreshTask) apply(in *Instance) error {
	_, t, err := in.addressed(c.Wait)
	if err != nil || t.change != nil {
		return err
	}
	in.unseenConflicts(t, c.Changes, true)
	return in.refreshCopies(t, c.Names)
}

// RenewedCopies returns the variables that [RefreshTask] would change, with their new values.
func (in *Instance) RenewedCopies(wait ID, names []string, env Env) (*feel.Context, error) {
	return askScope(in, wait, env, func(t *token) *feel.Context { return in.renewedCopies(t, names) })
}

func (in *Instance) refreshCopies(t *token, names []string) error {
	vars, err := in.newVariables(in.renewedCopies(t, names))
	in.setLocal(t, vars)
	return err
}

func (in *Instance) renewedCopies(t *token, names []string) *feel.Context {
	renewed := feel.NewContext()
	// A copy that was set by hand, or may have been by a listener, is meant to differ from its origin.
	if t.edited || len(t.element.StartListeners) > 0 {
		return renewed
	}
	for _, name := range names {
		if route := t.element.RouteOf(name); len(route.Origins) > 0 || route.Collection != nil {
			if now := in.currentOrigin(t, name); !feel.Equal(now, in.storedValue(t, name)) {
				renewed.Set(name, now)
			}
		}
	}
	return renewed
}

// currentOrigin returns a variable of t as it would be if it were copied from its origins now.
func (in *Instance) currentOrigin(t *token, name string) feel.Value {
	value, route := in.storedValue(t, name), t.element.RouteOf(name)
	if route.IsTaken() {
		return value
	}
	if rows, i := in.findRow(t, route); i >= 0 {
		return rows[i]
	}
	for _, o := range route.Origins {
		var source feel.Value
		if o.Source[0] == t.element.Item() {
			source = in.currentOrigin(t, o.Source[0])
		} else {
			source = in.storedValue(in.around(t), o.Source[0])
		}
		if member, ok := form.ValueAt(source, o.Source[1:]); ok {
			value = feel.WithMember(value, o.Member, member)
		}
	}
	return value
}

// storedValue returns what t sees under a name, apart from a result that its listeners have yet to agree to.
func (in *Instance) storedValue(t *token, name string) feel.Value {
	if v := in.lookupStored(t, name); v != nil {
		return in.decode(&v.value)
	}
	return nil
}

// around returns the scope in which t's activity lies.
func (in *Instance) around(t *token) *token {
	if t.role == roleIteration {
		t = in.token(t.parent)
	}
	return in.token(t.parent)
}

// findRow returns an iteration's collection as it is now, and the index of its item in that, or -1.
func (in *Instance) findRow(t *token, route bpmn.EditRoute) (rows []feel.Value, index int) {
	if route.Collection == nil || t.role != roleIteration {
		return nil, -1
	}
	list, _ := form.ValueAt(in.storedValue(in.around(t), route.Collection[0]), route.Collection[1:])
	rows, _ = list.([]feel.Value)
	item, index := in.storedValue(t, t.element.Item()), t.iteration-1
	isItem := func(row feel.Value) bool { return feel.Equal(row, item) }
	if index < len(rows) && isItem(rows[index]) {
		return rows, index
	}
	sameLength := len(rows) == in.token(t.parent).repeat.total
	_, isObject := item.(*feel.Context)
	// A plain value that is found elsewhere in a list of the same length may well be another iteration's.
	if moved := slices.IndexFunc(rows, isItem); moved >= 0 && (isObject || !sameLength) && !slices.ContainsFunc(rows[moved+1:], isItem) {
		return rows, moved
	}
	if sameLength {
		return rows, index
	}
	return nil, -1
}

// editRouter gathers the changes that one completion makes outside its result.
type editRouter struct {
	in *Instance
	t  *token
	// outer has the variables around the task that the changes in outside are to.
	outer *feel.Context
	// The paths in item begin with the input element, and so do those in row.
	outside, item []fieldChange
	row           []form.Change
	// forModel names the variables with an edit that the task's own expressions read.
	forModel []string
	// lost is the refusal of a completion that would lose an edit.
	lost error
}

func (in *Instance) routerOf(t *token) *editRouter {
	return &editRouter{in: in, t: t, outer: feel.NewContext()}
}

// routeEdits works out what t's pending completion changes around the task. If it fails, it has changed nothing.
func (in *Instance) routeEdits(t *token) error {
	r := in.routerOf(t)
	clashes := r.findClashes()
	r.checkClashes(clashes)
	item, outer, err := r.gather()
	if err != nil {
		return err
	}
	newItem, err := in.newVariables(item)
	if err != nil {
		return err
	}
	outward, err := in.newVariables(outer)
	if err == nil {
		r.noteAnswers(clashes)
		t.change.outward = outward
		r.dropSent()
		in.merge(&t.change.result, newItem)
	}
	return err
}

// dropSent takes a variable out of an iteration's result if its edits have all gone outward, and an
// output mapping is to clear it there. The mapping would stop at a variable of the iteration's own.
func (r *editRouter) dropSent() {
	t := r.t
	if t.role != roleIteration || t.element.MultiInstance == nil {
		return
	}
	t.change.result.list = slices.DeleteFunc(r.in.edit(&t.change.result), func(v variable) bool {
		_, sent := r.outer.Get(v.name)
		if !sent || slices.Contains(r.forModel, v.name) || !t.element.HasOutputTo(v.name) || findVariable(r.in.read(&t.vars), v.name) != nil {
			return false
		}
		r.in.dropBlob(&v.blob)
		return true
	})
}

// gather returns the input element and the variables around the task, as far as the edits change them.
func (r *editRouter) gather() (newItem, outer *feel.Context, lost error) {
	e, edits := r.t.element, r.t.change.edits
	item, newItem := e.Item(), feel.NewContext()
	for _, name := range edits {
		if name != item && e.RouteOf(name).Local {
			r.route(r.entered(name))
		}
	}
	if edited := item != "" && slices.Contains(edits, item); edited || len(r.item) > 0 {
		edit := form.Change{Path: []string{item}, From: r.in.currentOrigin(r.t, item)}
		edit.To = edit.From
		if edited {
			edit = r.entered(item)
		}
		newItem = r.overlay(contextWith(item, edit.To), edit.Split(), r.item)
		edit.To, _ = newItem.Get(item)
		r.route(edit)
		r.routeRow()
	}
	var direct []form.Change // the result itself makes these
	for _, name := range edits {
		if _, reached := r.outer.Get(name); reached && !e.RouteOf(name).Local {
			direct = append(direct, r.entered(name).Split()...)
		}
	}
	outer = r.overlay(r.outer, direct, r.outside)
	return newItem, outer, r.lost
}

// entered returns the change that the result makes to what the person saw of a variable.
func (r *editRouter) entered(name string) form.Change {
	in, change := r.in, r.t.change
	edit := form.Change{Path: []string{name}}
	to := findVariable(in.read(&change.result), name)
	if to == nil {
		return edit
	}
	edit.To = in.decode(&to.value)
	if change.base == nil {
		edit.From = in.storedValue(r.t, name)
	} else if from := findVariable(in.read(change.base), name); from != nil {
		edit.From = in.decode(&from.value)
	}
	return edit
}

func (r *editRouter) route(edit form.Change) {
	e, name := r.t.element, edit.Path[0]
	route := e.RouteOf(name)
	for _, c := range edit.Split() {
		to, path := route.To(c.Path[1:], e.Item())
		switch to {
		case bpmn.ToModel:
			r.forModel = append(r.forModel, name)
		case bpmn.ToRow:
			r.row = append(r.row, c)
		case bpmn.ToItem:
			if _, ok := form.ValueAt(r.in.storedValue(r.t, path[0]), path[1:]); ok {
				r.item = append(r.item, fieldChange{form.Change{Path: path, From: c.From, To: c.To}, c.Path})
			} else {
				r.sendOut(c.Path, c)
			}
		case bpmn.ToOutside:
			if len(route.Origins) == 0 && !route.IsTaken() && r.current(name) == nil {
				r.sendOut(edit.Path, edit) // as a whole, since there is nothing to add its members to
				return
			}
			field := c.Path
			// A path such as items.price reads from each row of a list, and cannot be written.
			if _, ok := form.ValueAt(r.current(path[0]), path[1:]); ok {
				c.Path = path
			}
			r.sendOut(field, c)
		}
	}
}

// routeRow puts the item's changes into its row. If that has gone, the item leaves under its own name.
func (r *editRouter) routeRow() {
	if len(r.row) == 0 {
		return
	}
	item := r.t.element.Item()
	route := r.t.element.RouteOf(item)
	rows, i := r.in.findRow(r.t, route)
	row := r.in.storedValue(r.t, item)
	if i >= 0 {
		row = rows[i]
	}
	row, _ = form.Overlay(contextWith(item, row), r.row).Get(item)
	if i < 0 {
		r.sendOut([]string{item}, form.Change{Path: []string{item}, From: r.current(item), To: row})
		return
	}
	changed := slices.Clone(rows)
	changed[i] = row
	r.sendOut([]string{item}, form.Change{Path: route.Collection, From: rows, To: changed})
}

func (r *editRouter) sendOut(field []string, c form.Change) {
	r.outer.Set(c.Path[0], r.current(c.Path[0]))
	r.outside = append(r.outside, fieldChange{c, field})
}

// current returns a variable around the task, as it will be once the result has been delivered.
func (r *editRouter) current(name string) feel.Value {
	if v := findVariable(r.in.read(&r.t.change.result), name); v != nil && !r.t.element.RouteOf(name).Local {
		return r.in.decode(&v.value)
	}
	return r.in.storedValue(r.in.around(r.t), name)
}

func contextWith(name string, v feel.Value) *feel.Context {
	c := feel.NewContext()
	c.Set(name, v)
	return c
}
