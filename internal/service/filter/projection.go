package filter

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/mortise-engine/mortise/internal/fault"
)

// A projection is JSON as one text, on which every database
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
	Separator = "\x01"
	Assign    = "\x06"
	Member    = "\x07"
)

// The tags, in the order in which values sort.
const (
	Missing    = "0" // no value has it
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

// Escape writes each of the bytes up to 8 as \x02 and two digits from \x03 to \x05.
// That keeps the order of texts, and one text contains another just if it did before.
func Escape(text string) string {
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

// Encode returns the tag and body of a decoded JSON value. It fails for a number
// out of bounds.
func Encode(value any) (string, bool) {
	switch v := value.(type) {
	case nil:
		return tagNull, true
	case bool:
		return tagBoolean + strconv.FormatBool(v), true
	case string:
		return tagText + Escape(v), true
	case json.Number:
		body, ok := encodeNumber(v)
		return tagNumber + body, ok
	case []any:
		return tagList, true
	}
	return tagObject, true
}

// bias makes every magnitude a number of five digits.
const bias = 50000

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
	digits = strings.TrimRight(digits, "0")
	switch {
	case digits == "":
		return "=", true
	case d.Negative:
		return fmt.Sprintf("<%d%s~", bias-magnitude, strings.Map(func(r rune) rune { return '9' - r + '0' }, digits)), true
	}
	return ">" + strconv.Itoa(bias+magnitude) + digits, true
}

// IsFraction reports whether an encoded value is a number that is not whole.
func IsFraction(encoded string) bool {
	body, isNumber := strings.CutPrefix(strings.TrimSuffix(encoded, "~"), tagNumber)
	if !isNumber || len(body) < len(">50000") {
		return false
	}
	magnitude, _ := strconv.Atoi(body[1:6]) // encodeNumber wrote it
	magnitude -= bias
	if body[0] == '<' {
		magnitude = -magnitude
	}
	return len(body[6:]) > magnitude+1
}

// IsPlain reports whether an encoded value is neither a list nor an object.
func IsPlain(encoded string) bool { return encoded < tagList }

// Child returns the field of one member of an object.
func Child(field, name string) string {
	return field + "." + strings.ReplaceAll(strings.ReplaceAll(name, `\`, `\\`), ".", `\.`)
}

// IsUnder accepts just the texts that Child gives for root, or for a field under it.
func IsUnder(root, field string) bool {
	path, ok := strings.CutPrefix(field, root+".")
	return ok && path != "" && !strings.ContainsAny(strings.NewReplacer(`\\`, "", `\.`, "").Replace(path), "\\\x00")
}

// Projection gathers the entries of a projection.
type Projection struct {
	// Problems names the values that no filter can ask for.
	Problems []fault.Problem

	entries map[string]bool
	latest  []byte
	room    int
	only    []string
}

// Project gathers the entries of a decoded value, as long as they fit in room bytes. If any
// fields are given, it gathers only theirs.
func Project(field string, value any, room int, only ...string) *Projection {
	p := &Projection{entries: map[string]bool{}, room: room, only: only}
	p.add(field, value, false)
	return p
}

// ProjectMembers is Project for each member of an object.
func ProjectMembers(field string, object map[string]any, room int) *Projection {
	p := &Projection{entries: map[string]bool{}, room: room}
	p.members(field, object, false)
	return p
}

// Fits reports whether all entries had room.
func (p *Projection) Fits() bool { return p.room >= 0 }

// Entries returns the entries in order. With a final Separator they are a projection.
func (p *Projection) Entries() string { return strings.Join(slices.Sorted(maps.Keys(p.entries)), "") }

func (p *Projection) members(field string, object map[string]any, listed bool) {
	for name, value := range object {
		if p.room < 0 {
			return
		}
		if strings.ContainsRune(name, 0) {
			p.refuse(field, "a name contains NUL")
		}
		p.add(Child(field, name), value, listed)
	}
}

// add adds one value. As in FEEL, a field that leads through a list is a list.
func (p *Projection) add(field string, value any, listed bool) {
	if p.only != nil && !slices.ContainsFunc(p.only, func(wanted string) bool { return strings.HasPrefix(wanted, field) }) {
		return
	}
	encoded, ok := Encode(value)
	if !ok {
		p.refuse(field, fmt.Sprintf("a number may have %d characters, and an exponent up to ±%d", maxNumberLength, maxExponent))
	} else if text, _ := value.(string); strings.ContainsRune(text, 0) {
		p.refuse(field, "the text contains NUL")
	}
	if !listed {
		p.entry(field, Assign, encoded)
	} else {
		p.entry(field, Assign, tagList)
		if IsPlain(encoded) {
			p.entry(field, Member, encoded)
		}
	}
	switch v := value.(type) {
	case map[string]any:
		p.members(field, v, listed)
	case []any:
		for i := 0; i < len(v) && p.room >= 0; i++ {
			p.add(field, v[i], true)
		}
	}
}

// entry charges for a repeated entry too, which bounds the time as well as the size.
func (p *Projection) entry(field, mark, encoded string) {
	// Most entries of a list of objects are repeats, which thus take no memory.
	p.latest = append(append(append(append(p.latest[:0], Separator...), Escape(field)...), mark...), encoded...)
	if p.entries[string(p.latest)] {
		p.room -= len(p.latest) / 64
	} else {
		p.entries[string(p.latest)], p.room = true, p.room-len(p.latest)
	}
}

func (p *Projection) refuse(field, message string) {
	p.room -= len(field)
	p.Problems = append(p.Problems, fault.Problem{Element: field, Code: "unstorable", Message: message})
}
