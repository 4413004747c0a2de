package server

import (
	"io"
	"slices"
)

// Bodies and answers up to these sizes are not counted, which spares most requests the lock.
const uncountedBytes, uncountedAnswer = 4 << 10, 32 << 10

// ticket is a request that was admitted. It stands in for the request's body, whose bytes
// count as they arrive. So a sender that stalls holds only what it has sent, and a stated
// length makes no difference.
type ticket struct {
	load           *load
	caller, tenant party
	place
	// more are the further results and polls that the request stands for.
	more []place

	body          io.ReadCloser
	read, counted int
	// oversized says that this is the one body that may be larger than a share.
	oversized bool
}

func (t *ticket) Read(p []byte) (int, error) {
	n, err := t.body.Read(p)
	t.read += n
	if n > 0 && t.read > uncountedBytes && !t.oversized {
		if err := t.countBody(t.read - t.counted); err != nil {
			return 0, err
		}
	}
	return n, err
}

func (t *ticket) Close() error { return t.body.Close() }

// Stream implements rest.Streamer.
func (t *ticket) Stream(held int) (io.Reader, error) { return t.body, t.countBody(held) }

// Discard implements rest.Discarder.
func (t *ticket) Discard(limit int64) {
	t.load.mu.Lock()
	t.dropBody()
	t.load.mu.Unlock()
	_, _ = io.CopyN(io.Discard, t.body, limit) // the request has its answer
}

// countBody lets a tenant or a caller have at most as much as it leaves free. One has
// half of the room, two have a third each, and some is always left for the next.
func (t *ticket) countBody(n int) error {
	l := t.load
	l.mu.Lock()
	defer l.mu.Unlock()
	over := slices.IndexFunc(t.shares, func(s *share) bool { return s.bytes+n > l.room-l.bytes-n })
	switch {
	case over < 0:
		t.counted += n
		t.add(n)
	case !l.oversized && t.shares[over].bytes == t.counted:
		// It is all that its sender has in progress. Only its route's limit bounds it from here.
		l.oversized, t.oversized = true, true
	default:
		t.dropBody()
		return busy("%s has used its share of the memory for request bodies", t.shares[over].party)
	}
	return nil
}

// countAnswer shares the room for answers as countBody does that for bodies, but lets
// everybody have one. An answer that cannot be asked for again has three times the room.
func (t *ticket) countAnswer(n int, repeatable bool) error {
	l := t.load
	l.mu.Lock()
	defer l.mu.Unlock()
	room := l.room
	if !repeatable {
		room *= 3
	}
	for _, s := range t.shares {
		if s.answers > 0 && s.answers+n > room-l.answers-n {
			return s.unread()
		}
	}
	t.addAnswer(n)
	return nil
}

func (t *ticket) answered(n int) {
	t.load.mu.Lock()
	defer t.load.mu.Unlock()
	t.addAnswer(-n)
}

func (t *ticket) addAnswer(n int) {
	t.load.answers += n
	for _, s := range t.shares {
		s.answers += n
	}
}

func (s *share) unread() error {
	return busy("%s has yet to read %d bytes of answers", s.party, s.answers)
}

func (t *ticket) add(n int) {
	t.load.bytes += n
	for _, s := range t.shares {
		s.bytes += n
	}
}

func (t *ticket) dropBody() {
	t.add(-t.counted)
	t.counted = 0
	if t.oversized {
		t.load.oversized, t.oversized = false, false
	}
}

func (t *ticket) leave() {
	l := t.load
	l.mu.Lock()
	defer l.mu.Unlock()
	t.dropBody()
	l.give(t.place)
	for _, p := range t.more {
		l.give(p)
	}
}
