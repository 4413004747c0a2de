package step

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// The states of an instance.
const (
	Active    = "active"
	Completed = "completed"
	Canceled  = "canceled"
)

// Record is an instance's record. Every step rewrites it, so its revision
// guards all the records that belong to the instance.
type Record struct {
	store.Meta
	Key     int64  `store:"key,key,partition"`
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
	Root int64 `store:"root"`
	// Arrival orders instances by their creation. It is a time in microseconds.
	Arrival int64 `store:"arrival"`
	Started int64 `store:"started"`
	Ended   int64 `store:"ended"`
	// Suspended is when an operator suspended the instance, or 0.
	Suspended int64 `store:"suspended"`
	// Incidents counts the open ones.
	Incidents int `store:"incidents"`
	// Waiting counts the open waits by element, as JSON.
	Waiting string `store:"waiting"`
	// Listed is 1 if the key leads to the tenant. See [Runner.TenantOf].
	Listed int `store:"listed"`
	// Due is when the instance needs a step that nobody will ask for, or 0.
	Due     int64  `store:"due"`
	Ledger  []byte `store:"ledger"`
	History []byte `store:"history"` // the newest entries
	Head    []byte `store:"head"`    // the interpreter's state
}

// Records is the table of instances.
var Records = store.Declare[Record]("instances",
	store.On("tenant", "arrival"),
	store.On("tenant", "state", "arrival"),
	store.On("tenant", "process", "arrival"),
	store.On("tenant", "business_id").Where("business_id"),
	store.On("tenant", "parent", "call").Where("parent"),
	store.On("tenant", "root").Where("parent"),
	store.On("tenant", "incidents").Where("incidents"),
	store.On("due", "partition").Where("due"),
	store.On("key").Where("listed"),
).OftenRewritten()

// LargeColumns names the columns that a search for instances can do without.
func LargeColumns() []string { return []string{"ledger", "history", "head"} }

// part is a piece of an instance's state that the interpreter loads on demand.
type part struct {
	store.Meta
	Instance int64  `store:"instance,key,partition"`
	Name     string `store:"name,key"`
	Data     []byte `store:"data"`
}

// Parts is the table of the pieces that large instances keep outside their record.
var Parts = store.Declare[part]("instance_parts")

// Bookkeeping is what the engine notes about an instance beside the interpreter's state.
// It is stored as JSON, in the record's Ledger.
type Bookkeeping struct {
	// Ranges are the first keys of the ranges after the instance's own.
	Ranges []int64 `json:"ranges,omitempty"`
	// Striped has a bit for each of them that is striped.
	Striped uint64 `json:"striped,omitempty"`
	// InlineJobs are the jobs that have no record of their own, because they were
	// leased to a local handler as they were created.
	InlineJobs []InlineJob `json:"held,omitempty"`
	// Paged counts the history entries that have moved out of the record.
	Paged int64 `json:"paged,omitempty"`
	// ValueBytes is how much of its allowance for large values the history has used.
	ValueBytes int `json:"valueBytes,omitempty"`
	// Sensitive has the names of its sensitive variables, in order.
	Sensitive []string `json:"sensitive,omitempty"`
	// Unprotected is set while it has stored something from before one of those was sensitive.
	// Protections counts how often that has been put right, after which search reads it anew.
	Unprotected *Unprotected `json:"unprotected,omitempty"`
	Protections int          `json:"protections,omitempty"`
	// Journal has the newest entries of its handlers' journals. See package functions.
	Journal json.RawMessage `json:"journal,omitempty"`
	// CallWait is the parent's wait, and Depth the number of ancestors.
	CallWait interpreter.ID `json:"callWait,omitempty"`
	Depth    int            `json:"depth,omitempty"`
	// CallToken is the key of that wait's token, or 0 in an instance of format 1.
	CallToken int64 `json:"callToken,omitempty"`
	// RootBusinessID is the business id of the outermost ancestor.
	RootBusinessID string `json:"rootBusinessId,omitempty"`
	// Tags are those that it was started with.
	Tags []string `json:"tags,omitempty"`
	// CancelAfter has the ids of the elements whose end cancels it.
	CancelAfter []string `json:"cancelAfter,omitempty"`
	// Chain bounds the instances that it starts by messages.
	Chain Chain `json:"chain,omitzero"`
	// Waited says that something outside has moved the instance since its start.
	Waited bool `json:"waited,omitempty"`
	// StartKey is the correlation key of the message that started the instance.
	StartKey string `json:"startKey,omitempty"`
	// ScheduledBy is the process whose timer start event started the instance.
	ScheduledBy string `json:"scheduledBy,omitempty"`
	// Cause is the event whose consequences the instance has not finished running.
	Cause Cause `json:"cause,omitzero"`
	// Deferred counts the messages that were ever deferred for it, and Taken those
	// of them that have been published since.
	Deferred int64 `json:"deferred,omitempty"`
	Taken    int64 `json:"taken,omitempty"`
	// PostponedRetries are the incidents that were resolved during a suspension or a pause. Their
	// records are gone, and the interpreter gets them once the instance may move.
	PostponedRetries []interpreter.ID `json:"retries,omitempty"`
	// TraceParent names the span in which the instance, or its root, was started.
	TraceParent string `json:"traceParent,omitempty"`
	// Behind is the next position of the log for it to catch up on, or 0.
	Behind int64 `json:"behind,omitempty"`
	// Rearm names the waits whose records have yet to follow a suspension or its end.
	Rearm *Rearm `json:"rearm,omitempty"`
	// Migrations counts how often it was migrated.
	Migrations int `json:"migrations,omitempty"`
	// Shared are the digests of the family's values that it was started with.
	Shared []string `json:"shared,omitempty"`
	// Called counts, in a root, the active instances that it has called at any depth.
	Called int `json:"called,omitempty"`
	// Canceling marks an instance that was canceled, from that commit on.
	Canceling bool `json:"canceling,omitempty"`
	// CallerAwaitsUndo means that its caller compensates once this instance has ended.
	CallerAwaitsUndo bool `json:"callerAwaitsUndo,omitempty"`
	// ContinuedAs is the key of the instance that goes on in the place of this function's.
	ContinuedAs int64 `json:"continuedAs,omitempty"`
	// Unreported means that the instance has ended while its caller was damaged.
	Unreported bool `json:"unreported,omitempty"`
	// Damage is what the last attempt to run the instance found in one of its parts.
	Damage string `json:"damage,omitempty"`
	// Discarding means that the instance was abandoned, and still has records of waits or
	// called instances. Those up to the call DiscardedCall have been canceled.
	Discarding    bool  `json:"discarding,omitempty"`
	DiscardedCall int64 `json:"discardedCall,omitempty"`
	// CallsOnly narrows Discarding to the called instances, for one whose compensation was stopped.
	CallsOnly bool `json:"callsOnly,omitempty"`
	// LedgerLost means that this replaces bookkeeping which could not be read.
	LedgerLost bool `json:"ledgerLost,omitempty"`
}

// Instance is an instance in memory. One step at a time owns it.
type Instance struct {
	*Record
	Bookkeeping
	Model       *definition.Compiled
	Interpreter *interpreter.Instance
	WaitCounts  map[string]int

	// weight estimates the memory in use, for the cache.
	weight int
	// account is what a read outside any step draws on, or nil.
	account *limits.Account
	// loadedRev is the revision at which the step got it, or 0 if the step created it.
	loadedRev int64
	// Unverified means that it came from the cache or read a part, so that it may
	// not match any one stored revision, or that the step's answer rests on it.
	Unverified bool
	// MigratedFrom is the version that it had before a migration in this step.
	MigratedFrom Version
	// signed is the command whose author an entry has last named.
	signed *command
	// Changed has the step write the instance.
	Changed bool
	// stopped makes the interpreter's next run do no work, which then stays pending.
	stopped  bool
	runnable bool // the interpreter has effects or work for this step
}

func (r *Runner) decode(ctx context.Context, reader store.Reader, rec *Record) (*Instance, error) {
	in := &Instance{Record: rec, WaitCounts: map[string]int{}, weight: headWeight * len(rec.Head)}
	head, err := r.Decrypt(ctx, rec, rec.Head)
	if IsUnloadable(err) {
		return nil, Damaged(rec.Key, err)
	} else if err != nil {
		return nil, err
	}
	in.Model, err = r.Defs.Load(ctx, reader, rec.Owner, rec.Definition)
	switch {
	case err == nil:
	case !errors.Is(err, fault.NotFound) && !errors.Is(err, fault.ModelInvalid):
		return nil, err
	case rec.State == Active:
		return nil, Damaged(rec.Key, fmt.Errorf("its model cannot be loaded: %w", err))
	default: // an instance outlives the deletion of its version
		in.Model = noModel(rec)
	}
	err = json.Unmarshal(rec.Ledger, &in.Bookkeeping)
	if err == nil && rec.Waiting != "" {
		err = json.Unmarshal([]byte(rec.Waiting), &in.WaitCounts)
	}
	if err == nil {
		in.Interpreter, err = interpreter.Load(in.Model.Process, head)
	}
	if err == nil && int64(in.Interpreter.LastID()) >= FirstRange<<len(in.Ranges) {
		err = errors.New("it has more tokens and waits than keys")
	}
	if err != nil {
		return nil, Damaged(rec.Key, err)
	}
	return in, nil
}

// noModel stands for the model of an instance that has ended, which refers to no element but the process.
func noModel(rec *Record) *definition.Compiled {
	return &definition.Compiled{Process: &bpmn.Process{ID: rec.Process, Root: &bpmn.Element{ID: rec.Process}}}
}

// read loads an instance from the store.
func (r *Runner) read(ctx context.Context, reader store.Reader, tenant string, key int64) (*Instance, error) {
	rec, err := Records.Get(ctx, reader, tenant, key)
	if err != nil {
		return nil, err
	}
	if rec == nil {
		return nil, NotFound("instance", key)
	}
	return r.decode(ctx, reader, rec)
}

// save adds the instance's record and changed parts to the step's batch.
func (s *Step) save(in *Instance) error {
	if err := s.reserveKeys(in); err != nil {
		return err
	}
	head, changed := in.Interpreter.Save()
	if err := in.Interpreter.Err(); err != nil {
		return err
	}
	head, err := s.Encrypt(in, head)
	if err != nil {
		return err
	}
	in.weight += headWeight * (len(head) - len(in.Head))
	in.Head = head
	for name, data := range changed {
		if data == nil {
			Parts.Remove(s.Batch, in.Tenant, in.Key, name)
			continue
		}
		if data, err = s.Encrypt(in, data); err != nil {
			return err
		}
		Parts.Put(s.Batch, &part{Meta: s.Meta(), Instance: in.Key, Name: name, Data: data})
		in.weight += len(data)
	}
	s.pageHistory(in)
	if !in.Interpreter.Pending() {
		in.Cause = Cause{}
	}
	s.Wiring.Saving(s, in)
	s.scheduleNext(in)

	if in.Ledger, err = in.encode(); err != nil {
		return err
	}
	in.Waiting = encodeCounts(in.WaitCounts)
	in.list()
	s.MarkChanged(s.Batch, in.Tenant, in.Key)
	if in.Rev == 0 {
		Records.InsertFresh(s.Batch, in.Record)
	} else {
		Records.Replace(s.Batch, in.Record)
	}
	return nil
}

// scheduleNext sets when the instance must be looked at unasked: at once if it
// stopped in mid-run or has deferred messages, retries or bulk work left, and otherwise when the lease
// of an inline job runs out.
func (s *Step) scheduleNext(in *Instance) {
	now, due := s.Now.UnixMilli(), int64(0)
	for _, h := range in.InlineJobs {
		if due == 0 || h.Until < due {
			due = h.Until
		}
	}
	if in.Unreported {
		due = s.Now.Add(DamageRetry).UnixMilli()
	}
	if (in.Interpreter.Pending() || in.Discarding || in.Taken < in.Deferred || len(in.PostponedRetries) > 0) && in.Suspended == 0 || in.HasBulkWork() {
		due = s.dueAgain()
	}
	// An early wake-up is harmless, so the stored time stays and its index is not written.
	if now < in.Due && in.Due <= due {
		return
	}
	in.Due = due
	s.AnnounceDue(store.PartitionOfKey(in.Key), due)
}

// InlineJob is the lease of a job that has no record, as its instance keeps it.
type InlineJob struct {
	ID      interpreter.ID `json:"id"`
	Created int64          `json:"created"`
	Arrival int64          `json:"arrival"`
	Until   int64          `json:"until"`
	// Type is empty in format 1. Expires is when the try reaches its time limit, and Tries the
	// number that a retry policy gives it. Both may be 0.
	Type    string `json:"type,omitempty"`
	Expires int64  `json:"expires,omitempty"`
	Tries   int    `json:"tries,omitempty"`
}
