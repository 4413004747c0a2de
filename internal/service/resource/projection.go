package resource

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/mortise-engine/mortise/internal/fault"
)

// A projection is a version's aspects as one text, on which every database
// answers a filter alike. It has an entry for each field, and one for each plain
// value in a field's list:
//
//	separator field assign value
//	separator field member value
//
// and a separator at its end. A value is a tag and a body, written so that values
// compare as their bytes do. Users' text has its control characters escaped, so
// it can imitate none of the three marks. This is a stored format.
const (
	separator = "\x01"
	assign    = "\x06"
	member    = "\x07"
)

// The tags, in the order in which values sort.
const (
	tagMissing = "0" // in slots only
	tagNull    = "1"
	tagBoolean = "2"
	tagNumber  = "3"
	tagText    = "4"
	tagList    = "5"
	tagObject  = "6"
)

// Numbers are bounded, as the cost of checking one grows with its length in full.
const (
	maxNumberLength = 1000
	maxExponent     = 6144
)

// escape writes each of the bytes up to 8 as \x02 and two digits from \x03 to \x05.
// That keeps the order of texts, and one text contains another just if it did before.
func escape(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= 8 }) {
		return text
	}
	var escaped []byte
	for _, c := range []byte(text) {
		if c <= 8 {
			escaped = append(escaped, 2, 3+c/3, 3+c%3)
		} else {
			escaped = append(escaped, c)
		}
	}
	return string(escaped)
}

// encode returns the tag and body of a decoded JSON value. It fails for a number
// out of bounds.
func encode(value any) (string, bool) {
	switch v := value.(type) {
	case nil:
		return tagNull, true
	case bool:
		return tagBoolean + fmt.Sprint(v), true
	case string:
		return tagText + escape(v), true
	case json.Number:
		body, ok := encodeNumber(v)
		return tagNumber + body, ok
	case []any:
		return tagList, true
	}
	return tagObject, true
}

// encodeNumber writes the sign, the magnitude and the digits. For a negative
// number the last two are turned round, and a final "~" puts -1.25 before -1.2.
func encodeNumber(n json.Number) (string, bool) {
	if len(n) > maxNumberLength {
		return "", false
	}
	d, _, err := apd.NewFromString(string(n))
	if err != nil {
		return "", false
	}
	digits := d.Coeff.String()
	magnitude := int(d.Exponent) + len(digits) - 1
	if magnitude < -maxExponent || magnitude > maxExponent {
		return "", false
	}
	const bias = 50000
	digits = strings.TrimRight(digits, "0")
	switch {
	case digits == "":
		return "=", true
	case d.Negative:
		return fmt.Sprintf("<%d%s~", bias-magnitude, strings.Map(func(r rune) rune { return '9' - r + '0' }, digits)), true
	}
	return fmt.Sprintf(">%d%s", bias+magnitude, digits), true
}

// aspectsField is the root of every field of an aspect.
const aspectsField = "aspects"

// child returns the field of one member of an object.
func child(field, name string) string {
	return field + "." + strings.ReplaceAll(strings.ReplaceAll(name, `\`, `\\`), ".", `\.`)
}

// checkField accepts just the texts that child gives.
func checkField(field string) error {
	path, ok := strings.CutPrefix(field, aspectsField+".")
	if bare := strings.NewReplacer(`\\`, "", `\.`, "").Replace(path); !ok || path == "" || strings.ContainsAny(bare, "\\\x00") {
		return fault.New(fault.InvalidRequest, `%.80q is not a field of an aspect; write it as aspects.NAME.MEMBER, with \. for a dot in a name and \\ for a backslash`, field)
	}
	return nil
}

// projector gathers the entries of a projection, and the values that cannot be stored.
type projector struct {
	entries  map[string]bool
	room     int
	problems []fault.Problem
}

// project returns the projection of decoded aspects, within room bytes.
func project(aspects map[string]any, room int) (string, error) {
	p := &projector{entries: map[string]bool{}, room: room}
	p.members(aspectsField, aspects, false)
	switch {
	case p.room < 0:
		return "", fault.New(fault.LimitExceeded, "the aspects hold too many values under names too long: their fields and values may take %d bytes", room)
	case len(p.problems) > 0:
		return "", invalid(fault.AspectInvalid, "the aspects hold what cannot be stored", p.problems)
	}
	return strings.Join(slices.Sorted(maps.Keys(p.entries)), "") + separator, nil
}

func (p *projector) members(field string, object map[string]any, listed bool) {
	for name, value := range object {
		if p.room < 0 {
			return
		}
		if strings.ContainsRune(name, 0) {
			p.refuse(field, "a name contains NUL")
		}
		p.value(child(field, name), value, listed)
	}
}

// value adds one value. As in FEEL, a field that leads through a list is a list.
func (p *projector) value(field string, value any, listed bool) {
	encoded, ok := encode(value)
	if !ok {
		p.refuse(field, fmt.Sprintf("a number may have %d characters, and an exponent up to ±%d", maxNumberLength, maxExponent))
	} else if text, _ := value.(string); strings.ContainsRune(text, 0) {
		p.refuse(field, "the text contains NUL")
	}
	if !listed {
		p.add(field, assign, encoded)
	} else {
		p.add(field, assign, tagList)
		if encoded < tagList {
			p.add(field, member, encoded)
		}
	}
	switch v := value.(type) {
	case map[string]any:
		p.members(field, v, listed)
	case []any:
		for i := 0; i < len(v) && p.room >= 0; i++ {
			p.value(field, v[i], true)
		}
	}
}

// add charges for a repeated entry too, which bounds the time as well as the size.
func (p *projector) add(field, mark, encoded string) {
	entry := separator + escape(field) + mark + encoded
	if p.entries[entry] {
		p.room -= len(entry) / 64
	} else {
		p.entries[entry], p.room = true, p.room-len(entry)
	}
}

func (p *projector) refuse(field, message string) {
	p.room -= len(field)
	p.problems = append(p.problems, fault.Problem{Element: field, Code: "unstorable", Message: message})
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
			*slot = tagMissing
			if _, rest, found := strings.Cut(v.Projection, separator+escape(r.Indexes[i])+assign); found {
				value, _, _ := strings.Cut(rest, separator)
				*slot = clip(value)
			}
		}
	}
}
