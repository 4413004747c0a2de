package interpreter

import "github.com/mortise-engine/mortise/internal/model/feel"

const (
	// StepsPerUnit is how many expression steps weigh as much in a slice as a unit of work.
	StepsPerUnit = 512
	// stepsPerElement is how many count as one element towards the loop limit.
	stepsPerElement = 10_000
	// decisionsPerRun bounds the decisions that one Run asks for. Its caller evaluates
	// them all in one step, and learns only then what each costs.
	decisionsPerRun = 4
)

// cost is what an instance has used since its caller last asked.
type cost struct {
	steps int
	// bytes is the memory that it loaded or built, and may still hold.
	bytes int
	// budget is that of the expressions under way. All that are evaluated in one unit of
	// work share it, so that no number of mappings makes a unit long.
	budget       feel.Budget
	open, inUnit bool
}

// TakeCost returns the expression steps and the memory that were used since it was last called.
func (in *Instance) TakeCost() (steps, bytes int) {
	steps, bytes = in.cost.steps, in.cost.bytes
	in.cost.steps, in.cost.bytes = 0, 0
	return steps, bytes
}

// AddCost counts the steps of an evaluation that the caller made for the instance.
func (in *Instance) AddCost(steps int) {
	in.cost.steps += steps
	in.limit.count += steps / stepsPerElement
}

// budget returns that of the next evaluation.
func (in *Instance) budget() *feel.Budget {
	if !in.cost.inUnit {
		in.closeBudget()
	}
	if !in.cost.open {
		in.cost.budget, in.cost.open = feel.BudgetOf(in.env.Limits, in.env.Account), true
	}
	return &in.cost.budget
}

func (in *Instance) closeBudget() {
	if !in.cost.open {
		return
	}
	steps, bytes := in.cost.budget.Close()
	in.AddCost(steps)
	in.cost.bytes += bytes
	in.cost.budget, in.cost.open = feel.Budget{}, false
	if err := in.env.Account.Err(); err != nil {
		in.fail(err)
	}
}

// takeMemory counts bytes that are about to be loaded or built. A refusal that waiting
// would mend fails the instance, and so its step is made again.
func (in *Instance) takeMemory(bytes int) error {
	err := in.env.Account.Take(bytes)
	if err == nil {
		in.cost.bytes += bytes
	} else if in.env.Account.Err() != nil {
		in.fail(err)
	}
	return err
}

// countDecisions returns how many decisions the effects ask for.
func countDecisions(effects []Effect) (n int) {
	for _, e := range effects {
		if opened, ok := e.(Opened); ok && opened.Wait.Kind == WaitDecision {
			n++
		}
	}
	return n
}
