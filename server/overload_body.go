package server

import (
	"io"
	"slices"
)

// uncountedBytes is how much of a body or an answer is not counted, which spares most
// requests the lock.
const uncountedBytes = 4 << 10

// ticket is a request that was admitted. It stands in for the request's body, whose bytes
// count as they arrive. So a sender that stalls holds only what it has sent, and a stated
// length makes no difference.
type ticket struct {
	load   *load
	class  class
	shares []*share
	both   [2]*share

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

// countAnswer counts bytes until the function that it returns is called. An answer is never
// refused, since its request has taken effect. The sender's next requests are.
func (t *ticket) countAnswer(n int) (sent func()) {
	count := func(n int) {
		t.load.mu.Lock()
		defer t.load.mu.Unlock()
		for _, s := range t.shares {
			s.bytes += n
		}
	}
	count(n)
	return func() { count(-n) }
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
	l.requests[t.class]--
	for _, s := range t.shares {
		s.requests--
	}
}
