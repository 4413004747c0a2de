package step

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// WithAccount runs attempt with an account of the node's memory and processors, and again
// after each wait for them. In a lent transaction it counts nothing and never waits: those
// that it would wait for may be waiting for that transaction.
func (r *Runner) WithAccount(ctx context.Context, tenant string, attempt func(*limits.Account) error) error {
	if r.Conn.Lent() {
		return attempt(nil)
	}
	return r.Steps.Do(ctx, tenant, attempt)
}

// DrawOn has reads of an instance outside any step count in an account.
func (in *Instance) DrawOn(a *limits.Account) { in.account = a }

// AdmitPayload waits until the node has the memory to decode what a caller has sent. The
// caller closes the account when its step has ended.
func (r *Runner) AdmitPayload(ctx context.Context, tenant string, texts ...[]byte) (*limits.Account, error) {
	size := 0
	for _, json := range texts {
		if len(json) <= r.Limits.PayloadBytes { // a larger one is refused unread
			size += limits.DecodedSize(json)
		}
	}
	return r.AdmitBytes(ctx, tenant, size)
}

// AdmitBytes is AdmitPayload for any input, of which the caller knows what it will take.
func (r *Runner) AdmitBytes(ctx context.Context, tenant string, bytes int) (*limits.Account, error) {
	if r.Conn.Lent() {
		return nil, nil
	}
	return r.Payloads.Reserve(ctx, tenant, bytes)
}

// ReadPayload is AdmitPayload and then ParseVariables. After an error there is nothing to close.
func (r *Runner) ReadPayload(ctx context.Context, tenant string, data []byte) (*feel.Context, *limits.Account, error) {
	held, err := r.AdmitPayload(ctx, tenant, data)
	if err != nil {
		return nil, nil, err
	}
	variables, err := r.ParseVariables(data)
	if err != nil {
		held.Close()
		return nil, nil, err
	}
	return variables, held, nil
}

// decodedPerUnit is how many decoded bytes of stored messages and events weigh as much in a
// slice as a unit of work.
const decodedPerUnit = 32 << 10

// CountStored counts the memory for stored JSON that the step is about to decode. It fails only
// if the step must wait: what was accepted once is delivered, even by a smaller node.
func (s *Step) CountStored(json []byte) error {
	size := limits.DecodedSize(json)
	s.Budget -= size / decodedPerUnit
	_ = s.Account.Take(size) // as above
	return s.Account.Err()
}

// PayloadsOf returns the variables of activations, for AdmitPayload.
func PayloadsOf(activations []Activation) (texts [][]byte) {
	for _, a := range activations {
		texts = append(texts, a.Variables)
	}
	return texts
}

// Budgets is for expressions that are evaluated outside any step.
func (r *Runner) Budgets(ctx context.Context, tenant string) feel.Budgets {
	return func(evaluate func(*feel.Budget) error) error {
		return r.WithAccount(ctx, tenant, func(a *limits.Account) error {
			budget := feel.BudgetOf(r.Limits, a)
			return evaluate(&budget)
		})
	}
}

// Budgets is for expressions that a step evaluates outside any instance. They count
// towards its slice.
func (s *Step) Budgets() feel.Budgets {
	return func(evaluate func(*feel.Budget) error) error {
		budget := feel.BudgetOf(s.Limits, s.Account)
		err := evaluate(&budget)
		steps, _ := budget.Close()
		s.spend(steps)
		return err
	}
}

// chargeCost takes what an instance has used out of the step's budget.
func (s *Step) chargeCost(in *Instance) {
	steps, bytes := in.Interpreter.TakeCost()
	in.weight += bytes
	s.spend(steps)
}

func (s *Step) spend(steps int) {
	s.Budget -= (s.spent+steps)/interpreter.StepsPerUnit - s.spent/interpreter.StepsPerUnit
	s.spent += steps
}

// dueAgain returns when the rest of an instance's work is due. After a costly slice that is
// its end and not its start, and so behind all that fell due meanwhile.
func (s *Step) dueAgain() int64 {
	if s.spent < interpreter.StepsPerUnit*stepBudget/2 {
		return s.Now.UnixMilli()
	}
	return max(s.Now.UnixMilli(), s.Clock().UnixMilli())
}
