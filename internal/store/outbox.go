package store

import (
	"fmt"
	"strconv"
	"strings"
)

// Mark names a record that a commit has changed, for a reader that follows all changes.
//
// Commits land out of the order of their times and keys, so no cursor over those could find
// them all. Instead each transaction lists its marks in the outbox, and the reader deletes
// what it has handled. That costs one small record for a whole flush.
type Mark struct {
	Tenant string
	// Key names the mark's partition. Kind is the reader's own number for the kind of record.
	Key, Kind int64
}

// OutboxEntry holds some marks of one transaction.
type OutboxEntry struct {
	Meta
	// Time is in microseconds, by the writer's clock. It only makes the oldest come first.
	Time int64 `store:"time,key"`
	// Writer is the revision of one of the transaction's batches, which no other has.
	Writer int64 `store:"writer,key"`
	// Owner is the node's place that all the marks had among the shares, and Partition that of one of them.
	Owner     int64  `store:"owner,key"`
	Partition int64  `store:"partition"`
	Text      string `store:"marks"`
}

// Outbox is the table of the marks that are yet to be handled. Its tenant is [Cluster].
var Outbox = Declare[OutboxEntry]("outbox")

// ownedMark is a mark with the place of the node that is to handle it.
type ownedMark struct {
	Mark
	owner int64
}

// Mark puts m in the outbox if the batch commits. The share tells how many nodes
// there are, so that each gets its own marks in entries of their own.
func (b *Batch) Mark(m Mark, share Share) {
	b.marks = append(b.marks, ownedMark{m, share.OwnerOf(PartitionOfKey(m.Key))})
}

// OutboxWrites returns the writes that put the marks of one transaction's batches in the outbox.
func OutboxWrites(batches []*Sealed, time int64) (writes []*Write) {
	var byOwner [Partitions][]Mark
	var writer int64
	for _, s := range batches {
		for _, m := range s.marks {
			byOwner[m.owner], writer = append(byOwner[m.owner], m.Mark), s.rev
		}
	}
	for owner, marks := range byOwner {
		if len(marks) > 0 {
			entry := &OutboxEntry{Time: time, Writer: writer, Owner: int64(owner), Partition: PartitionOfKey(marks[0].Key)}
			entry.SetMarks(marks)
			w := &Write{Op: InsertFresh, Kind: Outbox.Kind, Row: Row{Values: Outbox.Values(entry), Rev: writer}}
			w.id = IDOf(w.Kind, w.Key())
			writes = append(writes, w)
		}
	}
	return writes
}

// SetMarks writes a line for each run of marks in one tenant: its quoted name, and then each
// key and kind as the difference from the one before, in base 36.
func (e *OutboxEntry) SetMarks(marks []Mark) {
	text := make([]byte, 0, 48+8*len(marks))
	var last Mark
	for i, m := range marks {
		if i == 0 || m.Tenant != last.Tenant {
			text = strconv.AppendQuote(append(text, '\n'), m.Tenant)
		}
		text = strconv.AppendInt(append(text, ' '), m.Key-last.Key, 36)
		text = strconv.AppendInt(append(text, ' '), m.Kind-last.Kind, 36)
		last = m
	}
	e.Text = string(text)
}

// Marks is the inverse of SetMarks. With an error it returns those that it could read.
func (e *OutboxEntry) Marks() (marks []Mark, err error) {
	var m Mark
	for line := range strings.SplitSeq(strings.TrimPrefix(e.Text, "\n"), "\n") {
		quoted, _ := strconv.QuotedPrefix(line) // Unquote reports a failure
		numbers := strings.Fields(line[len(quoted):])
		m.Tenant, err = strconv.Unquote(quoted)
		if err != nil || len(numbers)%2 != 0 {
			return marks, fmt.Errorf("store: the outbox has the malformed line %.80q", line)
		}
		for ; len(numbers) > 0; numbers = numbers[2:] {
			key, badKey := strconv.ParseInt(numbers[0], 36, 64)
			kind, badKind := strconv.ParseInt(numbers[1], 36, 64)
			if badKey != nil || badKind != nil {
				return marks, fmt.Errorf("store: the outbox has the malformed line %.80q", line)
			}
			m.Key, m.Kind = m.Key+key, m.Kind+kind
			marks = append(marks, m)
		}
	}
	return marks, nil
}
