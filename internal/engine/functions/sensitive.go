package functions

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// Nothing says which of a step's results come from a sensitive variable. So in an instance that
// has one, all values and errors are stored encrypted, and hidden from viewers.

// sealed is the part of an entry that is encrypted.
type sealed struct {
	Value   json.RawMessage `json:"value,omitempty"`
	Failure *Failure        `json:"failure,omitempty"`
}

// seal returns the entries as they are stored.
func seal(s *step.Step, in *step.Instance, entries []*Entry) ([]*Entry, error) {
	if len(in.Sensitive) == 0 {
		return entries, nil
	}
	stored := make([]*Entry, len(entries))
	for i, plain := range entries {
		e := new(*plain)
		stored[i] = e
		if e.Value == nil && e.Failure == nil {
			continue
		}
		data, err := json.Marshal(sealed{e.Value, e.Failure})
		if err == nil {
			e.Sealed, err = s.Encrypt(in, data)
		}
		if err != nil {
			return nil, err
		}
		e.Value, e.Failure = nil, nil
	}
	return stored, nil
}

func (st stored) unseal(ctx context.Context, e *Entry) error {
	if e.Sealed == nil {
		return nil
	}
	var plain sealed
	data, err := st.runner.Decrypt(ctx, st.record, e.Sealed)
	if err != nil && !errors.Is(err, interpreter.ErrCorrupt) {
		return err
	}
	if err == nil {
		err = json.Unmarshal(data, &plain)
	}
	if err != nil {
		return step.Damaged(st.record.Key, err)
	}
	e.Value, e.Failure, e.Sealed = plain.Value, plain.Failure, nil
	return nil
}

func (run *Run) hide() {
	if run.Result != nil {
		run.Result = json.RawMessage(`"` + interpreter.Hidden + `"`)
	}
	if run.Error != "" {
		run.Error = interpreter.Hidden
	}
	for i, try := range run.Tries {
		if try.Error != "" {
			run.Tries[i].Error = interpreter.Hidden
		}
	}
}
