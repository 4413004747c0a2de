package search

import (
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// maxTerms bounds the terms of an instance's variables. Those with the fewest values come first.
	maxTerms = 256
	// anyValue is the term of a variable that has no others, and so is a candidate for every value.
	anyValue = "*"
	// termRunes is how much of a value and of a field a term holds, within PostgreSQL's bound on
	// an index entry. Cutting by characters never turns an order round.
	termRunes = 100
	tagsField = "tags"
)

type termKey struct{ value, field string }

func clip(text string) string {
	if len(text) > termRunes {
		runes := 0
		for at := range text {
			runes++
			if runes > termRunes {
				return text[:at]
			}
		}
	}
	return text
}

// termOf returns a plain value as a term has it.
func termOf(value any) string {
	encoded, _ := filter.Encode(value) // a filter's values were checked
	return clip(encoded)
}

// eachValue visits the plain values of the row's variables. Both texts are as a projection has them.
func (in *Instance) eachValue(visit func(field, encoded string)) {
	for entry := range strings.SplitSeq(in.Projection, filter.Separator) {
		if at := strings.IndexAny(entry, filter.Assign+filter.Member); at >= 0 && filter.IsPlain(entry[at+1:]) {
			visit(entry[:at], entry[at+1:])
		}
	}
}

// terms follow from the row alone, so deleting them needs no index by instance.
func (in *Instance) terms() map[termKey]bool {
	if in == nil || in.Projection == "" && in.Tags == "" && in.Oversized == "" {
		return nil
	}
	all, byVariable := map[termKey]bool{}, map[string][]termKey{}
	for _, tag := range in.Tags.Names() {
		all[termKey{termOf(tag), tagsField}] = true
	}
	in.eachValue(func(field, encoded string) {
		byVariable[variableOf(field)] = append(byVariable[variableOf(field)], termKey{clip(encoded), clip(field)})
	})
	names, without := slices.Sorted(maps.Keys(byVariable)), in.Oversized.Names()
	slices.SortStableFunc(names, func(a, b string) int { return len(byVariable[a]) - len(byVariable[b]) })
	room := maxTerms
	for _, name := range names {
		room -= len(byVariable[name])
		if room < 0 {
			without = append(without, name)
			continue
		}
		for _, key := range byVariable[name] {
			all[key] = true
		}
	}
	if len(without) > maxNamed {
		without = []string{anyVariable}
	}
	for _, name := range without {
		all[termKey{anyValue, clip(name)}] = true
	}
	return all
}

// replaceTerms writes the difference between two rows' terms, or with rewrite all of the later ones.
// Either row may be nil. It returns the number of writes.
func replaceTerms(b *store.Batch, before, after *Instance, rewrite bool) (writes int) {
	if before != nil && after != nil && !rewrite && before.Projection == after.Projection && before.Tags == after.Tags && before.Oversized == after.Oversized {
		return 0
	}
	old, wanted := before.terms(), after.terms()
	for key := range old {
		if !wanted[key] {
			terms.Remove(b, before.Tenant, key.value, key.field, before.Position, before.Key)
			writes++
		}
	}
	for key := range wanted {
		if rewrite || !old[key] {
			terms.Put(b, &term{Meta: store.Meta{Tenant: after.Tenant}, Value: key.value, Field: key.field, Position: after.Position, Key: after.Key})
			writes++
		}
	}
	return writes
}
