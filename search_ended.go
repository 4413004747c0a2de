package mortise

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/search"
)

// searchPage returns one page of a list that search keeps.
func searchPage[R, T any](ctx context.Context, t *Tenant, view func(R) T, read func(context.Context, *search.Index) ([]R, string, error)) (page Page[T], err error) {
	err = t.search(ctx, func(ctx context.Context, x *search.Index) error {
		found, next, err := read(ctx, x)
		page, err = pageOf(found, next, err, view)
		return err
	})
	return page, err
}

// JobState is the state of a job.
type JobState string

// The states of a job. One whose worker threw a BPMN error is completed, and one whose element ended first is canceled.
const (
	JobOpen      JobState = "open"
	JobCompleted JobState = "completed"
	JobCanceled  JobState = "canceled"
)

// JobTry is one try at a job that has ended.
type JobTry struct {
	// Attempt counts from 1. It is 0 for a job that was done by hand before any worker had it.
	Attempt int `json:"attempt"`
	// Outcome is failed, timed-out, completed, threw or canceled.
	Outcome string    `json:"outcome"`
	Worker  string    `json:"worker,omitempty"`
	Ended   time.Time `json:"ended"`
	// Code is that of the error which it threw. Message is that error's, or the failure's.
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
}

func (t *Tenant) endedJobs(ctx context.Context, place list.PlaceFilter, state JobState, jobType string, p Paging) (Page[Job], error) {
	return searchPage(ctx, t, endedJobOf, func(ctx context.Context, x *search.Index) ([]*search.Job, string, error) {
		return x.EndedJobs(ctx, t.name, place, string(state), jobType, list.Paging(p))
	})
}

func endedJobOf(j *search.Job) Job {
	job := Job{
		Key: Key(j.Job), Tenant: j.Instance.Tenant, Type: j.Type, Instance: Key(j.Instance.Key), Process: j.Instance.Process, Version: j.Version,
		Definition: Key(j.Definition), Element: j.Element, Token: Key(j.Token), BusinessID: j.Instance.BusinessID, Headers: map[string]string{},
		Retries: j.Retries, Attempt: j.Number, Worker: j.Worker, Created: timeOf(j.Created), Listener: j.Listener, State: JobState(j.State()), Ended: timeOf(j.Ended),
	}
	for _, try := range j.Tries {
		job.Tries = append(job.Tries, JobTry{try.Number, try.Outcome, try.Worker, timeOf(try.Ended), try.Code, try.Message})
		if try.Outcome == search.Failed {
			job.Failure = try.Message
		}
	}
	return job
}

// IncidentState is the state of an incident.
type IncidentState string

// The states of an incident. One whose element ended first is canceled.
const (
	IncidentOpen     IncidentState = "open"
	IncidentResolved IncidentState = "resolved"
	IncidentCanceled IncidentState = "canceled"
)

func (t *Tenant) endedIncidents(ctx context.Context, place list.PlaceFilter, f IncidentFilter, p Paging) (Page[Incident], error) {
	return searchPage(ctx, t, endedIncidentOf, func(ctx context.Context, x *search.Index) ([]*search.Incident, string, error) {
		return x.EndedIncidents(ctx, t.name, place, string(f.State), f.Code, list.Paging(p), incidents.RaisedIn(f.Since, f.Until)...)
	})
}

func endedIncidentOf(r *search.Incident) Incident {
	return Incident{
		Key: Key(r.Key), Instance: Key(r.Instance), Process: r.Process, Version: r.Version, Definition: Key(r.Definition), Element: r.Element,
		Token: Key(r.Token), Job: Key(r.Job), Code: r.Code, Message: r.Message, Created: timeOf(r.Created),
		State: IncidentState(r.State), Resolved: timeOf(r.Ended), ResolvedBy: r.Actor,
	}
}

// PastEvaluation is an evaluation of a decision, as it was kept. If it was too large to
// keep, or is sensitive and a viewer asks, Withheld is set and it has no values.
type PastEvaluation struct {
	Key      Key    `json:"key"`
	Decision string `json:"decision"`
	// Version and Definition are the decision's.
	Version    int       `json:"version"`
	Definition Key       `json:"definition"`
	Time       time.Time `json:"time"`
	// Instance, Process and Element say where it was made. They are empty for [Tenant.EvaluateDecision].
	Instance Key    `json:"instance,omitempty"`
	Process  string `json:"process,omitempty"`
	Element  string `json:"element,omitempty"`
	// Actor made the request that led to it.
	Actor string `json:"actor,omitempty"`
	// Inputs are the variables that the decision read.
	Inputs Variables `json:"inputs"`
	// Matched are the rules of the decision's own table that matched.
	Matched []DecisionRule `json:"matched"`
	// Result is any JSON value, and null after a Failure.
	Result  json.RawMessage `json:"result"`
	Failure string          `json:"failure,omitempty"`
	// Steps is as in [Evaluation].
	Steps    []DecisionStep `json:"steps"`
	Withheld bool           `json:"withheld,omitempty"`
}

// EvaluationFilter selects evaluations. A zero field selects all.
type EvaluationFilter struct {
	Key, Instance              Key
	Decision, Process, Element string
}

// Evaluations lists the evaluations of decisions, newest first. One that failed is listed
// until its incident is resolved, and the retry then takes its place.
func (t *Tenant) Evaluations(ctx context.Context, f EvaluationFilter, p Paging) (Page[PastEvaluation], error) {
	place := list.PlaceFilter{Key: int64(f.Key), Instance: int64(f.Instance), Process: f.Process, Element: f.Element}
	return searchPage(ctx, t, pastEvaluationOf, func(ctx context.Context, x *search.Index) ([]*search.Evaluation, string, error) {
		return x.ListEvaluations(ctx, t.name, place, f.Decision, list.Paging(p))
	})
}

func pastEvaluationOf(r *search.Evaluation) PastEvaluation {
	e := PastEvaluation{
		Key: Key(r.Key), Decision: r.Decision, Version: r.DecisionVersion, Definition: Key(r.DecisionDefinition), Time: timeOf(r.Time),
		Instance: Key(r.Instance), Process: r.Process, Element: r.Element, Actor: r.Actor, Failure: r.Failure,
		Inputs: Variables(cmp.Or(r.Inputs, "{}")), Result: json.RawMessage(cmp.Or(r.Result, "null")), Matched: []DecisionRule{}, Steps: []DecisionStep{},
	}
	e.Withheld = json.Unmarshal([]byte(r.Steps), &e.Steps) != nil
	// What is stored leaves out the empty lists.
	for i := range e.Steps {
		s := &e.Steps[i]
		s.Inputs = append([]DecisionValue{}, s.Inputs...)
		s.Rules = mapped(s.Rules, func(rule DecisionRule) DecisionRule {
			return DecisionRule{rule.ID, rule.Index, append([]DecisionValue{}, rule.Outputs...)}
		})
		e.Matched = s.Rules
	}
	return e
}
