package interpreter

import "github.com/mortise-engine/mortise/internal/fault"

// loopLimit stops an instance that never waits. However many tokens it stops,
// there is one incident, and closing that frees them all.
type loopLimit struct {
	// count is how many elements were activated since the instance last waited. Costly
	// expressions count as further elements.
	count int
	// width is the most iterations that a multi-instance activity has had since then,
	// times those of the ones around it.
	width    int
	incident ID
	parked   []ID
}

func (l *loopLimit) code(c *codec) {
	number(c, &l.count)
	number(c, &l.incident)
	list(c, &l.parked, number)
	if c.version >= 2 {
		number(c, &l.width)
	}
}

// ResetLoopCount restarts the count towards the loop limit. Call it when the instance has
// waited for something outside, but not for an answer that came within the same step.
func (in *Instance) ResetLoopCount() { in.limit.count, in.limit.width = 0, 0 }

// allowForIterations raises the limit for a multi-instance activity, which ends by itself.
// The allowance is a maximum and not a sum, so a loop around the activity cannot renew it.
func (in *Instance) allowForIterations(body *token) {
	width := 1
	for t := range in.lineage(body) {
		if t.repeat != nil && t.element.MultiInstance != nil {
			width = min(width*t.repeat.total, maxIterations)
		}
	}
	if body.element.MultiInstance != nil {
		in.limit.width = max(in.limit.width, width)
	}
}

// parkAtLimit reports whether t may activate nothing, and then pauses it.
func (in *Instance) parkAtLimit(t *token) bool {
	if in.limit.count < in.env.Limits.LoopElements+in.limit.width*len(in.process.Elements) {
		return false
	}
	if in.limit.incident == 0 {
		in.limit.incident = in.raise(t, fault.New(CodeLoopLimit,
			"the work of %d elements was done without a wait; mend the loop's condition or its variables, and resolve this", in.limit.count))
	}
	t.paused = true
	in.limit.parked = append(in.limit.parked, t.id)
	return true
}

func (in *Instance) unpark() {
	for _, id := range in.limit.parked {
		if t, ok := in.node(id).(*token); ok {
			in.resume(t, t.phase)
		}
	}
	in.limit.incident, in.limit.parked = 0, nil
}
