package step

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// An instance is damaged if this node cannot read its record, its model or one of its
// parts. Loading it then fails with a [DamageError], and whoever works on several
// instances passes it over. A damaged part shows only in mid-step, so that step is made
// again, and the instance then fails to load like any other damaged one. Nothing is
// repaired or given up unasked: the instance goes on if its records are restored.

// DamageRetry is how long something that waits for a damaged instance rests between two tries.
const DamageRetry = time.Minute

// DamageError says that an instance is damaged. It has the code fault.Damaged, and
// also matches interpreter.ErrCorrupt.
type DamageError struct {
	Instance int64
	Reason   string
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("instance %d is damaged: %s; restore its records from a backup, or cancel it", e.Instance, e.Reason)
}

// Unwrap leaves out the cause, whose own code would pass for a refusal or a stale read.
func (e *DamageError) Unwrap() []error {
	return []error{&fault.Error{Code: fault.Damaged, Message: e.Error()}, interpreter.ErrCorrupt}
}

// Damaged describes the damage of an instance by the error that showed it.
func Damaged(instance int64, cause error) *DamageError {
	if known, ok := errors.AsType[*DamageError](cause); ok {
		return known
	}
	return &DamageError{Instance: instance, Reason: Storable(cause.Error())}
}

// unreadable reports whether an error of the interpreter says that the state is at fault, and not the store.
func unreadable(err error) bool {
	return errors.Is(err, interpreter.ErrStale) || errors.Is(err, interpreter.ErrCorrupt)
}

// suspect returns the instance whose state made the attempt fail, or nil. A caller's
// failure also fails the called instance that was asking it, so it is the outermost.
func (s *Step) suspect() (found *Instance) {
	for _, in := range s.Loaded {
		if in.loadedRev != 0 && unreadable(in.Interpreter.Err()) && (found == nil || in.Depth < found.Depth) {
			found = in
		}
	}
	return found
}

// confirmDamage returns the damage that made the attempt fail, or nil. If the suspect's
// record is still the one that was loaded, no commit can explain a part that does not fit it.
func (s *Step) confirmDamage() *DamageError {
	in := s.suspect()
	if in == nil || !s.fresh {
		return nil
	}
	rec, err := Records.Get(s.Ctx, s.Conn, s.Tenant, in.Key)
	if err != nil || rec == nil || rec.Rev != in.loadedRev {
		return nil
	}
	damage := Damaged(in.Key, in.Interpreter.Err())
	s.noteDamage(s.Ctx, rec, damage)
	return damage
}

// noteDamage lets lists show damage in a part that they do not read. If the note
// is lost, the next step that meets the damage writes it.
func (r *Runner) noteDamage(ctx context.Context, rec *Record, damage *DamageError) {
	var book Bookkeeping
	if r.Conn.Lent() || json.Unmarshal(rec.Ledger, &book) != nil || book.Damage != "" {
		return
	}
	r.Logger.Error("an instance is damaged", "tenant", rec.Tenant, "instance", rec.Key, "error", damage.Reason)
	book.Damage = damage.Reason
	rec.Ledger, _ = json.Marshal(book) // it was just decoded
	b := r.Conn.Begin()
	Records.Replace(b, rec)
	_ = r.Conn.Commit(ctx, b)
}

// Salvage returns what can be read of a damaged instance. It has no model and no
// interpreter, and is no part of the step unless it is given to [Step.Abandon].
func (s *Step) Salvage(key int64) (*Instance, error) {
	rec, err := Records.Get(s.Ctx, s.Batch, s.Tenant, key)
	if rec == nil {
		return nil, OrNotFound(err, "instance", key)
	}
	in := &Instance{Record: rec, WaitCounts: map[string]int{}}
	in.Bookkeeping, err = rec.SalvageLedger(s.Ctx, s.Batch)
	return in, err
}

// SalvageLedger returns the instance's bookkeeping. In place of one that cannot be
// read, it returns what other records tell.
func (in *Record) SalvageLedger(ctx context.Context, reader store.Reader) (book Bookkeeping, err error) {
	if json.Unmarshal(in.Ledger, &book) == nil {
		return book, nil
	}
	book = Bookkeeping{LedgerLost: true}
	last, err := HistoryPages.First(ctx, reader, store.Query{
		Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key)}, Order: store.Desc("last"), Omit: []string{"entries"},
	})
	if last != nil {
		book.Paged = last.Last
	}
	return book, err
}

// Abandon ends a salvaged instance as canceled, without reading its state. That state is
// kept as a part, until retention deletes the instance. The records of its waits are left
// for [Wiring.Discard].
func (s *Step) Abandon(in *Instance) {
	if len(in.Head) > 0 {
		Parts.Put(s.Batch, &part{Meta: s.Meta(), Instance: in.Key, Name: "damaged", Data: in.Head})
	}
	in.Model = noModel(in.Record)
	in.Interpreter = interpreter.Abandoned(in.Model.Process)
	s.discardInlineJobs(in)
	in.InlineJobs, in.PostponedRetries, in.Incidents, in.Suspended = nil, nil, 0, 0
	in.Rearm, in.Discarding = nil, true
	suspensions.Remove(s.Batch, s.Tenant, in.Key)
	s.Schedule(s.add(in))
}

// discardInlineJobs ends the jobs that have no record. The newest entries may tell where they were.
func (s *Step) discardInlineJobs(in *Instance) {
	created := map[int64]Entry{}
	for _, e := range in.Entries(&HistoryPage{Entries: in.History}, &in.Bookkeeping) {
		if e.Kind == EntryJobCreated {
			created[e.Key] = e
		}
	}
	for _, job := range in.InlineJobs {
		key := in.KeyOf(job.ID)
		e := created[key]
		at := Place{Element: cmp.Or(e.Element, in.Process), Token: e.Token, Created: job.Created}
		s.AddDiscarded(in, EntryJobCanceled, key, at, Facts{Name: job.Type, Listener: e.Listener, Try: 1})
	}
}

// discardCost is the work of deleting one record of a wait.
const discardCost = 4

// DiscardRoom returns how many records of an abandoned instance the step may still delete. It is at least 1.
func (s *Step) DiscardRoom() int { return max(s.Budget/discardCost, 1) }

// Discard deletes a slice of an abandoned instance's records in a table, and reports whether
// that was all. The table has a column "instance", and its key is the wait's, in keyColumn.
// Each record is first shown to deleting, unless that is nil.
func Discard[T any](s *Step, in *Instance, table *store.Table[T], keyColumn string, deleting func(*T) error) (all bool, err error) {
	q := store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("instance", in.Key)}, Limit: s.DiscardRoom()}
	if !in.LedgerLost { // the bounds spare a table without an index on the instance from a scan
		from, to := in.Key, in.Key+FirstRange
		for i, first := range in.Ranges {
			from, to = min(from, first), max(to, in.RangeEnd(i))
		}
		q.Where = append(q.Where, store.Ge(keyColumn, from), store.Lt(keyColumn, to))
	}
	records, err := table.Find(s.Ctx, s.Batch, q)
	for _, rec := range records {
		if deleting != nil && err == nil {
			err = deleting(rec)
		}
		table.Delete(s.Batch, rec)
		s.Budget -= discardCost
	}
	return len(records) < q.Limit, err
}
