package camunda

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Sandbox is a server whose clock and data belong to a test. Only the command serve makes
// one, on a database in memory.
type Sandbox interface {
	Now() time.Time
	// Pin stops the clock at a time. Advance moves it, whether it runs or not, and Reset
	// makes it the machine's again.
	Pin(time.Time)
	Advance(time.Duration)
	Reset()
	// Purge replaces the engine and its database with new ones, and Purges counts that.
	Purge() error
	Purges() int64
}

type sandboxKey struct{}

// WithSandbox returns the context for a request to a sandbox.
func WithSandbox(ctx context.Context, s Sandbox) context.Context {
	return context.WithValue(ctx, sandboxKey{}, s)
}

func (c *call) sandbox() (Sandbox, error) {
	s, ok := c.ctx.Value(sandboxKey{}).(Sandbox)
	if !ok {
		return nil, fault.New(fault.Forbidden, "the clock and the purge are only for tests; start a server for them with mortise serve --test-mode")
	}
	return s, nil
}

// Clock is the time in a sandbox.
type Clock struct {
	Milliseconds int64     `json:"epochMilli"`
	Instant      time.Time `json:"instant"`
}

// PinClockRequest stops the clock at a time, in milliseconds since 1970. Each of the two
// routes for it has its own name for that.
type PinClockRequest struct {
	Timestamp  number64 `json:"timestamp"`
	EpochMilli number64 `json:"epochMilli"`
}

// AdvanceClockRequest moves the clock, also backwards.
type AdvanceClockRequest struct {
	By *Milliseconds `json:"offsetMilli"`
}

// Purged answers a purge, which is complete by then.
type Purged struct {
	// Change is what the [Topology] gives as its last change from now on.
	Change int64 `json:"changeId"`
}

func readClock(c *call, _ None) (*Clock, error) {
	s, err := c.sandbox()
	if err != nil {
		return nil, err
	}
	now := s.Now().UTC().Truncate(time.Millisecond)
	return &Clock{Milliseconds: now.UnixMilli(), Instant: now}, nil
}

func pinClock(c *call, req PinClockRequest) (*Clock, error) {
	return c.moveClock(func(s Sandbox) error {
		if (req.Timestamp == 0) == (req.EpochMilli == 0) {
			return invalid("give the time as either timestamp or epochMilli, in milliseconds since 1970")
		}
		to := time.UnixMilli(int64(req.Timestamp + req.EpochMilli))
		if err := checkClock(to); err != nil {
			return err
		}
		s.Pin(to)
		return nil
	})
}

func advanceClock(c *call, req AdvanceClockRequest) (*Clock, error) {
	return c.moveClock(func(s Sandbox) error {
		if req.By == nil {
			return invalid(`"offsetMilli" is missing`)
		}
		by := req.By.duration()
		if by.Milliseconds() != int64(*req.By) {
			return invalid("the clock moves by at most 146 years at a time")
		}
		if err := checkClock(s.Now().Add(by)); err != nil {
			return err
		}
		s.Advance(by)
		return nil
	})
}

func resetClock(c *call, _ None) (*Clock, error) {
	return c.moveClock(func(s Sandbox) error {
		s.Reset()
		return nil
	})
}

// checkClock keeps the clock after 1970, since a stored time of 0 means none, and within
// what a time.Duration from today can reach.
func checkClock(t time.Time) error {
	if t.UnixMilli() < 1 || t.Year() > 2200 {
		return invalid("the clock must stay between the years 1970 and 2200")
	}
	return nil
}

// settleTime is how long a move of the clock waits for what has come due. The rest goes
// on in the background, as it does if other callers keep the engine busy.
const settleTime = 5 * time.Second

// moveClock returns once the timers that are due at the new time have fired.
func (c *call) moveClock(move func(Sandbox) error) (*Clock, error) {
	s, err := c.sandbox()
	if err == nil {
		err = move(s)
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(c.ctx, settleTime)
	defer cancel()
	if err := c.engine.Settle(ctx); err != nil && !errors.Is(ctx.Err(), context.DeadlineExceeded) {
		// The clock has moved, so the error must not be one after which clients send the request again.
		return nil, fault.New(fault.CommitUnknown, "the clock was moved, and then the due work failed: %v", fault.CodeOf(err))
	}
	return readClock(c, None{})
}

func purge(c *call, _ None) (*Purged, error) {
	s, err := c.sandbox()
	if err == nil {
		err = s.Purge()
	}
	if err != nil {
		return nil, err
	}
	return &Purged{Change: s.Purges()}, nil
}
