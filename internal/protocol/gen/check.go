package gen

import (
	"go/ast"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// storedName is what all three databases take as it is. PostgreSQL cuts names
// at 63 bytes, and the names of the log and the guards are built on the table's.
var storedName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,47}$`)

const storedNameRule = "a name has ASCII letters, digits and underscores, at most 48, and does not start with a digit"

func isExportedName(name string) bool { return token.IsIdentifier(name) && token.IsExported(name) }

func (r *reader) check(d *Declaration) {
	if len(d.States) == 0 {
		r.errorf(d.Pos, "the protocol needs a line //mortise:states with at least one state")
		return
	}
	for i, state := range d.States {
		if !isExportedName(state.Text) {
			r.errorf(state.Pos, "the state %q must be a Go name that starts with a capital letter; separate states with spaces", state)
		} else if has(d.States[:i], state.Text) {
			r.errorf(state.Pos, "duplicate state %s", state)
		}
	}
	before := len(r.errors)
	for _, t := range d.Transitions {
		r.checkStates(d, t.From)
		r.checkStates(d, []Word{t.To})
	}
	if len(r.errors) == before { // a misspelled state would only be reported twice
		r.checkReachable(d)
	}
	r.checkStates(d, d.Deletable)
	r.checkMethods(d)
	r.checkColumns(d)
}

func (r *reader) checkStates(d *Declaration, states []Word) {
	for i, state := range states {
		if !has(d.States, state.Text) {
			r.errorf(state.Pos, "unknown state %s; the states are %s", state, join(d.States, ", "))
		} else if has(states[:i], state.Text) {
			r.errorf(state.Pos, "duplicate state %s", state)
		}
	}
}

func (r *reader) checkReachable(d *Declaration) {
	reached := []Word{d.States[0]}
	for i := 0; i < len(reached); i++ {
		for _, t := range d.Transitions {
			if t.Leaves(reached[i]) && !has(reached, t.To.Text) {
				reached = append(reached, t.To)
			}
		}
	}
	for _, state := range d.States {
		if !has(reached, state.Text) {
			r.errorf(state.Pos, "unreachable state %s: no transitions lead to it from %s", state, d.States[0])
		}
	}
}

// checkMethods checks the fields and transitions, which all become methods.
func (r *reader) checkMethods(d *Declaration) {
	reserved := []string{"ID", "Tenant", "State", "Revision", "Create", "Delete", "Adopt", "MarshalJSON"}
	taken := map[string]string{}
	claim := func(what, name string, pos token.Pos) {
		switch {
		case !isExportedName(name):
			r.errorf(pos, "the %s %q must be a Go name that starts with a capital letter", what, name)
		case slices.Contains(reserved, name):
			r.errorf(pos, "the protocol itself provides %s; give the %s another name", name, what)
		case taken[name] == what:
			r.errorf(pos, "duplicate %s %s", what, name)
		case taken[name] != "":
			r.errorf(pos, "the %s %s has the name of a %s", what, name, taken[name])
		}
		taken[name] = what
	}
	for _, f := range d.Fields {
		claim("field", f.Name, f.Pos)
	}
	for _, t := range d.Transitions {
		claim("transition", t.Name.Text, t.Name.Pos)
		for i, name := range t.Set {
			if d.Field(name.Text) == nil {
				r.errorf(name.Pos, "unknown field %q of %s", name, d.Struct)
			} else if has(t.Set[:i], name.Text) {
				r.errorf(name.Pos, "duplicate field %s", name)
			} else if j := slices.IndexFunc(t.Set[:i], func(w Word) bool { return d.Param(w.Text) == d.Param(name.Text) }); j >= 0 {
				r.errorf(name.Pos, "%s and %s would both be the parameter %s; rename one", t.Set[j], name, d.Param(name.Text))
			}
		}
	}
}

func (r *reader) checkColumns(d *Declaration) {
	taken := map[string]string{}
	claim := func(owner, column string, pos token.Pos) {
		if other := taken[strings.ToLower(column)]; other != "" {
			r.errorf(pos, "the column %s holds both %s and %s", column, other, owner)
		}
		taken[strings.ToLower(column)] = owner
	}
	claim("the id", d.ID, d.Pos)
	claim("the tenant", d.Tenant, d.Pos)
	claim("the state", d.State, d.Pos)
	claim("the revision", d.Revision, d.Pos)
	for _, f := range d.Fields {
		if !storedName.MatchString(f.Column) {
			r.errorf(f.Pos, "the column %q: %s", f.Column, storedNameRule)
		}
		claim("the field "+f.Name, f.Column, f.Pos)
	}
}

// checkNames finds generated names and tables that are already taken.
func (r *reader) checkNames(declarations []*Declaration) {
	taken := map[string]token.Pos{}
	for _, file := range r.files {
		for _, name := range topLevelNames(file) {
			taken[name.Name] = name.Pos()
		}
	}
	needed := slices.Collect(maps.Keys(generatedImports()))
	for _, d := range declarations {
		if slices.Contains([]string{"s", "ctx", "db"}, d.Struct) { // a transition's parameters would hide it
			needed = append(needed, d.Struct)
		}
	}
	for _, name := range needed {
		if pos, ok := taken[name]; ok && len(declarations) > 0 {
			r.errorf(pos, "the generated code needs the name %s; rename this", name)
		}
	}
	for _, d := range declarations {
		claims := append(d.generatedNames(), Word{"table " + strings.ToLower(d.Table), d.Pos}, Word{"table " + strings.ToLower(d.Log), d.Pos})
		for _, name := range claims {
			if other, ok := taken[name.Text]; ok {
				r.errorf(name.Pos, "the protocol needs the name %s, which %s has taken; rename one, or add prefix=NAME to the protocol", name, r.fset.Position(other))
				break
			}
			taken[name.Text] = name.Pos
		}
	}
}

func topLevelNames(file *ast.File) (names []*ast.Ident) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				names = append(names, decl.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					names = append(names, spec.Name)
				case *ast.ValueSpec:
					names = append(names, spec.Names...)
				}
			}
		}
	}
	return names
}
