package form

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// checkField returns the first rule that a field's value breaks. A locked field that is
// unchanged breaks none, because the person could do nothing about it.
func (c *checker) checkField(f *field, e edit, name string, changed bool) []fault.Problem {
	var code, message string
	if value := valueAt(e.new, f.path...); changed && orNull(value) != nil {
		code, message = c.checkNew(f, valueAt(e.old, f.path...), value, e.after)
	}
	if code == "" && (changed || !c.isLocked(f, e.after)) {
		code, message = c.checkShown(f, orNull(valueAt(e.after.this, f.path...)), e.after)
	}
	if code == "" {
		return nil
	}
	return []fault.Problem{{Element: name, Code: code, Message: message}}
}

// checkNew refuses a value that nobody could have entered in the field.
func (c *checker) checkNew(f *field, old, value feel.Value, in *scope) (code, message string) {
	text, isText := value.(string)
	switch f.kind {
	case textField, textArea:
		if !isText {
			return "type", "must be text"
		}
		if f.kind == textField && strings.ContainsAny(text, "\r\n") {
			return "type", "must be one line of text"
		}
	case number:
		asText := isOn(f.props, "serializeToString")
		if _, ok := numberOf(value); !ok || isText && !asText {
			return "type", "must be a number"
		}
		if asText && !isText {
			return "type", "must be a number written as text"
		}
	case checkbox:
		if _, ok := value.(bool); !ok {
			return "type", "must be true or false"
		}
	case radio, selectOne:
		if !c.contains(c.optionsOf(f, in), value) {
			return "option", "must be one of the options"
		}
	case checklist, tagList:
		items, ok := value.([]feel.Value)
		if !ok {
			return "type", "must be a list"
		}
		if !c.addsOnlyOptions(f, old, items, in) {
			return "option", "must hold only options, each once"
		}
	case dateTime:
		return c.checkDateTime(f, text)
	case filePicker:
		return c.checkFiles(f, old, value, in)
	}
	return "", ""
}

var (
	dateText     = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
	timeText     = regexp.MustCompile(`^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-](0\d|1[0-4]):[0-5]\d)?$`)
	emailAddress = regexp.MustCompile("^[\\w.!#$%&'*+/=?^`{|}~-]+@[a-zA-Z\\d-]+(\\.[a-zA-Z\\d-]+)*$")
	phoneNumber  = regexp.MustCompile(`^(\+|00)[1-9]\d{5,19}$`)
)

func (c *checker) checkDateTime(f *field, text string) (code, message string) {
	subtype := member[string](f.props, "subtype")
	if subtype == "time" {
		if !timeText.MatchString(text) {
			return "type", "must be a time, such as 14:30"
		}
		return "", ""
	}
	date, clock, hasTime := strings.Cut(text, "T")
	day, err := time.Parse(time.DateOnly, date)
	isDate := err == nil && dateText.MatchString(date)
	// The person's time zone is not known, so a day is past once it has ended everywhere.
	// A value in UTC may lie a further day before the one that the person chose.
	grace := 36 * time.Hour
	switch {
	case subtype != "datetime" && (!isDate || hasTime):
		return "type", "must be a date, such as 2027-03-04"
	case subtype == "datetime" && (!isDate || !timeText.MatchString(clock)):
		return "type", "must be a date and a time, such as 2027-03-04T14:30"
	case strings.HasSuffix(clock, "Z"):
		grace = 49 * time.Hour
	}
	if isOn(f.props, "disallowPassedDates") && day.Add(grace).Before(c.now) {
		return "past", "must not be in the past"
	}
	return "", ""
}

// checkShown applies the rules that the form's author has set.
func (c *checker) checkShown(f *field, value feel.Value, in *scope) (code, message string) {
	items, isList := value.([]feel.Value)
	switch {
	case value == nil || value == "" || isList && len(items) == 0 || f.kind == checkbox && value == false:
		if isOn(f.validate, "required") {
			return "required", "is required"
		}
	case f.kind == number:
		n, _ := numberOf(value)
		return c.checkNumber(f, n, in)
	case f.kind == textField || f.kind == textArea:
		return c.checkText(f, textOf(value), in)
	}
	return "", ""
}

func (c *checker) checkNumber(f *field, n feel.Number, in *scope) (code, message string) {
	if digits, ok := numberOf(valueAt(f.props, "decimalDigits")); ok && digits.Sign() >= 0 {
		if unit, ok := numberOf("1e-" + digits.String()); ok && !c.isMultiple(n, unit) {
			return "decimals", fmt.Sprintf("must have at most %s digits after the decimal point", digits)
		}
	}
	if step, ok := numberOf(valueAt(f.props, "increment")); ok && !c.isMultiple(n, step) {
		return "step", fmt.Sprintf("must be a multiple of %s", step)
	}
	if limit, ok := numberOf(c.eval(f.min, in)); ok && n.Cmp(limit) < 0 {
		return "min", fmt.Sprintf("must be at least %s", limit)
	}
	if limit, ok := numberOf(c.eval(f.max, in)); ok && n.Cmp(limit) > 0 {
		return "max", fmt.Sprintf("must be at most %s", limit)
	}
	return "", ""
}

// isMultiple is true for a step that is not positive, which is no rule.
func (c *checker) isMultiple(n, step feel.Number) bool {
	dividend, divisor := n.String(), step.String()
	if size := len(dividend) + len(divisor); step.Sign() <= 0 || !c.spend(size+size*size/1000) {
		return true
	}
	a, okA := new(big.Rat).SetString(dividend)
	b, okB := new(big.Rat).SetString(divisor)
	return okA && okB && b.Sign() > 0 && a.Quo(a, b).IsInt()
}

func (c *checker) checkText(f *field, text string, in *scope) (code, message string) {
	if !c.spend(len(text) / 64) {
		return "", ""
	}
	if pattern := member[string](f.validate, "pattern"); pattern != "" && !c.matches(text, pattern) {
		if own := member[string](f.validate, "patternErrorMessage"); own != "" {
			return "pattern", own
		}
		return "pattern", "must match the pattern " + pattern
	}
	// A browser counts UTF-16 units, without the white space at the ends.
	length := feel.Int(int64(len(utf16.Encode([]rune(strings.TrimFunc(text, isSpace))))))
	if limit, ok := numberOf(c.eval(f.minLength, in)); ok && length.Cmp(limit) < 0 {
		return "min-length", fmt.Sprintf("must have at least %s characters", limit)
	}
	if limit, ok := numberOf(c.eval(f.maxLength, in)); ok && length.Cmp(limit) > 0 {
		return "max-length", fmt.Sprintf("must have at most %s characters", limit)
	}
	switch kind := member[string](f.validate, "validationType"); {
	case kind == "email" && !emailAddress.MatchString(text):
		return "email", "must be an email address"
	case kind == "phone" && !phoneNumber.MatchString(text):
		return "phone", "must be an international phone number, such as +4930123456"
	}
	return "", ""
}

// isSpace is what JavaScript takes for white space.
func isSpace(r rune) bool { return r == 0xFEFF || r != 0x85 && unicode.IsSpace(r) }
