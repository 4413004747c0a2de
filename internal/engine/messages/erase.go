package messages

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Cleanup erases the buffered messages that an instance has sent or taken. One that is kept
// for a process which already waits for it stays, since it is that process's.
func Cleanup() step.Cleanup {
	return step.Cleanup{Kinds: []*store.Kind{buffer.Kind, mailboxes.Kind}, Erase: eraseBuffered}
}

// eraseBuffered goes once through the tenant's buffer. An index would slow every message.
func eraseBuffered(ctx context.Context, r *step.Runner, tenant string, instances []int64) error {
	theirs := []store.Cond{store.In("from_instance", instances...)}
	for _, key := range instances {
		theirs = append(theirs, store.Contains("reached", list.Names(instanceName(key))))
	}
	q := store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.In("only_process", "", noProcess), store.Or(theirs...)},
		Order: store.Asc("name", "key", "arrival"),
		Omit:  []string{"variables"},
	}
	for cursor := ""; ; {
		found, next, err := buffer.Page(ctx, r.Conn, q, 0, cursor)
		if len(found) == 0 {
			return err
		}
		err = r.Submit(ctx, tenant, 0, func(s *step.Step) error {
			for _, m := range found {
				if err := dropBuffered(s, m); err != nil {
					return err
				}
			}
			return nil
		})
		cursor = next
		if err != nil || next == "" {
			return err
		}
	}
}

// dropBuffered deletes a message that was found earlier, if it is still there.
func dropBuffered(s *step.Step, found *bufferedMessage) error {
	if _, err := readMailbox(s, found.Name, found.Key); err != nil {
		return err
	}
	m, err := buffer.First(s.Ctx, s.Batch, store.Query{Where: inBox(s, found.Name, found.Key, store.Eq("arrival", found.Arrival)), Omit: []string{"variables"}})
	if m == nil {
		return err
	}
	buffer.Delete(s.Batch, m)
	_, err = changeCounts(s, m.Name, m.Key, 0, -1)
	return err
}
