package resource

import (
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/filter"
)

// aspectsField is the root of every field of an aspect.
const aspectsField = "aspects"

func checkField(field string) error {
	if !filter.IsUnder(aspectsField, field) {
		return fault.New(fault.InvalidRequest, `%.80q is not a field of an aspect; write it as aspects.NAME.MEMBER, with \. for a dot in a name and \\ for a backslash`, field)
	}
	return nil
}

// project returns the projection of decoded aspects, within room bytes.
func project(aspects map[string]any, room int) (string, error) {
	p := filter.ProjectMembers(aspectsField, aspects, room)
	switch {
	case !p.Fits():
		return "", fault.New(fault.LimitExceeded, "the aspects hold too many values under names too long: their fields and values may take %d bytes", room)
	case len(p.Problems) > 0:
		return "", invalid(fault.AspectInvalid, "the aspects hold what cannot be stored", p.Problems)
	}
	return p.Entries() + filter.Separator, nil
}

// slotRunes is how much of a value its slot holds. It keeps an index entry within
// PostgreSQL's bound. Cutting by characters never turns an order round.
const slotRunes = 200

func clip(encoded string) string { return fmt.Sprintf("%.*s", slotRunes, encoded) }

// fill sets v's slots from its projection.
func (r *rules) fill(v *version) {
	v.Layout = r.layout
	for i, slot := range v.slots() {
		*slot = ""
		if i < len(r.Indexes) {
			*slot = filter.Missing
			if _, rest, found := strings.Cut(v.Projection, filter.Separator+filter.Escape(r.Indexes[i])+filter.Assign); found {
				value, _, _ := strings.Cut(rest, filter.Separator)
				*slot = clip(value)
			}
		}
	}
}
