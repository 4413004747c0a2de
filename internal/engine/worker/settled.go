package worker

// Settled is the result of a handler that has ended its job itself, so that nothing is left to report.
type Settled struct{}
