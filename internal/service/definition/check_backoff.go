package definition

import (
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// backoffWarnings finds each retryBackoff header that the engine cannot read. It is only
// a warning, because a worker may read the header itself, in a form of its own.
func backoffWarnings(document *bpmn.Document) (warnings []fault.Problem) {
	if document == nil {
		return nil
	}
	for _, process := range document.Processes {
		for _, e := range process.Elements {
			header := strings.TrimSpace(e.Headers["retryBackoff"])
			if header == "" {
				continue
			}
			if wait, err := schedule.ParseWait(header); err != nil || wait < 0 {
				warnings = append(warnings, fault.Problem{
					Element: e.ID, Line: e.Line, Code: "retry-backoff-invalid",
					Message: fmt.Sprintf("the task header retryBackoff is %.40q; write a duration such as PT30S", header),
				})
			}
		}
	}
	return warnings
}
