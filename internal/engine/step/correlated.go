package step

import "github.com/mortise-engine/mortise/internal/engine/interpreter"

// AddCorrelation adds the entry of a message that a wait has taken. For a start event, the wait has
// only its Element, Name and Key.
func (s *Step) AddCorrelation(in *Instance, w interpreter.Wait) {
	signed := in.signed
	s.AddFacts(in, EntryCorrelated, w, Facts{Name: w.Name, Code: w.Key})
	in.signed = signed // so that the first entry of the token's path names the actor too
}
