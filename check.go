package mortise

import (
	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/limits"
)

// CheckReport says whether a document can run.
type CheckReport struct {
	File string `json:"file"`
	// Readable means that it parses as BPMN, DMN or a form.
	Readable bool `json:"readable"`
	// Executable means that it has no problems.
	Executable bool      `json:"executable"`
	Problems   []Problem `json:"problems"`
}

// Check finds the problems for which [Tenant.Deploy] would refuse a document. It
// needs no engine, and fails only with [ErrLimitExceeded]. A limit that is zero
// has its default.
func Check(document Document, l Limits) (CheckReport, error) {
	readable, problems, err := definition.Check(document.Data, limits.Limits(l).OrDefault())
	return CheckReport{
		File: document.Name, Readable: readable, Executable: err == nil && len(problems) == 0,
		Problems: append([]Problem{}, problems...),
	}, err
}
