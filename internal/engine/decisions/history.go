package decisions

import (
	"encoding/json"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// record adds an evaluation to an instance's history. Failure is why it gave no result, or nil.
func record(s *step.Step, in *step.Instance, w interpreter.Wait, e Evaluation, failure error) error {
	if result := w.Element.Decision.ResultVariable; e.sensitive != "" && in.Model.Process.MayDeriveSensitive(result) {
		if err := s.Protect(in, result); err != nil {
			return step.RetryStep(err)
		}
	}
	data, err := e.encode(s.Limits.PayloadBytes)
	if err != nil {
		return err
	}
	f := e.facts(failure)
	f.Evaluation, err = s.KeepValue(in, data, e.sensitive != "")
	if err == nil {
		s.AddDescribed(in, step.EntryDecided, w, e.describe(failure), f)
	}
	return err
}

// recordStandalone keeps an evaluation that a caller asked for, and returns its key.
func recordStandalone(s *step.Step, e Evaluation, failure error) (int64, error) {
	marked, err := s.MarkedAmong(e.Read)
	if err != nil {
		return 0, err
	}
	e.noteSensitive(marked)
	data, err := e.encode(s.Limits.PayloadBytes)
	if err != nil {
		return 0, err
	}
	rec, err := s.NewStandalone("")
	if err != nil {
		return 0, err
	}
	f := e.facts(failure)
	f.Key = rec.Key
	f.Evaluation, err = s.KeepStandaloneValue(rec, data, e.sensitive != "")
	if err == nil {
		s.AddStandalone(rec, step.EntryDecided, "", e.describe(failure), f)
	}
	return rec.Key, err
}

func (e Evaluation) facts(failure error) step.Facts {
	f := step.Facts{To: step.Version{ID: e.Decision.ID, Version: e.Decision.Version, Definition: e.Decision.Key}}
	if failure != nil {
		f.Code, f.Message = codeDecisionFailed, step.Storable(e.storable(failure).Error())
	}
	return f
}

// noteSensitive looks for a sensitive variable among those that the decision has read.
func (e *Evaluation) noteSensitive(names []string) {
	for _, name := range names {
		if _, read := e.Read.Get(name); read {
			e.sensitive = name
			return
		}
	}
}

// storable returns a failure without a cause that may quote a sensitive value.
func (e Evaluation) storable(failure error) error {
	if e.sensitive == "" {
		return failure
	}
	return fault.New(fault.CodeOf(failure), "decision %q failed; the cause is not shown, because %s is sensitive", e.Decision.ID, e.sensitive)
}

func (e Evaluation) describe(failure error) string {
	text := fmt.Sprintf("%s version %d", e.Decision.ID, e.Decision.Version)
	if failure != nil {
		return text + " failed"
	}
	if e.sensitive != "" {
		return text + ": " + interpreter.Hidden
	}
	if n := len(e.Steps); n > 0 {
		for _, rule := range e.Steps[n-1].Rules {
			text += fmt.Sprintf(", rule %d", rule.Index)
		}
	}
	return text + ": " + feel.Format(e.Value)
}

// tooLarge stands for the values of an evaluation that come after its room is used up.
const tooLarge = `"(too large to keep)"`

// encode returns the JSON of a step.Evaluation, whose values take about room bytes at most.
func (e Evaluation) encode(room int) ([]byte, error) {
	value := func(v feel.Value) json.RawMessage {
		left := room
		if !interpreter.Fits(v, &left) {
			room /= 2 // so that many such values are not each measured at length
			return json.RawMessage(tooLarge)
		}
		room = left
		return feel.AppendJSON(nil, v)
	}
	kept := step.Evaluation{Result: value(e.Value), Steps: make([]step.DecisionStep, len(e.Steps))}
	for i, s := range e.Steps {
		kept.Steps[i] = keptStep(s, value)
	}
	if e.Read.Len() > 0 {
		kept.Inputs = map[string]json.RawMessage{}
	}
	for name, v := range e.Read.All() {
		kept.Inputs[name] = value(v)
	}
	return json.Marshal(kept)
}

func keptStep(s dmn.Step, value func(feel.Value) json.RawMessage) step.DecisionStep {
	kept := step.DecisionStep{Decision: s.ID, Name: s.Name, Kind: string(s.Kind), Result: value(s.Value)}
	for _, in := range s.Inputs {
		kept.Inputs = append(kept.Inputs, step.DecisionValue{ID: in.ID, Name: in.Label, Value: value(in.Value)})
	}
	for _, r := range s.Rules {
		rule := step.DecisionRule{ID: r.ID, Index: r.Index}
		for _, out := range r.Outputs {
			rule.Outputs = append(rule.Outputs, step.DecisionValue{ID: out.ID, Name: out.Name, Value: value(out.Value)})
		}
		kept.Rules = append(kept.Rules, rule)
	}
	return kept
}
