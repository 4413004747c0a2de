package interpreter

import (
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// startBefore begins an instance with a token before each of the elements, as a
// modification would place it. The tokens wake once the process has been entered.
func startBefore(p *bpmn.Process, elements []string, vars *feel.Context, env Env) (*Instance, error) {
	in := newInstance(p)
	err := in.with(env, func() error {
		payload, err := in.newVariables(vars)
		if err != nil {
			return err
		}
		in.setLocal(&in.root, payload)
		// Tokens can be placed in a running scope only. The process will be running by the
		// time they wake.
		first, entered := in.root.phase, map[enteredScope]*token{}
		in.root.phase = running
		placements := make([]placement, len(elements))
		for i, element := range elements {
			if placements[i], err = in.checkStart(StartToken{Element: element}, endings{}); err != nil {
				return err
			}
		}
		for _, at := range placements {
			in.place(at, entered)
		}
		in.root.phase, in.root.triggered = first, true
		in.wake(&in.root)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return in, nil
}
