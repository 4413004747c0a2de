package definition

import (
	"fmt"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// backoffWarnings finds each header about retries or the time limit that the engine cannot read. It is only
// a warning, because a worker may read the header itself, in a form of its own.
func backoffWarnings(document *bpmn.Document) (warnings []fault.Problem) {
	if document == nil {
		return nil
	}
	for _, process := range document.Processes {
		for _, e := range process.Elements {
			for _, h := range schedule.ReadTaskHeaders(e.Headers).Unreadable {
				code := "retry-backoff-invalid"
				if h.Name == "jobTimeout" {
					code = "job-timeout-invalid"
				}
				warnings = append(warnings, fault.Problem{
					Element: e.ID, Line: e.Line, Code: code,
					Message: fmt.Sprintf("the task header %s is %.40q; write %s", h.Name, h.Value, h.Want),
				})
			}
		}
	}
	return warnings
}
