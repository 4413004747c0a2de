package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
)

const termsHelp = `Each TERM is a condition, and all must hold. A variable's name starts with a dot.

  .customer=ada         equals; 42 and true also match the text "42" and "true"
  .customer!=ada        does not equal
  .total=100..500       lies between, both included; either end may be left out
  .note~=late           contains
  businessId^=order-1   starts with
  .coupon               is set
  state=active,canceled is one of these, for any field but a variable, a tag or the business id
  started=7d..          from seven days ago on; a time is also 2030-03-17 or 2030-03-17T09:00:00Z
  ended=2030-03-17      within that day of UTC; the end of a range of times is not included

In quotes, <, <=, > and >= work too. The fields are key, process, version, definition, state,
suspended, businessId, tags, started, ended, compensated, endEvent, active (where it waits), elements
(all that it has reached), incidents, incidents.code, parent and root.`

// fieldKind says how the text after a field's operator is read.
type fieldKind uint8

const (
	variableField fieldKind = iota
	wordField               // text that never has a comma
	textField
	numberField
	flagField
	timeField
	listField // of words
	tagsField
)

func queryFields() map[string]fieldKind {
	return map[string]fieldKind{
		"key": wordField, "parent": wordField, "root": wordField, "definition": wordField, "process": wordField, "state": wordField, "endEvent": wordField,
		"businessId": textField, "version": numberField, "incidents": numberField, "suspended": flagField,
		"started": timeField, "ended": timeField, "compensated": timeField, "active": listField, "elements": listField, "incidents.code": listField, "tags": tagsField,
	}
}

var (
	termPattern   = regexp.MustCompile(`(?s)^(.*?)(?:(!=|~=|\^=|<=|>=|=|<|>)(.*))?$`)
	numberPattern = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)
)

// parseTerms turns the terms of a command line into the filter that holds if all of them do.
func parseTerms(terms []string, now time.Time) (filters []mortise.ResourceFilter, _ error) {
	for _, term := range terms {
		f, err := parseTerm(term, now)
		if err != nil {
			return nil, usagef("the term %q: %w", term, err)
		}
		filters = append(filters, f)
	}
	return filters, nil
}

// subject is the field of a term.
type subject struct {
	mortise.Field
	kind fieldKind
	now  time.Time
}

// fieldNamed returns a field as a query names it.
func fieldNamed(name string) (mortise.Field, fieldKind, error) {
	if path, ok := strings.CutPrefix(strings.TrimPrefix(name, "variables"), "."); ok && path != "" {
		return mortise.Field("variables." + path), variableField, nil
	}
	kind, known := queryFields()[name]
	if !known {
		// Taking it for a variable would let "stat!=active" select every instance.
		return "", 0, fmt.Errorf("there is no field %q; write .%s for a variable, or use one of %s", name, strings.TrimLeft(name, "."), cell(slices.Sorted(maps.Keys(queryFields()))))
	}
	return mortise.Field(name), kind, nil
}

func parseTerm(term string, now time.Time) (none mortise.ResourceFilter, _ error) {
	parts := termPattern.FindStringSubmatch(term)
	operator, text := parts[2], parts[3]
	field, kind, err := fieldNamed(strings.TrimSpace(parts[1]))
	s := subject{field, kind, now}
	switch {
	case err != nil:
		return none, err
	case operator == "":
		return s.isSet(), nil
	case text == "":
		// That is what a script passes when its variable is unset.
		return none, errors.New(`it has no value; write '""' for the empty text`)
	case operator == "=":
		return s.equals(text)
	case operator == "!=":
		f, err := s.equals(text)
		return mortise.Not(f), err
	case operator == "~=":
		return s.Contains(unquoted(text)), nil
	case operator == "^=":
		return s.StartsWith(unquoted(text)), nil
	}
	bound, err := s.value(text)
	return map[string]func(any) mortise.ResourceFilter{"<": s.Below, "<=": s.AtMost, ">": s.Above, ">=": s.AtLeast}[operator](bound), err
}

func (s subject) isSet() mortise.ResourceFilter {
	switch s.kind {
	case flagField:
		return s.Equals(true)
	case numberField:
		return s.Above(0)
	}
	return s.Exists()
}

// unquoted returns what a JSON string says, and any other text as it is.
func unquoted(text string) (inner string) {
	if !strings.HasPrefix(text, `"`) || json.Unmarshal([]byte(text), &inner) != nil {
		return text
	}
	return inner
}

func (s subject) value(text string) (any, error) {
	switch {
	case s.kind == timeField:
		t, err := parseMoment(text, s.now)
		return t.UTC().Format(time.RFC3339Nano), err
	case s.kind == flagField:
		return strconv.ParseBool(text)
	case s.kind == numberField && !numberPattern.MatchString(text):
		return nil, fmt.Errorf("%q is not a number", text)
	case s.kind == numberField, s.kind == variableField && (numberPattern.MatchString(text) || slices.Contains([]string{"true", "false", "null"}, text)):
		return json.RawMessage(text), nil
	}
	return unquoted(text), nil
}

func (s subject) equals(text string) (mortise.ResourceFilter, error) {
	from, to, isRange := strings.Cut(text, "..")
	isBound := func(end string) bool { return end == "" || numberPattern.MatchString(end) }
	if isRange && from+to != "" && (s.kind == timeField || s.kind == numberField || s.kind == variableField && isBound(from) && isBound(to)) {
		return s.between(from, to)
	}
	if day, err := time.Parse(time.DateOnly, text); s.kind == timeField && err == nil {
		return s.between(text, day.AddDate(0, 0, 1).Format(time.DateOnly))
	} else if s.kind == timeField {
		return mortise.ResourceFilter{}, errors.New("want a date, or a range such as 7d.. or 2030-03-11..2030-03-18")
	}
	texts := []string{text}
	if s.kind == wordField || s.kind == numberField || s.kind == listField {
		texts = strings.Split(text, ",")
	}
	var values []any
	var contains []mortise.ResourceFilter
	for _, one := range texts {
		value, err := s.value(one)
		if err != nil {
			return mortise.ResourceFilter{}, err
		}
		values, contains = append(values, value), append(contains, s.Contains(value))
	}
	if _, isText := values[0].(string); s.kind == variableField && !isText {
		values = append(values, text)
	}
	switch {
	case (s.kind == listField || s.kind == tagsField) && len(values) == 1:
		return contains[0], nil
	case s.kind == listField:
		return mortise.Or(contains...), nil
	case len(values) == 1:
		return s.Equals(values[0]), nil
	}
	return s.In(values...), nil
}

func (s subject) between(from, to string) (mortise.ResourceFilter, error) {
	upTo := s.AtMost
	if s.kind == timeField {
		upTo = s.Below
	}
	var sides []mortise.ResourceFilter
	for i, end := range []string{from, to} {
		if end == "" {
			continue
		}
		bound, err := s.value(end)
		if err != nil {
			return mortise.ResourceFilter{}, err
		}
		sides = append(sides, []func(any) mortise.ResourceFilter{s.AtLeast, upTo}[i](bound))
	}
	if len(sides) == 1 {
		return sides[0], nil
	}
	return mortise.And(sides...), nil
}
