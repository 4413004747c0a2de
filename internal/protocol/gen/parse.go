package gen

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

const directivePrefix = "//mortise:"

var (
	wordPattern = regexp.MustCompile(`->|(?:[^\s-]|-[^\s>])+|-`)
	// A near miss would otherwise be a comment, and its transition would be lost.
	spacedDirective = regexp.MustCompile(`^//\s+mortise:(protocol|states|transition|delete)\s`)
)

// reader reads the declarations of one package, and collects every mistake.
type reader struct {
	fset   *token.FileSet
	files  []*ast.File
	errors scanner.ErrorList
}

func (r *reader) errorf(pos token.Pos, format string, args ...any) {
	r.errors.Add(r.fset.Position(pos), fmt.Sprintf(format, args...))
}

// Parse returns the protocols that a package's files declare. Its error is a
// [scanner.ErrorList] with every mistake and its position.
func Parse(fset *token.FileSet, files []*ast.File) ([]*Declaration, error) {
	r := &reader{fset: fset, files: slices.DeleteFunc(slices.Clone(files), IsGenerated)}
	var declarations []*Declaration
	for _, file := range r.files {
		declarations = append(declarations, r.file(file)...)
	}
	if len(r.errors) == 0 {
		r.checkNames(declarations)
	}
	if len(r.errors) > 0 {
		r.errors.Sort()
		return nil, r.errors
	}
	return declarations, nil
}

func (r *reader) file(file *ast.File) (declarations []*Declaration) {
	documented := map[*ast.CommentGroup]*ast.TypeSpec{}
	for _, decl := range file.Decls {
		if gen, ok := decl.(*ast.GenDecl); ok && gen.Tok == token.TYPE {
			for _, spec := range gen.Specs {
				spec := spec.(*ast.TypeSpec)
				if len(gen.Specs) == 1 {
					documented[gen.Doc] = spec
				}
				documented[spec.Doc] = spec
			}
		}
	}
	for _, group := range file.Comments {
		spec := documented[group]
		directives := r.directives(group, spec != nil)
		switch {
		case len(directives) == 0:
		case spec == nil:
			r.errorf(directives[0][0].Pos, "the directive must stand directly above a struct type, with no blank line between")
		default:
			declarations = append(declarations, r.declaration(file, spec, directives))
		}
	}
	return declarations
}

// directives splits each directive into words, of which the first is its verb.
func (r *reader) directives(group *ast.CommentGroup, onType bool) (directives [][]Word) {
	for _, comment := range group.List {
		if onType && spacedDirective.MatchString(comment.Text) {
			r.errorf(comment.Pos(), "remove the space after //, or this directive is only a comment")
		}
		text, ok := strings.CutPrefix(comment.Text, directivePrefix)
		if !ok {
			continue
		}
		text, _, _ = strings.Cut(text, "//")
		var words []Word
		for _, span := range wordPattern.FindAllStringIndex(text, -1) {
			words = append(words, Word{text[span[0]:span[1]], comment.Pos() + token.Pos(len(directivePrefix)+span[0])})
		}
		if len(words) > 0 && words[0].Text != "allow" {
			directives = append(directives, words)
		}
	}
	return directives
}

func (r *reader) declaration(file *ast.File, spec *ast.TypeSpec, directives [][]Word) *Declaration {
	d := &Declaration{
		Package: file.Name.Name, Struct: spec.Name.Name, Type: spec.Name.Name,
		ID: "id", Tenant: "tenant", State: "state", Revision: "revision",
		Imports: map[string]string{},
	}
	for _, words := range directives {
		verb, rest := words[0], words[1:]
		switch verb.Text {
		case "protocol":
			if d.Pos.IsValid() {
				r.errorf(verb.Pos, "%s has a second //mortise:protocol", d.Struct)
			}
			d.Pos = verb.Pos
			r.options(d, rest)
		case "states":
			d.States = append(d.States, rest...)
		case "transition":
			r.transition(d, verb, rest)
		case "delete":
			if len(rest) == 0 {
				r.errorf(verb.Pos, "name the states in which an entity can be deleted")
			}
			d.Deletable = append(d.Deletable, rest...)
		default:
			r.errorf(verb.Pos, "unknown directive %q; the directives are protocol, states, transition and delete", verb)
		}
	}
	if !d.Pos.IsValid() {
		r.errorf(directives[0][0].Pos, "%s needs a line //mortise:protocol table=NAME", d.Struct)
		return d
	}
	if d.Table == "" {
		r.errorf(d.Pos, "the protocol needs table=NAME")
	}
	d.Log = cmp.Or(d.Log, "mortise_"+d.Table+"_log")
	r.fields(d, file, spec)
	r.check(d)
	return d
}

func (r *reader) options(d *Declaration, words []Word) {
	options := map[string]*string{
		"table": &d.Table, "log": &d.Log, "type": &d.Type, "prefix": &d.Prefix,
		"id": &d.ID, "tenant": &d.Tenant, "state": &d.State, "revision": &d.Revision,
	}
	seen := map[string]bool{}
	for _, word := range words {
		key, value, _ := strings.Cut(word.Text, "=")
		switch {
		case options[key] == nil:
			r.errorf(word.Pos, "unknown option %q; the options are table, state, id, tenant, revision, log, type and prefix", key)
			continue
		case seen[key]:
			r.errorf(word.Pos, "duplicate option %s", key)
		case key == "prefix" && !isExportedName(value):
			r.errorf(word.Pos, "the prefix %q must be a Go name that starts with a capital letter", value)
		case !storedName.MatchString(value):
			r.errorf(word.Pos, "%s=%s: %s", key, value, storedNameRule)
		}
		seen[key], *options[key] = true, value
	}
}

func (r *reader) transition(d *Declaration, verb Word, words []Word) {
	arrow := slices.IndexFunc(words, func(w Word) bool { return w.Text == "->" })
	if arrow < 2 || arrow == len(words)-1 {
		r.errorf(verb.Pos, "write a transition as NAME FROM... -> TO [set=FIELD,...] [guard=METHOD,...]")
		return
	}
	t := Transition{Name: words[0], From: words[1:arrow], To: words[arrow+1]}
	for _, word := range words[arrow+2:] {
		key, value, ok := strings.Cut(word.Text, "=")
		if !ok || key != "set" && key != "guard" {
			r.errorf(word.Pos, "unexpected %q; a transition has one target, and then only set=FIELD,... and guard=METHOD,...", word)
			continue
		}
		pos := word.Pos + token.Pos(len(key)+1)
		for name := range strings.SplitSeq(value, ",") {
			if key == "set" {
				t.Set = append(t.Set, Word{name, pos})
			} else {
				t.Guards = append(t.Guards, r.guard(d, Word{name, pos}))
			}
			pos += token.Pos(len(name) + 1)
		}
	}
	d.Transitions = append(d.Transitions, t)
}
