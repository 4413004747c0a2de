package bulk

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// The outcomes of an item whose turn has come.
const (
	ItemDone    = "done"
	ItemFailed  = "failed"
	ItemSkipped = "skipped"
)

// Item is one instance of an operation.
type Item struct {
	Instance, Root int64
	// Outcome is empty before its turn, and Time 0.
	Outcome string
	Time    int64
	// Reason says why it failed or was skipped. Past those that the operation keeps, it is only a code.
	Reason string
}

// outcomes notes what becomes of the members of one piece, which all lie in one record.
type outcomes struct {
	rec     *memberRecord
	members []member
	first   int
}

// outcomesOf returns nil, whose methods do nothing, for an operation that keeps no items.
func outcomesOf(s *step.Step, op *Operation) (*outcomes, error) {
	if !op.Itemized || op.Members == 0 {
		return nil, nil
	}
	position, _ := strconv.ParseInt(cmp.Or(op.Cursor, "0"), 10, 64) // reading the piece has checked it
	rec, members, err := readStretch(s.Ctx, s.Batch, op, position/membersPerRecord)
	if rec == nil {
		return nil, cmp.Or(err, interpreter.ErrStale)
	}
	return &outcomes{rec: rec, members: members, first: int(position % membersPerRecord)}, nil
}

func (o *outcomes) note(s *step.Step, i int, outcome, code string) {
	if o != nil {
		m := &o.members[o.first+i]
		m.Outcome, m.Code, m.Time = outcome, code, s.Now.UnixMilli()
	}
}

// save relies on the revision of the operation, which the same batch rewrites.
func (o *outcomes) save(s *step.Step) {
	if o != nil {
		o.rec.Members, _ = json.Marshal(o.members) // texts and numbers always encode
		memberRecords.Put(s.Batch, o.rec)
	}
}

// readStretch returns no record for an operation that has been deleted.
func readStretch(ctx context.Context, r store.Reader, op *Operation, number int64) (rec *memberRecord, members []member, err error) {
	rec, err = memberRecords.Get(ctx, r, op.Tenant, op.Key, number)
	if rec == nil {
		return nil, nil, err
	}
	if err := json.Unmarshal(rec.Members, &members); err != nil {
		return nil, nil, fmt.Errorf("the instances of operation %d cannot be read: %w", op.Key, err)
	}
	return rec, members, nil
}

// EachItem visits the instances of an operation. Of one that is not Itemized, only those with a reason are known.
func EachItem(ctx context.Context, r *step.Runner, op *Operation, visit func(Item) error) error {
	failures, skips := op.Reasons()
	reasons := map[int64]string{}
	for _, f := range append(failures, skips...) {
		reasons[f.Instance] = f.Message
		if op.Itemized || f.Instance == 0 {
			continue
		}
		item := Item{Instance: f.Instance, Outcome: ItemFailed, Reason: f.Message}
		if f.Skipped {
			item.Outcome = ItemSkipped
		}
		if err := visit(item); err != nil {
			return err
		}
	}
	for number := int64(0); op.Itemized && number*membersPerRecord < op.Members; number++ {
		_, members, err := readStretch(ctx, r.Conn, op, number)
		for i := 0; i < len(members) && err == nil; i++ {
			m := &members[i]
			err = visit(Item{Instance: m.Key, Root: cmp.Or(m.Outermost, m.Key), Outcome: m.Outcome, Time: m.Time, Reason: cmp.Or(reasons[m.Key], m.Code)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// purgeItemized deletes a few old operations together with their items, and reports whether there were any.
func purgeItemized(ctx context.Context, r *step.Runner, old []store.Cond) (found bool, err error) {
	err = store.Update(ctx, r.Conn, func(b *store.Batch) error {
		ended, err := operations.Find(ctx, b, store.Query{AllTenants: true, Where: append(old, store.Eq("itemized", true)), Limit: 8})
		for _, op := range ended {
			removeMembers(b, op)
			operations.Delete(b, op)
		}
		found = len(ended) > 0
		return err
	})
	return found, err
}
