// Package incidents keeps the open incidents, and resolves them.
package incidents

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Incident is the record of an open incident.
type Incident struct {
	store.Meta
	Key int64 `store:"key,key,partition"`
	step.Place
	// Job is the key of the job that the incident holds up, or 0.
	Job int64 `store:"job"`
	// Event is the position of the event that could not be read or start an instance, or 0.
	Event   int64  `store:"event"`
	Code    string `store:"code"`
	Message string `store:"message"`
}

// Records is the table of open incidents.
var Records = store.Declare[Incident]("incidents",
	store.On("tenant", "arrival"),
	store.On("tenant", "instance", "arrival"),
	store.On("tenant", "process", "arrival"),
	store.On("tenant", "element", "arrival"),
	store.On("tenant", "code", "arrival"),
	store.On("tenant", "event").Where("event"),
)

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{Records.Kind} }

// Discard deletes the incidents of an abandoned instance.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	return step.Discard(s, in, Records, "key", func(rec *Incident) error {
		s.AddDiscarded(in, step.EntryIncidentCanceled, rec.Key, rec.Place, rec.facts())
		return nil
	})
}

// Handler keeps a record for each open incident.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: openIncident, Close: closeIncident, Relabel: relabelIncident, Protect: protectIncident}
}

func protectIncident(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	message, err := s.RedactEarlier(in, step.Storable(w.Message))
	if err != nil {
		return err
	}
	return step.Rewrite(s, Records, in.KeyOf(w.ID), func(rec *Incident) { rec.Message = message })
}

func relabelIncident(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	return step.Rewrite(s, Records, in.KeyOf(w.ID), func(rec *Incident) { rec.Relabel(in, w) })
}

func openIncident(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	rec := &Incident{Meta: s.Meta(), Key: in.KeyOf(w.ID), Place: s.PlaceOf(in, w, s.Now), Code: step.Storable(w.Code), Message: step.Storable(w.Message)}
	if w.Of != 0 {
		job, err := jobs.Block(s, in, w)
		if err != nil {
			return err
		}
		rec.Job = job
	}
	Records.Insert(s.Batch, rec) // two nodes that race both choose this key
	report(s, rec)
	in.Incidents++
	s.AddFacts(in, step.EntryIncident, w, rec.facts())
	return nil
}

func closeIncident(s *step.Step, in *step.Instance, w interpreter.Wait, withdrawn bool) error {
	if i := slices.Index(in.PostponedRetries, w.ID); i >= 0 { // it was closed when the retry was put off
		in.PostponedRetries = slices.Delete(in.PostponedRetries, i, i+1)
		return nil
	}
	if err := recordEnd(s, in, w, withdrawn); err != nil {
		return err
	}
	Records.Remove(s.Batch, s.Tenant, in.KeyOf(w.ID))
	in.Incidents--
	return nil
}

// Raise opens an incident that belongs to no instance. The caller sets its code, and what it knows of its place.
func Raise(s *step.Step, rec *Incident, cause error) (err error) {
	rec.Meta, rec.Message = s.Meta(), step.Storable(cause.Error())
	rec.Created, rec.Arrival = s.Now.UnixMilli(), s.Arrival(s.Now)
	rec.Key, err = s.Conn.Keys(s.Ctx, 1)
	if err != nil {
		return err
	}
	Records.InsertFresh(s.Batch, rec)
	report(s, rec)
	return recordStandalone(s, step.EntryIncident, rec)
}

// report counts and logs a new incident. It leaves out the message, which may hold users' data.
func report(s *step.Step, rec *Incident) {
	s.CountOnCommit(s.Meter.Incidents, rec.Process, rec.Code)
	s.Batch.OnCommit(func() {
		s.Logger.Info("an incident was raised", "tenant", rec.Tenant, "process", rec.Process,
			"instance", rec.Instance, "element", rec.Element, "incident", rec.Key, "code", rec.Code)
	})
}
