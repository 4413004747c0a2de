package bulk

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// maxMembers is how many instances an operation may name, or have fixed at its start.
	maxMembers = 100_000
	// membersPerRecord keeps small what each piece reads.
	membersPerRecord = 512
)

// member is an instance that belongs to an operation, whatever becomes of it.
type member struct {
	Key int64 `json:"k"`
	// Root is its outermost caller, if that is a member too.
	Root int64 `json:"r,omitempty"`
	// The rest is for an operation that is Itemized. Outermost is Root, member or not.
	Outermost int64  `json:"o,omitempty"`
	Outcome   string `json:"s,omitempty"`
	Code      string `json:"c,omitempty"`
	Time      int64  `json:"t,omitempty"`
}

// memberRecord holds a stretch of an operation's members, newest first. Only their outcomes change.
type memberRecord struct {
	store.Meta
	Operation int64  `store:"operation,key,partition"`
	Number    int64  `store:"number,key"`
	Members   []byte `store:"members"`
}

var memberRecords = store.Declare[memberRecord]("operation_members")

// storeMembers makes these instances the operation's members, in that order.
func storeMembers(s *step.Step, op *Operation, instances []*step.Record) error {
	isMember := make(map[int64]bool, len(instances))
	for _, rec := range instances {
		isMember[rec.Key] = true
	}
	for stretch := range slices.Chunk(instances, membersPerRecord) {
		members := make([]member, len(stretch))
		for i, rec := range stretch {
			members[i].Key = rec.Key
			if rec.Parent != 0 && isMember[rec.Root] {
				members[i].Root = rec.Root
			}
			if rec.Parent != 0 && op.Itemized {
				members[i].Outermost = rec.Root
			}
		}
		data, err := json.Marshal(members)
		if err != nil {
			return err
		}
		memberRecords.InsertFresh(s.Batch, &memberRecord{Meta: s.Meta(), Operation: op.Key, Number: op.Members / membersPerRecord, Members: data})
		op.Members += int64(len(stretch))
	}
	return nil
}

// readMembers returns at least one and up to limit members, from a position on.
func readMembers(s *step.Step, op *Operation, from int64, limit int) ([]member, error) {
	rec, err := memberRecords.Get(s.Ctx, s.Batch, s.Tenant, op.Key, from/membersPerRecord)
	if err != nil {
		return nil, err
	}
	if rec == nil { // another node may have ended the operation since it was read
		if now, err := operations.Get(s.Ctx, s.Conn, s.Tenant, op.Key); err != nil || now == nil || now.State != Running {
			return nil, cmp.Or(err, interpreter.ErrStale)
		}
	}
	var members []member
	offset := int(from % membersPerRecord)
	if rec == nil || json.Unmarshal(rec.Members, &members) != nil || offset >= len(members) {
		return nil, fmt.Errorf("the instances of operation %d cannot be read from position %d on", op.Key, from)
	}
	return members[offset:min(offset+limit, len(members))], nil
}

// end gives a running operation its last state, and removes the list of its members unless it is Itemized.
func end(s *step.Step, op *Operation, state string) {
	op.State, op.Due, op.Ended, op.Request = state, 0, s.Now.UnixMilli(), nil
	auditEnd(s, op)
	if !op.Itemized {
		removeMembers(s.Batch, op)
	}
}

func removeMembers(b *store.Batch, op *Operation) {
	for number := int64(0); number*membersPerRecord < op.Members; number++ {
		memberRecords.Remove(b, op.Tenant, op.Key, number)
	}
}
