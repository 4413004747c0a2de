package mortise

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// State is the state of an instance.
type State string

// The states of an instance. One with an incident is still active.
const (
	Active    State = "active"
	Completed State = "completed"
	Canceled  State = "canceled"
)

// Instance is one run of a process, as it was at one moment.
type Instance struct {
	Key     Key    `json:"key"`
	Tenant  string `json:"tenant"`
	Process string `json:"process"`
	Version int    `json:"version"`
	// Definition is the key of the version.
	Definition Key      `json:"definition"`
	BusinessID string   `json:"businessId,omitempty"`
	Tags       []string `json:"tags,omitempty"`
	State      State    `json:"state"`
	// Suspended is as [Tenant.Suspend] describes.
	Suspended bool `json:"suspended"`
	// Compensating means that it was canceled, and first runs its compensation. See [Cancellation].
	Compensating bool `json:"compensating,omitempty"`
	// ContinuedAs is the instance that goes on in the place of this one. See [Continue].
	ContinuedAs Key `json:"continuedAs,omitempty"`
	// Damage says what of the instance's stored records cannot be read, and is empty if all is well.
	// Calls that need those records get [ErrDamaged], but [Tenant.Cancel] always works.
	Damage string `json:"damage,omitempty"`
	// Variables are those of the process itself, without any that are local to an element.
	Variables Variables `json:"variables"`
	// Active lists the ids of the elements that wait, once for each token. If there are
	// more than 1,000, it has the oldest, ActiveCut is set, and ActiveCounts counts the
	// waits at each element. [Tenant.TokenPage] lists them all.
	Active       []string       `json:"active"`
	ActiveCut    bool           `json:"activeCut,omitempty"`
	ActiveCounts map[string]int `json:"activeCounts,omitempty"`
	// Incidents has the oldest 500. If there are more, IncidentsCut is set, and
	// [Tenant.Incidents] lists them all.
	Incidents    []Incident `json:"incidents"`
	IncidentsCut bool       `json:"incidentsCut,omitempty"`
	// Parent is the instance whose call activity started this one.
	Parent  Key       `json:"parent,omitempty"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended,omitzero"`
}

func instanceOf(s *instances.Snapshot) Instance {
	return Instance{
		Key: Key(s.Key), Tenant: s.Tenant, Process: s.Process, Version: s.Version, Definition: Key(s.Definition),
		BusinessID: s.BusinessID, Tags: slices.Clone(s.Tags), State: State(s.State), Suspended: s.Suspended != 0, Variables: s.Variables,
		Active: append([]string{}, s.Active...), Incidents: mapped(s.OpenIncidents, incidentOf),
		ActiveCut: s.ActiveCut, ActiveCounts: s.ActiveCounts, IncidentsCut: s.IncidentsCut,
		Parent: Key(s.Parent), Started: timeOf(s.Started), Ended: timeOf(s.Ended), Damage: s.Damage, Compensating: s.Compensating,
		ContinuedAs: Key(s.ContinuedAs),
	}
}

func oneInstance(s *instances.Snapshot, err error) (*Instance, error) {
	if unfinished, ok := errors.AsType[*instances.Unfinished](err); ok {
		return &Instance{Key: Key(unfinished.Key), State: Active}, err
	}
	if err != nil {
		return nil, err
	}
	return new(instanceOf(s)), nil
}

// StartOption configures [Tenant.Start] and [Tenant.Run].
type StartOption func(*startConfig)

type startConfig = instances.StartRequest

// WithBusinessID gives the instance an id of your own, such as an order number,
// by which it can be found. While the instance is active, another start of the
// same process with that id gets [ErrDuplicateBusinessID].
func WithBusinessID(id string) StartOption {
	return func(r *startConfig) { r.BusinessID = id }
}

// WithTags gives the instance up to 16 labels, by which [Tenant.QueryInstances] finds it.
// The instances that it calls do not get them.
func WithTags(tags ...string) StartOption {
	return func(r *startConfig) { r.Tags = append(r.Tags, tags...) }
}

// WithVersion starts the given version in place of the published one.
func WithVersion(version int) StartOption {
	return func(r *startConfig) { r.Version = version }
}

// WithWait makes Start wait up to d for the instance to end. If it has not ended
// by then, it is returned as it is.
func WithWait(d time.Duration) StartOption {
	return func(r *startConfig) { r.Wait = max(d, 0) }
}

// Start starts an instance of the published version of a process, and returns it
// once it has run to its first wait.
func (t *Tenant) Start(ctx context.Context, process string, variables any, options ...StartOption) (*Instance, error) {
	return t.start(ctx, instances.StartRequest{Process: process}, variables, options)
}

// Run is Start, and then waits until the instance has completed or is canceled.
// An incident does not end the wait, so give ctx a deadline. If ctx ends first,
// the instance goes on, and Run returns one with its Key together with the error.
// After a function's [Continue] it waits for the new instance, and returns the last.
func (t *Tenant) Run(ctx context.Context, process string, variables any, options ...StartOption) (*Instance, error) {
	return t.start(ctx, instances.StartRequest{Process: process, Wait: -1}, variables, options)
}

func (t *Tenant) start(ctx context.Context, req instances.StartRequest, variables any, options []StartOption) (_ *Instance, err error) {
	if req.Variables, err = encode(variables); err != nil {
		return nil, err
	}
	for _, option := range options {
		option(&req)
	}
	if err := t.engine.core.Search.Pace(ctx, t.runner().Conn); err != nil {
		return nil, err
	}
	values := idempotency.Values{req.Version, req.Variables, req.Tags}
	started, err := oneInstance(instances.Start(idempotency.For(ctx, "instance.start", req.Process, req.BusinessID, values), t.runner(), t.name, req))
	if started != nil && auth.PersonOf(ctx).IsClerk() {
		started.Variables, started.Active, started.Incidents = Variables("{}"), []string{}, []Incident{}
	}
	return started, err
}

// Wait returns an instance once it has completed or is canceled, as Run does.
func (t *Tenant) Wait(ctx context.Context, key Key) (*Instance, error) {
	return oneInstance(instances.Await(ctx, t.runner(), t.name, int64(key), -1))
}

// Instance returns one instance.
func (t *Tenant) Instance(ctx context.Context, key Key) (*Instance, error) {
	return oneInstance(instances.Get(ctx, t.runner(), t.name, int64(key)))
}

// InstanceOf returns the key of the instance to which a token, job, task or
// incident belongs, or belonged until it ended.
func (t *Tenant) InstanceOf(ctx context.Context, key Key) (Key, error) {
	instance, err := t.runner().InstanceOf(ctx, t.name, int64(key))
	return Key(instance), err
}

// InstanceByBusinessID returns the newest instance of a process with that business id.
func (t *Tenant) InstanceByBusinessID(ctx context.Context, process, businessID string) (*Instance, error) {
	if err := t.engine.settings.Limits.Identifier("business id", businessID); err != nil {
		return nil, err
	}
	found, err := t.Instances(ctx, InstanceFilter{Process: process, BusinessID: businessID}, Paging{Limit: 1})
	if err != nil {
		return nil, err
	}
	if len(found.Items) == 0 {
		return nil, fault.New(fault.NotFound, "no instance of process %q has the business id %q", process, businessID)
	}
	return &found.Items[0], nil
}

// InstanceFilter selects instances. A zero field selects all.
type InstanceFilter struct {
	Process    string
	Version    int
	State      State
	BusinessID string
	Parent     Key
	// Roots leaves out the instances that call activities started.
	Roots         bool
	WithIncidents bool
	Suspended     bool
	// Element selects the instances that wait there.
	Element string
	// StartedAfter includes its own moment, and StartedBefore does not.
	StartedAfter, StartedBefore time.Time
	// OmitVariables lists the instances without their variables.
	OmitVariables bool
}

func (f InstanceFilter) internal() instances.Filter {
	return instances.Filter{
		Process: f.Process, Version: f.Version, State: string(f.State), BusinessID: f.BusinessID, Parent: int64(f.Parent),
		Roots: f.Roots, WithIncidents: f.WithIncidents, Element: f.Element, StartedAfter: f.StartedAfter, StartedBefore: f.StartedBefore,
		Suspended: f.Suspended,
	}
}

// Instances lists instances, newest first.
func (t *Tenant) Instances(ctx context.Context, filter InstanceFilter, paging Paging) (Page[Instance], error) {
	found, next, err := instances.List(ctx, t.runner(), t.name, filter.internal(), list.Paging(paging), !filter.OmitVariables)
	return pageOf(found, next, err, instanceOf)
}

// CountInstances counts instances.
func (t *Tenant) CountInstances(ctx context.Context, filter InstanceFilter) (int64, error) {
	return instances.Count(ctx, t.runner(), t.name, filter.internal())
}

// Cancel ends an active instance and those that it has called, and withdraws
// their jobs, tasks and timers.
func (t *Tenant) Cancel(ctx context.Context, instance Key) error {
	return control.CancelIf(idempotency.For(ctx, "instance.cancel", instance), t.runner(), t.name, int64(instance), control.Precondition{})
}

// Variables returns all that an instance, token, job or task sees.
func (t *Tenant) Variables(ctx context.Context, scope Key) (Variables, error) {
	return t.variables(ctx, scope, false)
}

// LocalVariables returns the variables that a token holds itself.
func (t *Tenant) LocalVariables(ctx context.Context, token Key) (Variables, error) {
	return t.variables(ctx, token, true)
}

func (t *Tenant) variables(ctx context.Context, scope Key, local bool) (Variables, error) {
	return tasks.LimitVariables(ctx, t.runner(), t.name, int64(scope), func() ([]byte, error) {
		return instances.Variables(ctx, t.runner(), t.name, int64(scope), local)
	})
}

// SetVariables sets variables of an active instance. Given a token's key, it sets
// each in the nearest scope that holds the name, or else in the instance.
func (t *Tenant) SetVariables(ctx context.Context, scope Key, variables any) error {
	return t.ChangeVariables(ctx, scope, VariableChange{Variables: variables})
}

// SetLocalVariables sets variables in a token itself.
func (t *Tenant) SetLocalVariables(ctx context.Context, token Key, variables any) error {
	return t.ChangeVariables(ctx, token, VariableChange{Variables: variables, Local: true})
}
