package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// CheckCancelAfter refuses an id for Env.CancelAfter that no token could end at.
func CheckCancelAfter(p *bpmn.Process, ids []string) error {
	for _, id := range ids {
		if e := p.Element(id); e == nil || e.Parent == nil {
			return fault.New(fault.InvalidRequest, "process %q has no element %.80q to end after", p.ID, id)
		}
	}
	return nil
}

// noteEnd passes over the iterations of a repeated activity, which ends with its last.
func (in *Instance) noteEnd(what TraceType, t *token) {
	if (what == TraceCompleted || what == TraceTerminated) && t.inFlow() && slices.Contains(in.env.CancelAfter, t.element.ID) {
		in.cancelDue = true
	}
}

// cancelIfDue runs before the tokens that follow the element have moved, so none is activated.
func (in *Instance) cancelIfDue() {
	if in.cancelDue && in.state == Active && in.root.phase != canceling && in.undoing == nil {
		in.cancel()
	}
	in.cancelDue = false
}
