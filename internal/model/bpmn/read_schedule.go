package bpmn

import (
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// readSchedule reads the properties schedule.missed and schedule.overlap.
func (s elementReader) readSchedule(e *Element) {
	const missed, overlap = "schedule.missed", "schedule.overlap"
	policy := schedule.Policy{Missed: strings.TrimSpace(e.Properties[missed]), Overlap: strings.TrimSpace(e.Properties[overlap])}
	if e.Kind != KindStartEvent || e.Parent.Parent != nil || e.Event == nil || e.Event.Timer == nil {
		if policy != (schedule.Policy{}) {
			s.problem(codeInvalidValue, "only a process's timer start event can have the properties %s and %s; move them to one", missed, overlap)
		}
		return
	}
	for _, name := range slices.Sorted(maps.Keys(e.Properties)) {
		if strings.HasPrefix(name, "schedule.") && name != missed && name != overlap {
			s.problem(codeInvalidValue, "the property %.80s is unknown; a schedule has %s and %s", name, missed, overlap)
		}
	}
	if err := policy.Check(); err != nil {
		s.problem(codeInvalidValue, "the property schedule.%v", err)
	}
	e.Event.Timer.Policy = policy
}
