package control

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Move ends the tokens at one element, and starts one before another for each.
type Move struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// maxMoved is how many tokens of one instance a bulk operation moves.
const maxMoved = 1000

// MoveInStep makes moves in a loaded instance, all or none. It reports false if no token is at any of their sources.
func MoveInStep(s *step.Step, in *step.Instance, moves []Move) (moved bool, err error) {
	c, ending := interpreter.Modify{Waiting: in.WaitCounts}, map[interpreter.ID]bool{}
	for after, more := interpreter.ID(0), true; more; {
		tokens, err := in.Interpreter.Tokens(after, maxMoved, s.EnvOf(in))
		if err != nil {
			return false, err
		}
		for _, t := range tokens {
			after = t.ID
			if ending[t.Parent] { // it ends with the scope around it, which is older
				ending[t.ID] = true
				continue
			}
			for _, m := range moves {
				if t.ID != 0 && t.Element.ID == m.From {
					c.Start, ending[t.ID] = append(c.Start, startAfterMove(in, t, m.To)), true
				}
			}
			if ending[t.ID] {
				c.End = append(c.End, t.ID)
			}
		}
		if len(c.Start) > maxMoved {
			return false, fault.New(fault.LimitExceeded, "instance %d has more than %d tokens to move", in.Key, maxMoved)
		}
		more = len(tokens) == maxMoved
	}
	if len(c.Start) == 0 {
		return false, nil
	}
	return true, s.ApplyExternal(in, c)
}

// startAfterMove keeps a token in its own scope if the target is there, since that scope may be active more than once.
func startAfterMove(in *step.Instance, t interpreter.Token, target string) interpreter.StartToken {
	start, scope := interpreter.StartToken{Element: target}, t.Element.Parent
	if to := in.Model.Process.Element(target); to != nil && to.Parent == scope && scope.AdHoc == nil && t.Parent != 0 {
		start.Ancestor = &t.Parent
	}
	return start
}
