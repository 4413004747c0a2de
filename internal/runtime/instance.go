package runtime

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// The states of an instance.
const (
	Active    = "active"
	Completed = "completed"
	Canceled  = "canceled"
)

// Instance is an instance's record. Every step rewrites it, so its revision
// guards all the records that belong to the instance.
type Instance struct {
	store.Meta
	Key     int64  `store:"key,key"`
	Process string `store:"process"`
	Version int    `store:"version"`
	// Definition is the key of the version, and Owner the tenant that has it.
	Definition int64  `store:"definition"`
	Owner      string `store:"owner"`
	State      string `store:"state"`
	BusinessID string `store:"business_id"`
	// Parent is the calling instance, and Call the key of its wait for this one.
	Parent int64 `store:"parent"`
	Call   int64 `store:"call"`
	// Root is the outermost instance: this one, if it has no parent.
	Root    int64 `store:"root"`
	Arrival int64 `store:"arrival"`
	Started int64 `store:"started"`
	Ended   int64 `store:"ended"`
	// Suspended is when an operator suspended the instance, or 0.
	Suspended int64 `store:"suspended"`
	// Incidents counts the open ones.
	Incidents int `store:"incidents"`
	// Waiting counts the open waits by element, as JSON.
	Waiting string `store:"waiting"`
	// Due is when the instance needs a step that nobody will ask for, or 0.
	Due     int64  `store:"due"`
	Ledger  []byte `store:"ledger"`
	History []byte `store:"history"` // the newest entries
	Head    []byte `store:"head"`    // the interpreter's state
}

var instances = store.Declare[Instance]("instances",
	store.On("tenant", "arrival"),
	store.On("tenant", "state", "arrival"),
	store.On("tenant", "process", "arrival"),
	store.On("tenant", "business_id").Where("business_id"),
	store.On("tenant", "parent", "call").Where("parent"),
	store.On("tenant", "incidents").Where("incidents"),
	store.On("due").Where("due"),
)

// blobs names the columns that a search for instances can do without.
func blobs() []string { return []string{"ledger", "history", "head"} }

// part is a piece of an instance's state that the interpreter loads on demand.
type part struct {
	store.Meta
	Instance int64  `store:"instance,key"`
	Name     string `store:"name,key"`
	Data     []byte `store:"data"`
}

var parts = store.Declare[part]("instance_parts")

// ledger is the runtime's own bookkeeping for an instance.
type ledger struct {
	// Ranges are the first keys of the ranges after the instance's own.
	Ranges []int64 `json:"ranges,omitempty"`
	// Held are the jobs that have no record of their own, because they were
	// leased to a local handler as they were created.
	Held []heldJob `json:"held,omitempty"`
	// Paged counts the history entries that have moved out of the record.
	Paged int64 `json:"paged,omitempty"`
	// CallWait is the parent's wait, and Depth the number of ancestors.
	CallWait exec.ID `json:"callWait,omitempty"`
	Depth    int     `json:"depth,omitempty"`
	// Waited says that something outside has moved the instance since its start.
	Waited bool `json:"waited,omitempty"`
	// StartKey is the correlation key of the message that started the instance.
	StartKey string `json:"startKey,omitempty"`
	// Cause is the event whose consequences the instance has not finished running.
	Cause cause `json:"cause,omitzero"`
	// Deferred counts the messages that were ever deferred for it, and Taken those
	// of them that have been published since.
	Deferred int64 `json:"deferred,omitempty"`
	Taken    int64 `json:"taken,omitempty"`
	// Retries are the incidents that were resolved during a suspension or a pause. Their
	// records are gone, and the interpreter gets them once the instance may move.
	Retries []exec.ID `json:"retries,omitempty"`
	// TraceParent names the span in which the instance, or its root, was started.
	TraceParent string `json:"traceParent,omitempty"`
	// Behind is the next position of the log for it to catch up on, or 0.
	Behind int64 `json:"behind,omitempty"`
}

// live is an instance in memory. One step at a time owns it.
type live struct {
	*Instance
	ledger
	model   *definition.Compiled
	state   *exec.Instance
	waiting map[string]int

	// weight estimates the memory in use, for the cache.
	weight int
	// doubtful means that it came from the cache or read a part, so that it may
	// not match any one stored revision.
	doubtful bool
	changed  bool
	// stopped makes the interpreter's next run do no work, which then stays pending.
	stopped  bool
	runnable bool // the interpreter has effects or work for this step
}

func (r *Runtime) decode(ctx context.Context, reader store.Reader, rec *Instance) (*live, error) {
	in := &live{Instance: rec, waiting: map[string]int{}, weight: len(rec.Head)}
	var err error
	if in.model, err = r.defs.Load(ctx, reader, rec.Owner, rec.Definition); err != nil {
		return nil, err
	}
	if err = json.Unmarshal(rec.Ledger, &in.ledger); err == nil && rec.Waiting != "" {
		err = json.Unmarshal([]byte(rec.Waiting), &in.waiting)
	}
	if err == nil {
		in.state, err = exec.Load(in.model.Process, rec.Head)
	} else {
		err = errors.Join(exec.ErrCorrupt, err)
	}
	if err != nil {
		return nil, fmt.Errorf("the stored state of instance %d cannot be read: %w", rec.Key, err)
	}
	return in, nil
}

// read loads an instance from the store.
func (r *Runtime) read(ctx context.Context, reader store.Reader, tenant string, key int64) (*live, error) {
	rec, err := instances.Get(ctx, reader, tenant, key)
	if err != nil {
		return nil, err
	}
	if rec == nil {
		return nil, notFound("instance", key)
	}
	return r.decode(ctx, reader, rec)
}

// env returns what the interpreter needs in order to read in.
func (r *Runtime) env(ctx context.Context, reader store.Reader, in *live, now time.Time) exec.Env {
	return exec.Env{Now: now, Rand: r.Rand, Limits: r.Limits, Part: func(name string) ([]byte, error) {
		in.doubtful = true
		p, err := parts.Get(ctx, reader, in.Tenant, in.Key, name)
		if p == nil {
			return nil, err
		}
		in.weight += len(p.Data)
		return p.Data, nil
	}}
}

// save adds the instance's record and changed parts to the step's batch.
func (s *step) save(in *live) error {
	if err := s.reserveKeys(in); err != nil {
		return err
	}
	head, changed := in.state.Save()
	in.weight += len(head) - len(in.Head)
	in.Head = head
	for name, data := range changed {
		if data == nil {
			parts.Remove(s.b, in.Tenant, in.Key, name)
		} else {
			parts.Put(s.b, &part{Meta: s.meta(), Instance: in.Key, Name: name, Data: data})
			in.weight += len(data)
		}
	}
	s.pageHistory(in)
	if !in.state.Pending() {
		in.Cause = cause{}
	}
	s.Wiring.Saving(s, in)
	s.scheduleNext(in)

	var err error
	if in.Ledger, err = json.Marshal(&in.ledger); err != nil {
		return err
	}
	in.Waiting = ""
	if len(in.waiting) > 0 {
		text, _ := json.Marshal(in.waiting) // counts by string always encode
		in.Waiting = string(text)
	}
	if in.Rev == 0 {
		instances.InsertFresh(s.b, in.Instance)
	} else {
		instances.Replace(s.b, in.Instance)
	}
	return nil
}

// scheduleNext sets when the instance must be looked at unasked: at once if it
// stopped in mid-run or has deferred messages or retries left, and otherwise when the lease
// of a held job runs out.
func (s *step) scheduleNext(in *live) {
	now, due := s.now.UnixMilli(), int64(0)
	for _, h := range in.Held {
		if due == 0 || h.Until < due {
			due = h.Until
		}
	}
	if (in.state.Pending() || in.Taken < in.Deferred || len(in.Retries) > 0) && in.Suspended == 0 {
		due = now
	}
	// A look that comes early does no harm, and leaves the index as it is.
	if now < in.Due && in.Due <= due {
		return
	}
	in.Due = due
	s.announceDue(due)
}

func notFound(what string, key int64) error {
	return fault.New(fault.NotFound, "there is no %s %d", what, key)
}
