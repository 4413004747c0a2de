package messages

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// A step takes only a slice of a mailbox's buffered messages. If a subscription may have more to take,
// the mailbox has a backlog, and is due. Until that is worked off, a new message goes
// behind it, and its publisher works off a slice. So a publish that makes a slice meet a
// conflict has shortened the backlog itself.

const (
	// sliceMessages is how many messages a step takes from one mailbox, or
	// from an instance's deferred ones. Each conflict leaves a quarter of it, and in the end none.
	sliceMessages = 128
	// sliceBytes bounds the variables of all the stored messages that a step takes.
	sliceBytes = 8 << 20
	// leastSlice is the least that a step works off a backlog. It is more than the one message that a publish adds.
	leastSlice = 2
	// keepInLine is how long a message is kept at least, for a wait that it has found and that cannot take it yet.
	keepInLine = time.Hour

	bytesTally = "bytes of messages"
)

func tallyOf(name, key string) string { return "messages\x00" + name + "\x00" + key }

// spend counts a stored message that the step has taken.
func spend(s *step.Step, name, key string, bytes int) {
	s.Tally(tallyOf(name, key), 1)
	s.Tally(bytesTally, bytes)
}

func sliceSize(s *step.Step) int { return sliceMessages >> min(2*s.Attempt, 16) }

// hasRoom reports whether the step may take another message of a mailbox, if it is to take up to size.
func hasRoom(s *step.Step, name, key string, size int) bool {
	taken := s.Tally(tallyOf(name, key), 0)
	return taken < size && (taken == 0 || s.Budget > 0) && s.Tally(bytesTally, 0) < sliceBytes
}

// takeBuffered gives a new subscription the oldest message that its process has
// not had, and a subscription that stays open each later one too.
func takeBuffered(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if open, err := s.IsOpen(in, w.ID); !open || in.Suspended != 0 {
		return err
	}
	if !hasRoom(s, w.Name, w.Key, sliceSize(s)) {
		return setBacklog(s, w.Name, w.Key, s.Now.UnixMilli())
	}
	m, err := oldestFor(s, w.Name, w.Key, in.Process, in.Key)
	if m == nil {
		return err
	}
	if taken, err := giveBuffered(s, in, w.ID, m); !taken {
		return err
	}
	s.FollowUp(func() error { return takeBuffered(s, in, w) })
	return nil
}

// giveBuffered reports false if the wait's scope is being ended.
func giveBuffered(s *step.Step, in *step.Instance, wait interpreter.ID, m *bufferedMessage) (taken bool, err error) {
	err = answer(s, in, wait, m.From, m.variables)
	switch {
	case errors.Is(err, fault.NotFound) || errors.Is(err, fault.Conflict):
		return false, nil
	case err != nil: // it does not fit in a variable, and stays for the retry
		return false, s.OrIncident(in, wait, string(fault.CodeOf(err)), err)
	}
	return true, markTaken(s, m, in)
}

// setBacklog says when a mailbox's backlog is to be worked on, or 0 if it has none.
func setBacklog(s *step.Step, name, key string, at int64) error {
	box, err := readMailbox(s, name, key)
	if err != nil {
		return err
	}
	if box.Messages <= 0 {
		at = 0
	}
	if box.Due != at {
		box.Due = at
		mailboxes.Save(s.Batch, box)
		s.AnnounceDue(store.PartitionOfName(s.Tenant, key), at)
	}
	return nil
}

// Backlogs finds the mailboxes that have a backlog, and works off a slice of each.
func Backlogs() due.Source {
	describe := func(box *mailbox) (string, int64, int64) { return box.Tenant, box.Latest, box.Due }
	return due.Table(mailboxes, "latest", nil, describe, func(ctx context.Context, r *step.Runner, box *mailbox) error {
		return r.SubmitUnlessPaused(ctx, box.Tenant, mailboxQueue(box.Name, box.Key), func(s *step.Step) error {
			return step.RetryStep(workOff(s, box.Name, box.Key))
		})
	})
}

// workOff gives the next message of a backlog to a subscription, and goes on once all that
// this has caused is done, as long as the step has room.
func workOff(s *step.Step, name, key string) error {
	box, err := readMailbox(s, name, key)
	if err != nil || box.Due == 0 {
		return err
	}
	if !hasRoom(s, name, key, max(sliceSize(s), leastSlice)) {
		return setBacklog(s, name, key, s.Now.UnixMilli())
	}
	var retry int64
	line := waiters{Step: s, name: name, key: key}
	for line.next() {
		in := line.in
		var instance int64
		if in != nil {
			instance = in.Key
		}
		m, err := oldestFor(s, name, key, line.sub.Process, instance)
		switch {
		case err != nil:
			return err
		case m == nil:
			line.skipProcess()
		case in == nil:
			retry = s.Now.Add(step.DamageRetry).UnixMilli()
		case in.Suspended != 0: // it looks for itself when it is resumed
			in.Unverified = true
		default:
			taken, err := giveBuffered(s, in, in.IDOf(line.sub.Wait), m)
			if taken || err != nil {
				s.OnceIdle(func() error { return workOff(s, name, key) })
				return err
			}
			in.Unverified = true
		}
	}
	if line.err != nil {
		return line.err
	}
	return setBacklog(s, name, key, retry)
}
