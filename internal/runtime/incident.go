package runtime

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxMessage bounds a stored message, in bytes.
const maxMessage = 4096

// Incident is the record of an open incident.
type Incident struct {
	store.Meta
	Key int64 `store:"key,key"`
	Place
	// Job is the key of the job that the incident holds up, or 0.
	Job int64 `store:"job"`
	// Event is the position of the event that could not start an instance, or 0.
	Event   int64  `store:"event"`
	Code    string `store:"code"`
	Message string `store:"message"`
}

// Place says where and when a job, task or incident arose.
type Place struct {
	Instance   int64  `store:"instance"`
	Root       int64  `store:"root"`
	Process    string `store:"process"`
	Version    int    `store:"version"`
	Definition int64  `store:"definition"`
	Element    string `store:"element"`
	// Token is the key of this activation of the element.
	Token   int64 `store:"token"`
	Created int64 `store:"created"`
	Arrival int64 `store:"arrival"`
}

var incidents = store.Declare[Incident]("incidents",
	store.On("tenant", "arrival"),
	store.On("tenant", "instance"),
	store.On("tenant", "event").Where("event"),
)

// place returns the place of a wait that opens now.
func (n *node) place(in *live, w exec.Wait, now time.Time) Place {
	return Place{
		Instance: in.Key, Root: in.Root, Process: in.Process, Version: in.Version, Definition: in.Definition,
		Element: w.Element.ID, Token: in.key(w.Token), Created: now.UnixMilli(), Arrival: n.arrival(now),
	}
}

// incidentKinds lists the package's records.
func incidentKinds() []*store.Kind { return []*store.Kind{incidents.Kind} }

// incidentHandler keeps a record for each open incident.
func incidentHandler() waitHandler {
	return waitHandler{Open: openIncident, Close: closeIncident, Relabel: relabelIncident}
}

func relabelIncident(s *step, in *live, w exec.Wait) error {
	return rewrite(s, incidents, in.key(w.ID), func(rec *Incident) { rec.Relabel(in, w) })
}

func openIncident(s *step, in *live, w exec.Wait) error {
	rec := &Incident{Meta: s.meta(), Key: in.key(w.ID), Place: s.place(in, w, s.now), Code: storable(w.Code), Message: storable(w.Message)}
	if w.Of != 0 {
		job, err := blockJob(s, in, w.Of, rec.Key)
		if err != nil {
			return err
		}
		rec.Job = job
	}
	incidents.Insert(s.b, rec) // two nodes that race both choose this key
	s.reportIncident(rec)
	in.Incidents++
	s.note(in, entryIncident, w, rec.Code+": "+rec.Message)
	return nil
}

func closeIncident(s *step, in *live, w exec.Wait, withdrawn bool) error {
	if i := slices.Index(in.Retries, w.ID); i >= 0 { // it was closed when the retry was put off
		in.Retries = slices.Delete(in.Retries, i, i+1)
		return nil
	}
	incidents.Remove(s.b, s.tenant, in.key(w.ID))
	in.Incidents--
	if !withdrawn {
		s.note(in, entryResolved, w, "")
	}
	return nil
}

// Resolve closes an incident, and tries again what failed. A job that has no
// tries left gets one. In a suspension or a pause, the retry waits for the resume.
func (r *Runtime) Resolve(ctx context.Context, tenant string, key int64) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	rec, err := incidents.Get(ctx, r.conn, tenant, key)
	if err != nil {
		return err
	}
	if rec != nil && rec.Instance == 0 {
		return r.retryStart(ctx, rec)
	}
	return r.callWait(ctx, tenant, exec.WaitIncident, key, func(s *step, in *live, w exec.Wait) error {
		return s.resolve(in, w)
	})
}

// resolve closes an incident at once. If its instance may not move, the retry waits.
func (s *step) resolve(in *live, incident exec.Wait) error {
	if slices.Contains(in.Retries, incident.ID) {
		return notFound("open incident", in.key(incident.ID))
	}
	stopped, err := s.isStopped(in)
	if err != nil {
		return err
	}
	if !stopped {
		return s.resume(in, exec.Resolve{Incident: incident.ID})
	}
	if incident.Of != 0 {
		held, _, err := in.state.Wait(incident.Of, s.envOf(in))
		if err != nil {
			return err
		}
		// The job goes back to its queue, from which no worker gets it meanwhile.
		if held.Kind == exec.WaitJob && s.Builtins[held.Name] == nil {
			return s.repair(in, exec.Resolve{Incident: incident.ID})
		}
	}
	err = closeIncident(s, in, incident, false)
	in.Retries = append(in.Retries, incident.ID)
	return err
}

// retryPostponed does the retries that waited for a suspension or a pause to end.
func (s *step) retryPostponed(in *live) error {
	if in.Suspended != 0 {
		return nil
	}
	for _, id := range slices.Clone(in.Retries) {
		if err := s.answer(in, exec.Resolve{Incident: id}); err != nil {
			return err
		}
	}
	return nil
}

// storable makes a message fit a text column. Refusing it instead would lose the
// failure that it describes.
func storable(text string) string {
	if len(text) > maxMessage {
		text = text[:maxMessage] + "…"
	}
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}

// Relabel points p at the model that an instance was migrated to.
func (p *Place) Relabel(in *live, w exec.Wait) {
	p.Process, p.Version, p.Definition, p.Element = in.Process, in.Version, in.Definition, w.Element.ID
}
