package interpreter

import "github.com/mortise-engine/mortise/internal/model/bpmn"

// Abandoned returns a canceled instance without variables, to stand for one whose
// state cannot be read. Run gives its end as effects.
func Abandoned(p *bpmn.Process) *Instance {
	in := newInstance(p)
	in.end(Canceled, TraceTerminated)
	return in
}
