package definition

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// maxUsed bounds the files that Used collects.
const maxUsed = 100

// use is a place at which a file names a definition of another file.
type use struct {
	Ref
	element string
	line    int
}

// uses leaves out a call whose target is an expression, which only an instance can evaluate.
func (f *file) uses() (uses []use) {
	if f.dmn != nil {
		for _, imported := range f.dmn.Imports {
			uses = append(uses, use{Ref: Ref{Kind: Decision, Namespace: imported.Namespace}, element: f.dmn.ID})
		}
	}
	if f.bpmn == nil {
		return uses
	}
	add := func(e *bpmn.Element, kind Kind, id string, binding bpmn.Binding) {
		if ref := (Ref{Kind: kind, ID: id, VersionTag: binding.VersionTag}); id != "" && !f.holds(ref) {
			uses = append(uses, use{ref, e.ID, e.Line})
		}
	}
	for _, p := range f.bpmn.Processes {
		if !p.Executable {
			continue
		}
		for _, e := range p.Elements {
			if e.Call != nil {
				id, _ := e.Call.ProcessID.Literal()
				add(e, Process, id, e.Call.Binding)
			}
			if e.Decision != nil {
				id, _ := e.Decision.ID.Literal()
				add(e, Decision, id, e.Decision.Binding)
			}
			if e.Form != nil {
				add(e, Form, e.Form.ID, e.Form.Binding)
			}
		}
	}
	return uses
}

// holds reports whether deploying f would publish what ref names.
func (f *file) holds(ref Ref) bool {
	if ref.Namespace != "" {
		return f.namespace == ref.Namespace
	}
	return f.kind == ref.Kind && slices.ContainsFunc(f.entries, func(e entry) bool {
		return e.executable && e.id == ref.ID && (ref.VersionTag == "" || e.tag == ref.VersionTag)
	})
}

// cannotRun tells a Lookup that found nothing to run from one that failed.
func cannotRun(err error) bool {
	return slices.Contains([]fault.Code{fault.NotFound, fault.ModelInvalid, fault.IdentifierWhitespace, fault.InvalidRequest, fault.LimitExceeded}, fault.CodeOf(err))
}

// Used returns the published files that a document uses, and those that they use in
// turn. It passes over what is not published. No two of the names are the same, and
// none is the document's.
func (s *Service) Used(ctx context.Context, tenant string, doc Document) ([]Document, error) {
	first, err := read(doc.Data, s.limits)
	if err != nil {
		return nil, err
	}
	files, documents, asked := []*file{first}, []Document{doc}, map[Ref]bool{}
	for i := 0; i < len(files); i++ {
		for _, use := range files[i].uses() {
			// One deployment takes an id once, so the version that was found first stands for all.
			untagged := Ref{Kind: use.Kind, ID: use.ID, Namespace: use.Namespace}
			if asked[use.Ref] || slices.ContainsFunc(files, func(f *file) bool { return f.holds(untagged) }) {
				continue
			}
			asked[use.Ref] = true
			published, err := s.Lookup(ctx, tenant, use.Ref)
			if cannotRun(err) {
				continue
			}
			if err != nil {
				return nil, err
			}
			if len(files) > maxUsed {
				return nil, fault.New(fault.LimitExceeded, "the document uses more than %d other files", maxUsed)
			}
			v, err := s.ByKey(ctx, tenant, published.Key)
			if err != nil {
				return nil, err
			}
			f, err := readStored(v.Kind, currentReading, v.Document, s.limits)
			if err != nil {
				return nil, err
			}
			files, documents = append(files, f), append(documents, Document{Name: freeName(v, documents), Data: v.Document})
		}
	}
	return documents[1:], nil
}

// freeName names a version's file after its id, in a way that every file system takes.
func freeName(v *Version, taken []Document) string {
	base := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, v.ID)
	extension := map[Kind]string{Process: ".bpmn", Decision: ".dmn", Form: ".form"}[v.Kind]
	name := base + extension
	for n := 2; slices.ContainsFunc(taken, func(d Document) bool { return strings.EqualFold(d.Name, name) }); n++ {
		name = fmt.Sprintf("%s-%d%s", base, n, extension)
	}
	return name
}
