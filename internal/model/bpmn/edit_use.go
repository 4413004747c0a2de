package bpmn

import "slices"

// An edit is not lost once something has used it. In doubt, something has: a job, a call, a decision
// or another user task may read any variable.

// usesWithin reports whether the sub-process e, or anything in it but task, may use one of the holders.
func (e *Element) usesWithin(task *Element, holders []holder) bool {
	reads := func(x *Expr) bool { return x.readsAny(holders) }
	around := map[*Element]bool{}
	for at := task; at != nil; at = at.Parent {
		around[at] = true
	}
	uses := func(inner *Element) bool {
		switch {
		case inner != e && slices.ContainsFunc(inner.Outgoing, func(f *Flow) bool { return reads(f.Condition) }),
			inner.Loop != nil && reads(inner.Loop.Condition):
			return true
		case inner == task:
			return false
		case inner.Job != nil || len(inner.EndListeners) > 0,
			inner.AdHoc != nil && (reads(inner.AdHoc.OutputElement) || reads(inner.AdHoc.CompletionCondition)):
			return true
		case around[inner]: // its mappings and its repetition are followed
			return false
		}
		return inner.Call != nil || inner.Decision != nil || inner.UserTask != nil || len(inner.StartListeners) > 0 ||
			slices.ContainsFunc(inner.expressions(), reads)
	}
	return uses(e) || e.hasWithin(uses)
}

// expressions returns those with which e can act on a variable by itself. Some may be nil.
func (e *Element) expressions() []*Expr {
	all := storedTexts(e)
	for _, m := range slices.Concat(e.Inputs, e.Outputs) {
		all = append(all, m.Source)
	}
	if e.Script != nil {
		all = append(all, e.Script.Expression)
	}
	if mi := e.MultiInstance; mi != nil {
		all = append(all, mi.Collection, mi.Cardinality, mi.CompletionCondition, mi.OutputElement)
	}
	if event := e.Event; event != nil {
		all = append(all, event.Condition, event.TimeToLive)
		if event.Timer != nil {
			all = append(all, event.Timer.Value)
		}
		if event.Filter != nil {
			all = append(all, event.Filter.Condition)
		}
	}
	return all
}

// judges reports whether a condition reads one of the holders as each iteration ends.
func (mi *MultiInstance) judges(holders []holder) bool {
	return mi.CompletionCondition.readsAny(holders) ||
		slices.ContainsFunc(mi.Milestones, func(m Milestone) bool { return m.Condition.readsAny(holders) })
}

// readsAny reports whether e may read one of the holders.
func (e *Expr) readsAny(holders []holder) bool {
	return slices.ContainsFunc(holders, func(h holder) bool {
		return !h.unseen && slices.ContainsFunc(e.membersRead(h.path[0]), func(member []string) bool { return overlap(member, h.path[1:]) })
	})
}
