package feel

import (
	"cmp"
	"fmt"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Budget is the time and the memory that evaluations may still use. A step is about one
// operation, one item or bytesPerStep bytes of text. Bytes are those of the values that
// are built. A Budget is not safe for concurrent use.
type Budget struct {
	steps, maxSteps int
	bytes, maxBytes int
	calls, maxCalls int
	warnings        int
	// account has been told of reported steps, and is told again at reportAt.
	account            *limits.Account
	reported, reportAt int
	// failure, once set, fails all that follows.
	failure error
}

// Budgets calls evaluate with a new budget. It may call it again, after a wait for memory.
type Budgets func(evaluate func(*Budget) error) error

const (
	defaultCalls = 1000
	bytesPerStep = 8
	// reportEvery is how many steps may pass before the account hears of them.
	reportEvery = 50_000
	// maxValueDepth keeps every walk over a value well inside the stack.
	maxValueDepth = 10_000
	maxWarnings   = 100
)

// NewBudget returns a budget of steps, and of calls in progress at once. Zero
// means the default.
func NewBudget(maxSteps, maxCalls int) *Budget {
	b := BudgetOf(limits.Limits{ExpressionSteps: maxSteps}, nil)
	b.maxCalls = cmp.Or(maxCalls, defaultCalls)
	return &b
}

// BudgetOf returns the budget that l allows. It also draws on account, which may be nil.
func BudgetOf(l limits.Limits, account *limits.Account) Budget {
	if l.ExpressionSteps == 0 || l.ExpressionBytes == 0 {
		l = l.OrDefault()
	}
	return Budget{
		maxSteps: l.ExpressionSteps, maxBytes: l.ExpressionBytes, maxCalls: defaultCalls,
		account: account, reportAt: min(reportEvery, l.ExpressionSteps),
	}
}

// BudgetsOf gives each evaluation the budget that l allows, and draws on no account.
func BudgetsOf(l limits.Limits) Budgets {
	return func(evaluate func(*Budget) error) error {
		budget := BudgetOf(l, nil)
		return evaluate(&budget)
	}
}

// Spend takes n steps, and fails if there are not that many left.
func (b *Budget) Spend(n int) error {
	if n > b.maxSteps-b.steps {
		b.Fail(fault.New(fault.LimitExceeded, "the evaluation takes more than %d steps", b.maxSteps))
	}
	if b.failure != nil {
		return b.failure
	}
	b.steps += n
	if b.steps > b.reportAt {
		b.report()
	}
	return b.failure
}

func (b *Budget) report() {
	err := b.account.Spend(b.steps - b.reported)
	b.reported, b.reportAt = b.steps, min(b.steps+reportEvery, b.maxSteps)
	if err != nil {
		b.Fail(err)
	}
}

// Allocate takes n bytes, and fails if there are not that many left.
func (b *Budget) Allocate(n int) error {
	if n > b.maxBytes-b.bytes {
		b.Fail(fault.New(fault.LimitExceeded, "the evaluation builds more than %d bytes of values", b.maxBytes))
	} else if err := b.account.Take(n); err != nil {
		b.Fail(err)
	} else {
		b.bytes += n
	}
	return b.failure
}

// Fail ends the evaluation that is under way, and every later one, with err. It is for
// [Vars] that cannot give a value.
func (b *Budget) Fail(err error) {
	if b.failure == nil {
		b.failure, b.reportAt = err, -1
	}
}

// Close returns what was used, and tells the account that those bytes are garbage.
// Whoever keeps a result must count it anew.
func (b *Budget) Close() (steps, bytes int) {
	b.report()
	b.account.Free(b.bytes)
	return b.steps, b.bytes
}

// Enter starts a nested call. Unless it fails, [Budget.Leave] must follow.
func (b *Budget) Enter() error {
	if b.calls >= b.maxCalls {
		return fault.New(fault.LimitExceeded, "calls are nested more than %d deep", b.maxCalls)
	}
	b.calls++
	return nil
}

// Leave ends the call that [Budget.Enter] started.
func (b *Budget) Leave() { b.calls-- }

func (r *run) spend(steps int) {
	if b := r.env.Budget; steps <= b.reportAt-b.steps {
		b.steps += steps
		return
	}
	r.check(r.env.Budget.Spend(steps))
}

func (r *run) spendBytes(n int) { r.spend(n / bytesPerStep) }

// spendOnValue charges the budget for traversing all of v once.
func (r *run) spendOnValue(v Value) { r.traverse(v, 0, nil) }

// spendOnText is spendOnValue for a value that will be written as text, so many times. A
// value that repeats shared parts is small in memory, and can be vast as text.
func (r *run) spendOnText(v Value, copies int) {
	size := 0
	r.traverse(v, 0, &size)
	r.allocate(copies * size)
}

// traverse charges for each part of v, and adds its size as text to size, unless that is nil.
func (r *run) traverse(v Value, depth int, size *int) {
	if depth > maxValueDepth {
		r.fail(fault.LimitExceeded, fmt.Sprintf("a value is nested deeper than %d levels", maxValueDepth))
	}
	switch v := v.(type) {
	case string:
		r.spendBytes(len(v))
	case Number:
		if v.big != nil {
			r.spendBytes(v.big.width())
		}
	case []Value:
		r.spend(len(v))
		for _, item := range v {
			r.traverse(item, depth+1, size)
		}
	case *Context:
		for _, e := range v.list() {
			r.spend(1 + len(e.name)/bytesPerStep)
			if size != nil {
				*size += quotedSize(e.name)
			}
			r.traverse(e.value, depth+1, size)
		}
	case Range:
		r.traverse(v.Start, depth+1, size)
		r.traverse(v.End, depth+1, size)
	}
	if size != nil {
		*size += textSize(v)
	}
}

func (r *run) allocate(bytes int) { r.check(r.env.Budget.Allocate(bytes)) }

// keep charges for v as an item of a list or a context that is being built.
func (r *run) keep(v Value) Value {
	r.allocate(boxSize(v))
	return v
}

// push appends v to list, and charges for the array when that grows.
func (r *run) push(list []Value, v Value) []Value {
	if len(list) == cap(list) {
		room := max(4, 2*len(list))
		r.allocate(room * itemSize)
		list = append(make([]Value, 0, room), list...)
	}
	return append(list, v)
}
