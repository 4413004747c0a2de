package search

import (
	"hash/fnv"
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
	// termRunes is how much of a value a term holds, within PostgreSQL's bound on
	// an index entry. Cutting by characters never turns an order round.
	termRunes = 100
	tagsField = "tags"
	// proseBytes is the length past which a text with spaces is a description, and no name.
	proseBytes = 40
)

type termKey struct {
	value string
	field int64
}

// fieldDigest stands for a field in its terms, of which its name would be the largest part.
// If two fields have one digest, a search of either only has more candidates to test.
func fieldDigest(field string) int64 {
	h := fnv.New64a()
	h.Write([]byte(field))
	return int64(h.Sum64() >> 1)
}

// identifies reports whether a value in a list gets a term. Lists hold most of the values of a
// large variable, and nobody looks for an instance by one of its descriptions or prices.
func identifies(encoded string) bool {
	return !filter.IsFraction(encoded) && (len(encoded) <= 1+proseBytes || !strings.Contains(encoded, " "))
}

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

// encodedOf returns a filter's value as a projection has it.
func encodedOf(value any) string {
	encoded, _ := filter.Encode(value) // a filter's values were checked
	return encoded
}

// termOf returns a plain value as a term has it.
func termOf(value any) string { return clip(encodedOf(value)) }

// eachValue visits the plain values of the row's variables. Both texts are as a projection has them.
func (in *Instance) eachValue(visit func(field, encoded string, inList bool)) {
	for entry := range strings.SplitSeq(in.Projection, filter.Separator) {
		if at := strings.IndexAny(entry, filter.Assign+filter.Member); at >= 0 && filter.IsPlain(entry[at+1:]) {
			visit(entry[:at], entry[at+1:], entry[at:at+1] == filter.Member)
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
		all[termKey{termOf(tag), fieldDigest(tagsField)}] = true
	}
	in.eachValue(func(field, encoded string, inList bool) {
		if name := variableOf(field); !inList || identifies(encoded) {
			byVariable[name] = append(byVariable[name], termKey{clip(encoded), fieldDigest(field)})
		}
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
		all[termKey{anyValue, fieldDigest(name)}] = true
	}
	return all
}

// insertTerms writes the terms of a new row, and returns their number. A database does less for an insert than
// for a write that may find a record, but fails if it finds one.
func insertTerms(b *store.Batch, row *Instance) (writes int) {
	wanted := row.terms()
	for key := range wanted {
		terms.InsertFresh(b, row.term(key))
	}
	return len(wanted)
}

func (in *Instance) term(key termKey) *term {
	return &term{Meta: store.Meta{Tenant: in.Tenant}, Value: key.value, Field: key.field, Position: in.Position, Key: in.Key}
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
			terms.Put(b, after.term(key))
			writes++
		}
	}
	return writes
}
