package limits

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/fault"
)

const (
	// uncountedBytes is what any piece of work may use without asking its pool.
	uncountedBytes = 32 << 10
	// smallBytes is the most that it may take from the part kept for small work.
	smallBytes = 2 << 20
	// cheapSteps is how many expression steps it may take without a processor's turn.
	cheapSteps = 200_000
	// maxPassed is how often work that waits for a turn may be passed.
	maxPassed = 64
)

// ErrMustWait ends an attempt that needs memory or a processor which others are
// using. [Pool.Do] waits for them, and makes the attempt again.
var ErrMustWait = errors.New("the work must wait for memory or a processor")

// Pool shares memory and processors among pieces of work.
//
// Work starts without asking, and takes memory as it goes. It never waits while it
// holds any: if it cannot have more, it gives back all, waits for what it now knows
// that it needs, and starts again. So there is no deadlock. Tenants that wait take
// turns. A quarter of the memory is kept for small work, which passes them all.
type Pool struct {
	smallRoom, largeRoom, ceiling, turns int

	mu                  sync.Mutex
	small, large, taken int
	// line has the tenants that wait, and waiting their accounts, each in order.
	line    []string
	waiting map[string][]*Account
}

// NewPool returns a pool of so many bytes, in which so many pieces of costly work
// run at once. One piece that runs alone may use up to ceiling bytes.
func NewPool(bytes, ceiling, turns int) *Pool {
	return &Pool{smallRoom: bytes / 4, largeRoom: bytes - bytes/4, ceiling: ceiling, turns: turns, waiting: map[string][]*Account{}}
}

// Account is what one piece of work has of a [Pool]. It is not safe for concurrent
// use. A nil Account counts nothing and refuses nothing.
type Account struct {
	pool *Pool
	// used is the bytes in use, and held those that the pool has given.
	used, held int
	steps      int
	large      bool
	turn       bool
	// wantBytes and wantTurn are what the next attempt starts with.
	wantBytes int
	wantTurn  bool
	mustWait  bool
	exceeded  bool
	// passed counts those that have gone ahead of it in its tenant's line.
	passed  int
	granted chan struct{}
}

// Do runs attempt until it has had all the memory and processor time that it asked
// its account for. An attempt must have no effect once [Account.Err] is set.
func (p *Pool) Do(ctx context.Context, tenant string, attempt func(*Account) error) error {
	a := &Account{pool: p}
	defer a.Close()
	for {
		err := attempt(a)
		if !a.mustWait {
			return err
		}
		if err := a.wait(ctx, tenant); err != nil {
			return err
		}
	}
}

// Reserve waits for memory whose amount is known. The caller must close the account.
func (p *Pool) Reserve(ctx context.Context, tenant string, bytes int) (*Account, error) {
	if bytes <= uncountedBytes {
		return nil, nil
	}
	a := &Account{pool: p}
	err := a.Take(bytes)
	if a.mustWait {
		a.wantBytes = bytes
		err = a.wait(ctx, tenant)
	}
	if err != nil {
		return nil, err
	}
	return a, nil
}

// Waiting returns how many pieces of work wait.
func (p *Pool) Waiting() (n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, accounts := range p.waiting {
		n += len(accounts)
	}
	return n
}

// Take counts bytes that are about to be allocated. It fails with [ErrMustWait], or
// with fault.LimitExceeded if the node could never give that much.
func (a *Account) Take(bytes int) error {
	if a == nil {
		return nil
	}
	if a.mustWait || a.used+bytes > max(a.held, uncountedBytes) {
		if err := a.grow(a.used + bytes); err != nil {
			return err
		}
	}
	a.used += bytes
	return nil
}

// Free says that bytes which were taken are garbage.
func (a *Account) Free(bytes int) {
	if a != nil {
		a.used -= bytes
	}
}

func (a *Account) grow(need int) error {
	p := a.pool
	if a.mustWait {
		return ErrMustWait
	}
	if need > p.ceiling {
		a.exceeded = true
		return fault.New(fault.LimitExceeded, "this needs more than the %d MiB of memory that the node gives to one piece of work", p.ceiling>>20)
	}
	ample := min(need+need/4, p.ceiling) // spares the next calls the lock
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case !a.large && ample <= smallBytes && p.small+ample-a.held <= p.smallRoom:
		p.small += ample - a.held
	case a.large && (p.large == a.held || p.large+ample-a.held <= p.largeRoom):
		p.large += ample - a.held
	case !a.large && len(p.line) == 0 && p.fits(ample, false):
		p.small, p.large, a.large = p.small-a.held, p.large+ample, true
	default:
		a.mustWait, a.wantBytes, a.wantTurn = true, min(2*need, p.ceiling), a.turn
		return ErrMustWait
	}
	a.held = ample
	return nil
}

// Spend counts expression steps. It fails only with [ErrMustWait].
func (a *Account) Spend(steps int) error {
	if a == nil {
		return nil
	}
	a.steps += steps
	if a.mustWait || a.turn || a.steps <= cheapSteps {
		return a.Err()
	}
	p := a.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.taken < p.turns && (len(p.line) == 0 || a.large) {
		p.taken, a.turn = p.taken+1, true
	} else {
		a.mustWait, a.wantBytes, a.wantTurn = true, a.held, true
	}
	return a.Err()
}

// Err returns [ErrMustWait] if the attempt has been refused anything, and else nil.
func (a *Account) Err() error {
	if a != nil && a.mustWait {
		return ErrMustWait
	}
	return nil
}

// Exceeded reports whether the attempt has asked for more than the node could ever give.
func (a *Account) Exceeded() bool { return a != nil && a.exceeded }

// Restart begins a new attempt with what the account holds.
func (a *Account) Restart() {
	if a != nil {
		a.used, a.steps, a.mustWait, a.exceeded = 0, 0, false, false
	}
}

// EndTurn gives up the processor, for work that now only waits for the store.
func (a *Account) EndTurn() {
	if a != nil && a.turn {
		a.giveBack(false)
	}
}

// Close gives back all that the account holds. It may be called again.
func (a *Account) Close() {
	if a != nil && (a.held > 0 || a.turn || a.large) {
		a.giveBack(true)
	}
}

func (a *Account) giveBack(memory bool) {
	p := a.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if a.turn {
		p.taken, a.turn = p.taken-1, false
	}
	if memory {
		if a.large {
			p.large -= a.held
		} else {
			p.small -= a.held
		}
		a.held, a.large = 0, false
	}
	p.grant()
}

// wait gives back what a holds, and waits for what it wants.
func (a *Account) wait(ctx context.Context, tenant string) error {
	a.Close()
	a.Restart()
	p := a.pool
	a.granted, a.passed = make(chan struct{}), 0
	p.mu.Lock()
	if len(p.waiting[tenant]) == 0 {
		p.line = append(p.line, tenant)
	}
	p.waiting[tenant] = enqueue(p.waiting[tenant], a)
	p.grant()
	p.mu.Unlock()
	select {
	case <-a.granted:
		return nil
	case <-ctx.Done():
	}
	p.mu.Lock()
	p.waiting[tenant] = slices.DeleteFunc(p.waiting[tenant], func(other *Account) bool { return other == a })
	if len(p.waiting[tenant]) == 0 {
		delete(p.waiting, tenant)
		p.line = slices.DeleteFunc(p.line, func(other string) bool { return other == tenant })
	}
	p.mu.Unlock()
	a.giveBack(true) // it may have been granted meanwhile, or have held up the next
	return ctx.Err()
}

// enqueue adds a to a tenant's line. Work that needs only memory, as a cancel does, goes
// ahead of work that also waits for a processor.
func enqueue(line []*Account, a *Account) []*Account {
	at := len(line)
	for !a.wantTurn && at > 0 && line[at-1].wantTurn && line[at-1].passed < maxPassed {
		at--
		line[at].passed++
	}
	return slices.Insert(line, at, a)
}

func (p *Pool) fits(bytes int, turn bool) bool {
	return (p.large == 0 || p.large+bytes <= p.largeRoom) && (!turn || p.taken < p.turns)
}

// grant serves the line from its head, for as long as that fits.
func (p *Pool) grant() {
	for len(p.line) > 0 {
		tenant := p.line[0]
		a, rest := p.waiting[tenant][0], p.waiting[tenant][1:]
		if !p.fits(a.wantBytes, a.wantTurn) {
			return
		}
		p.line = p.line[1:]
		if len(rest) == 0 {
			delete(p.waiting, tenant)
		} else {
			p.line, p.waiting[tenant] = append(p.line, tenant), rest
		}
		a.held, a.large, a.turn = a.wantBytes, true, a.wantTurn
		p.large += a.held
		if a.turn {
			p.taken++
		}
		close(a.granted)
	}
}
