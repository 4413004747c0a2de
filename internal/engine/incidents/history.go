package incidents

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

func (rec *Incident) facts() step.Facts {
	return step.Facts{Key: rec.Key, Code: rec.Code, Message: rec.Message, Job: rec.Job}
}

// recordEnd adds an incident's end to its instance's history.
func recordEnd(s *step.Step, in *step.Instance, w interpreter.Wait, withdrawn bool) error {
	rec, err := step.ReadClosing(s, in, Records, w, func(rec *Incident) int64 { return rec.Key })
	if rec == nil {
		return err
	}
	kind, f := step.EntryResolved, rec.facts()
	if withdrawn {
		kind = step.EntryIncidentCanceled
	}
	f.Since = rec.Created
	s.AddFacts(in, kind, w, f)
	return nil
}

// recordStandalone keeps the opening or the end of an incident that belongs to no instance.
func recordStandalone(s *step.Step, kind step.EntryType, rec *Incident) error {
	entry, err := s.NewStandalone(rec.Process)
	if err == nil {
		f := rec.facts()
		f.Since = rec.Created
		s.AddStandalone(entry, kind, rec.Element, "", f)
	}
	return err
}

// Close ends an incident that belongs to no instance.
func Close(s *step.Step, rec *Incident) error {
	Records.Delete(s.Batch, rec)
	return recordStandalone(s, step.EntryResolved, rec)
}
