package gen

import (
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// StateType names the type of a state.
func (d *Declaration) StateType(state Word) string { return d.Prefix + state.Text }

// Interface names the closed interface that every state implements.
func (d *Declaration) Interface() string {
	if token.IsExported(d.Struct) {
		return "Any" + d.Struct
	}
	first, size := utf8.DecodeRuneInString(d.Struct)
	return string(unicode.ToUpper(first)) + d.Struct[size:]
}

// Variable names the variable that holds the protocol.
func (d *Declaration) Variable() string { return lowerFirst(d.Struct) + "Protocol" }

// View names the type that gives every state its accessors.
func (d *Declaration) View() string { return lowerFirst(d.Struct) + "View" }

// Builder names the builder's last stage.
func (d *Declaration) Builder() string { return d.Prefix + "Builder" }

// Stage is a stage of the builder, which waits for one required field.
type Stage struct {
	Name, Next string
	Field      Field
}

// Stages returns the stages before the last.
func (d *Declaration) Stages() (stages []Stage) {
	next := d.Builder()
	for _, f := range slices.Backward(d.Fields) {
		if f.Required {
			stages = append(stages, Stage{d.Prefix + "Needs" + f.Name, next, f})
			next = stages[len(stages)-1].Name
		}
	}
	slices.Reverse(stages)
	return stages
}

// Group is the closed interface of the states that share a transition, or Delete.
type Group struct {
	Name, Loader string
	Method       string
	States       []Word
	// Transition is nil for Delete.
	Transition *Transition
}

// Groups returns a Group for each method that several states have.
func (d *Declaration) Groups() (groups []Group) {
	add := func(method string, states []Word, t *Transition) {
		if len(states) > 1 {
			groups = append(groups, Group{d.Prefix + "Can" + method, "Load" + d.Prefix + "To" + method, method, states, t})
		}
	}
	for _, t := range d.Transitions {
		add(t.Name.Text, t.From, &t)
	}
	add("Delete", d.Deletable, nil)
	return groups
}

// Param names the parameter that sets a field.
func (d *Declaration) Param(field string) string {
	name := lowerFirst(field)
	inScope := []string{"ctx", "db", "s", "b", "next", "err", "fields", "context", "protocol", d.Struct, d.Variable(), d.View()}
	if token.IsKeyword(name) || types.Universe.Lookup(name) != nil || slices.Contains(inScope, name) {
		return "new" + field
	}
	return name
}

// generatedNames lists the package-level names, each at the place that causes it.
func (d *Declaration) generatedNames() (names []Word) {
	for _, name := range []string{d.Interface(), d.Variable(), d.View(), d.Builder(), "load" + d.Interface()} {
		names = append(names, Word{name, d.Pos})
	}
	for _, verb := range []string{"New", "Load", "Install", "Schema", "Audit", "History"} {
		names = append(names, Word{verb + d.Prefix, d.Pos})
	}
	for _, stage := range d.Stages() {
		names = append(names, Word{stage.Name, stage.Field.Pos})
	}
	for _, group := range d.Groups() {
		names = append(names, Word{group.Name, d.Pos}, Word{group.Loader, d.Pos})
	}
	for _, state := range d.States {
		names = append(names, Word{d.StateType(state), state.Pos}, Word{"Load" + d.StateType(state), state.Pos})
	}
	return names
}

// lowerFirst lowers a name's first word: URLPath becomes urlPath.
func lowerFirst(name string) string {
	first, _, _ := strings.Cut(SnakeCase(name), "_")
	return first + string([]rune(name)[utf8.RuneCountInString(first):])
}

func join(words []Word, separator string) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.Text
	}
	return strings.Join(texts, separator)
}
