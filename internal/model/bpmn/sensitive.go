package bpmn

import (
	"slices"
	"strings"
)

// The zeebe:property entries that mark variables. Each value is names between commas.
const (
	propertySensitive = "sensitiveVariables"
	propertyExcept    = "sensitiveVariables.except"
)

// MayDeriveSensitive reports whether a variable becomes sensitive if it is computed from one that is.
func (p *Process) MayDeriveSensitive(name string) bool { return !slices.Contains(p.neverDerived, name) }

// WithDerived returns, in order, the names and all that the process computes from them.
func (p *Process) WithDerived(names []string) []string {
	targets := map[string][]string{}
	derive := func(target string, sources ...string) {
		if target != "" && p.MayDeriveSensitive(target) {
			for _, source := range sources {
				targets[source] = append(targets[source], target)
			}
		}
	}
	for _, e := range p.Elements {
		for _, m := range slices.Concat(e.Inputs, e.Outputs) {
			if len(m.Path) > 0 {
				derive(m.Path[0], m.Source.Reads()...)
			}
		}
		if e.UserTask != nil {
			e.eachWriteBack(derive)
		}
		if e.Script != nil {
			derive(e.Script.ResultVariable, e.Script.Expression.Reads()...)
		}
		if mi := e.MultiInstance; mi != nil {
			derive(mi.InputElement, mi.Collection.Reads()...)
			derive(mi.OutputCollection, mi.OutputElement.Reads()...)
		}
		if e.AdHoc != nil {
			derive(e.AdHoc.OutputCollection, e.AdHoc.OutputElement.Reads()...)
		}
	}
	all := slices.Clone(names)
	for i := 0; i < len(all); i++ {
		source := all[i]
		all = append(all, targets[source]...)
		delete(targets, source)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// readSensitive gathers the marks of a process's elements, and refuses what would undo them.
func (r *reader) readSensitive(p *Process) {
	var marked []string
	for _, e := range p.Elements {
		marked = append(marked, r.sites[e].variableNames(e, propertySensitive)...)
		p.neverDerived = append(p.neverDerived, r.sites[e].variableNames(e, propertyExcept)...)
		for name := range e.Properties {
			if strings.HasPrefix(strings.ToLower(name), "sensitivevariable") && name != propertySensitive && name != propertyExcept {
				r.sites[e].problem(codeInvalidValue, "the property %s is unknown; write %s or %s", name, propertySensitive, propertyExcept)
			}
		}
	}
	if len(marked) == 0 {
		return
	}
	p.Sensitive = p.WithDerived(marked)
	for _, name := range p.neverDerived {
		if slices.Contains(marked, name) {
			r.sites[p.Root].problem(codeInvalidValue, "the variable %s is in both %s and %s; remove it from one", name, propertySensitive, propertyExcept)
		}
	}
	for _, e := range p.Elements {
		for _, text := range storedTexts(e) {
			if name := text.ReadsAny(p.Sensitive); name != "" {
				r.sites[e].problem(codeInvalidValue, "the result of `%.200s` is stored as plain text, so it cannot read the sensitive variable %s; map what it needs to a variable that %s lists",
					text.Source(), name, propertyExcept)
			}
		}
	}
}

func (s elementReader) variableNames(e *Element, property string) (names []string) {
	list, set := e.Properties[property]
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimSpace(name)
		switch {
		case strings.ContainsAny(name, ".=[]\"*; \t\n"):
			s.problem(codeInvalidValue, "the property %s has %.80q, which is not the name of a whole variable; write names between commas, such as: card, salary", property, name)
			return nil
		case name != "":
			names = append(names, name)
		}
	}
	if set && len(names) == 0 {
		s.problem(codeInvalidValue, "the property %s names no variable; write names between commas, or remove it", property)
	}
	return names
}

// storedTexts returns the expressions of e by whose results its waits are found and shown. Some may be nil.
func storedTexts(e *Element) (texts []*Expr) {
	if event := e.Event; event != nil {
		texts = append(texts, event.Name, event.Key, event.MessageID, event.Code)
		if event.Filter != nil {
			texts = append(texts, event.Filter.ID)
		}
	}
	listeners := slices.Concat(e.StartListeners, e.EndListeners)
	if task := e.UserTask; task != nil {
		texts, listeners = append(texts, task.Assignee, task.CandidateUsers, task.CandidateGroups), append(listeners, task.Listeners...)
	}
	for _, l := range listeners {
		texts = append(texts, l.Type)
	}
	if e.Job != nil {
		texts = append(texts, e.Job.Type)
	}
	if e.Call != nil {
		texts = append(texts, e.Call.ProcessID)
	}
	if e.Decision != nil {
		texts = append(texts, e.Decision.ID)
	}
	if e.Form != nil {
		texts = append(texts, e.Form.External)
	}
	if e.AdHoc != nil {
		texts = append(texts, e.AdHoc.ActiveElements)
	}
	return texts
}

// ReadsAny returns one of the sorted names that e reads, or "".
func (e *Expr) ReadsAny(names []string) string {
	if len(names) > 0 {
		for _, name := range e.Reads() {
			if _, found := slices.BinarySearch(names, name); found {
				return name
			}
		}
	}
	return ""
}

// eachWriteBack calls derive for each variable to which a user task may write the edits of one of its own.
func (e *Element) eachWriteBack(derive func(target string, sources ...string)) {
	for _, m := range e.Inputs {
		if source := m.Source.variablePath(); source != nil && len(m.Path) > 0 {
			if to, _ := e.RouteOf(m.Path[0]).To(m.Path[1:], e.Item()); to != ToModel {
				derive(source[0], m.Path[0])
			}
		}
	}
	if item := e.Item(); item != "" {
		if list := e.RouteOf(item).Collection; list != nil {
			derive(list[0], item)
		}
	}
}
