package search

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxLookupBytes is as much as a person pastes into a search box.
const maxLookupBytes = 1024

// Match is an instance that a text leads to.
type Match struct {
	Key int64
	// By is key, businessId, tag or variable, and Field the field that has the text.
	By, Field string
	// InList says that the field is a variable's list, of which the text is an item.
	InList bool
}

// lookup is a search for a text in all the places that a person may mean.
type lookup struct {
	*Index
	ctx     context.Context
	tenant  string
	limit   int
	matches []Match
}

// Lookup returns the instances that have a text as a key, as their business id, as a tag, as a value
// in a variable, or as part of their business id, in that order. Within each, the newest come first.
func (x *Index) Lookup(ctx context.Context, tenant, text string, limit int) (matches []Match, err error) {
	l := &lookup{Index: x, ctx: ctx, tenant: tenant}
	l.limit, err = limits.PageSize(limit)
	text = strings.TrimSpace(text)
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxLookupBytes:
		return nil, fault.New(fault.LimitExceeded, "the text has %d bytes, and the limit is %d", len(text), maxLookupBytes)
	case text == "" || strings.ContainsRune(text, 0) || !utf8.ValidString(text):
		return nil, fault.New(fault.InvalidRequest, "give a text to look for, in UTF-8 and without NUL")
	}
	for _, look := range []func(string) error{l.byKey, l.byBusinessID(store.OpEq), l.byTag, l.byValue, l.byBusinessID(store.OpPrefix), l.byBusinessID(store.OpContains)} {
		if err == nil && len(l.matches) < l.limit {
			err = look(text)
		}
	}
	return l.matches, err
}

// add reports whether there is room for more.
func (l *lookup) add(m Match) bool {
	if !slices.ContainsFunc(l.matches, func(other Match) bool { return other.Key == m.Key }) {
		l.matches = append(l.matches, m)
	}
	return len(l.matches) < l.limit
}

func (l *lookup) walk(c *clause, omit []string, match func(*Instance) Match) error {
	visit := func(in *Instance) (bool, error) { return l.add(match(in)), nil }
	return (&walk{Index: l.Index, ctx: l.ctx, tenant: l.tenant, filter: Filter{}.with(c), order: Newest(), omit: omit, wanted: l.limit, visit: visit}).run()
}

// byKey also takes the key of a token, a job, a task or an incident.
func (l *lookup) byKey(text string) error {
	key, err := strconv.ParseInt(text, 10, 64)
	if err != nil || key <= 0 {
		return nil
	}
	instance, err := l.InstanceOf(l.ctx, l.tenant, key)
	if err == nil {
		l.add(Match{Key: instance, By: "key", Field: "key"})
	} else if !errors.Is(err, fault.NotFound) && !errors.Is(err, fault.Damaged) {
		return err
	}
	return nil
}

func (l *lookup) byBusinessID(op store.Operator) func(string) error {
	return func(text string) error {
		// A part in the middle takes a pass over all business ids, which a whole key or id does not need.
		if op == store.OpContains && len(l.matches) > 0 && l.matches[0].By == "key" {
			return nil
		}
		c := plainClause(store.Cond{Op: op, Column: "business_id", Value: text})
		c.source = source{{kind: step.Records.Kind, where: []store.Cond{store.Set("business_id"), c.exact}}}
		return l.walk(c, Instances.LargeColumns(), func(in *Instance) Match { return Match{Key: in.Key, By: "businessId", Field: "businessId"} })
	}
}

func (l *lookup) byTag(text string) error {
	c := plainClause(store.Contains("tags", listed(text)))
	c.source = source{termRun(termOf(text), tagsField)}
	return l.walk(c, Instances.LargeColumns(), func(in *Instance) Match { return Match{Key: in.Key, By: "tag", Field: tagsField} })
}

// byValue finds the text itself, and the number that it spells.
func (l *lookup) byValue(text string) error {
	asText, _ := filter.Encode(text) // text always encodes
	wanted, values := []string{asText}, []string{clip(asText), anyValue}
	if asNumber, ok := filter.Encode(json.Number(text)); ok && json.Valid([]byte(text)) {
		wanted, values = append(wanted, asNumber), append(values, clip(asNumber))
	}
	var conds []store.Cond
	for _, encoded := range wanted {
		conds = append(conds, store.Contains("projection", filter.Assign+encoded+filter.Separator))
		if identifies(encoded) {
			conds = append(conds, store.Contains("projection", filter.Member+encoded+filter.Separator))
		}
	}
	c := plainClause(store.Or(conds...))
	c.source = source{{kind: terms.Kind, where: []store.Cond{store.In("value", values...)}}}
	return l.walk(c, allButProjection(), func(in *Instance) Match {
		m := Match{Key: in.Key, By: "variable"}
		in.eachValue(func(field, encoded string, inList bool) {
			if m.Field == "" && slices.Contains(wanted, encoded) {
				m.Field, m.InList = field, inList
			}
		})
		return m
	})
}

func allButProjection() []string {
	return slices.DeleteFunc(Instances.LargeColumns(), func(column string) bool { return column == "projection" })
}
