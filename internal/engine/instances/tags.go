package instances

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// maxTags is low because every step rewrites them.
const maxTags = 16

func checkTags(l limits.Limits, tags []string) error {
	if len(tags) > maxTags {
		return fault.New(fault.LimitExceeded, "the start has %d tags, and the limit is %d", len(tags), maxTags)
	}
	for _, tag := range tags {
		if err := l.Identifier("tag", tag); err != nil {
			return err
		}
		if strings.ContainsFunc(tag, unicode.IsControl) {
			return fault.New(fault.InvalidRequest, "the tag %q contains a control character", tag)
		}
	}
	return nil
}

// sortedSet returns each tag once, in order.
func sortedSet(tags []string) []string { return slices.Compact(slices.Sorted(slices.Values(tags))) }
