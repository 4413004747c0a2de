package mortise

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Wait is one reason why a token does not go on. A token can have several, such as
// its job and a timer on its boundary.
type Wait struct {
	// Key is also that of the job, the task or the incident.
	Key   Key `json:"key"`
	Token Key `json:"token"`
	// Element is the token's own, or an event that it listens for.
	Element string `json:"element"`
	// Kind is job, task, timer, message, signal, condition, call, decision, join,
	// incident or retry. Later versions may add more.
	Kind string `json:"kind"`
	// Name is a job's type, the name of a message or a signal, a condition, the id of
	// a called process or decision, or the flow on which a token has come to a join.
	Name string `json:"name,omitempty"`
	// CorrelationKey is that of a message, or the id of an awaited resource.
	CorrelationKey string `json:"correlationKey,omitempty"`
	// Due is when a timer fires or a task is due. For a job, it is when its lease
	// ends, or else the time from which workers can have it.
	Due time.Time `json:"due,omitzero"`
	// Assignee is that of a task.
	Assignee string `json:"assignee,omitempty"`
	// Leased says that a worker has the job now. Worker is the latest one, if it gave
	// its name. Retries counts the tries left, and Failure is the last one's message.
	Leased  bool   `json:"leased,omitempty"`
	Worker  string `json:"worker,omitempty"`
	Retries int    `json:"retries,omitempty"`
	Failure string `json:"failure,omitempty"`
	// Attempt, Progress, WaitsForKey and Expires are as in [Job].
	Attempt     int             `json:"attempt,omitempty"`
	Progress    json.RawMessage `json:"progress,omitempty"`
	WaitsForKey bool            `json:"waitsForKey,omitempty"`
	Expires     time.Time       `json:"expires,omitzero"`
	// Child is the instance that a call has started.
	Child Key `json:"child,omitempty"`
	// Incident holds the wait up. That of a call may be in the child, or in an
	// instance which that has called.
	Incident *Incident `json:"incident,omitempty"`
}

// Waits lists what an instance waits for, oldest first.
func (t *Tenant) Waits(ctx context.Context, instance Key, paging Paging) (Page[Wait], error) {
	found, next, err := instances.Waits(ctx, t.runner(), t.name, int64(instance), list.Paging(paging))
	now := t.runner().Clock()
	return pageOf(found, next, err, func(r *instances.Wait) Wait {
		w := Wait{
			Key: Key(r.Key), Token: Key(r.Token), Element: r.Element, Kind: r.Kind, Name: r.Name,
			CorrelationKey: r.CorrelationKey, Due: r.Due.UTC(), Assignee: r.Assignee, Child: Key(r.Child),
		}
		if job := r.Job; job != nil {
			w.Due, w.Worker, w.Retries, w.Failure = timeOf(job.Due), job.Worker, job.Retries, job.Failure
			w.Leased = job.Leased && w.Due.After(now)
			full := jobOf(job)
			w.Attempt, w.Progress, w.WaitsForKey, w.Expires = full.Attempt, full.Progress, full.WaitsForKey, full.Expires
		}
		if r.Incident != nil {
			w.Incident = new(incidentOf(r.Incident))
		}
		return w
	})
}

// StaleInputs holds the local variables that an element's input mappings set when
// it started, and for which they would now give other values.
type StaleInputs struct {
	// Values are what the element has, and Fresh what the mappings would give.
	Values Variables `json:"values"`
	Fresh  Variables `json:"fresh"`
}

// StaleInputs returns the inputs that [Tenant.ResolveIncident] would leave as they
// are. To try again with the fresh ones, first set them in the incident's token
// with [Tenant.SetLocalVariables].
func (t *Tenant) StaleInputs(ctx context.Context, incident Key) (StaleInputs, error) {
	stale, err := incidents.StaleInputs(ctx, t.runner(), t.name, int64(incident))
	values, fresh := feel.NewContext(), feel.NewContext()
	for _, input := range stale {
		values.Set(input.Name, input.Value)
		fresh.Set(input.Name, input.Fresh)
	}
	return StaleInputs{Values: feel.AppendJSON(nil, values), Fresh: feel.AppendJSON(nil, fresh)}, err
}
