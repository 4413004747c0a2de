package feel

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"
)

// Number is a decimal number. Arithmetic rounds to the 34 digits of decimal128;
// a number that was only read keeps all of its digits. The zero value is 0.
type Number struct {
	// small is the value if big is nil. Whole numbers take this path.
	small int64
	big   *decimal
}

type decimal struct {
	apd.Decimal
	// text is the JSON that the number was read from, if any.
	text string
	// places is the scale that Camunda rounded it to, which string() shows in full.
	places int
}

const (
	precision   = 34
	maxExponent = 6144
	minExponent = -6143
	// maxDigits bounds the digits that comparisons see, and so their cost.
	maxDigits = 1000
)

// Int returns i as a Number.
func Int(i int64) Number { return Number{small: i} }

// ParseNumber reads a decimal number with an optional sign, fraction and exponent.
func ParseNumber(s string) (Number, error) {
	if n, ok := parseNumber(s); ok {
		return n, nil
	}
	return Number{}, fmt.Errorf("%s is not a number", Format(s))
}

func allDigits(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return true
}

func cutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

func parseNumber(s string) (Number, bool) {
	d, ok := parseDecimal(s)
	if !ok {
		return Number{}, false
	}
	return d.number(), true
}

// parseDecimal takes time linear in len(s), whatever the exponent. It drops
// trailing zeros.
func parseDecimal(s string) (*decimal, bool) {
	s, negative := cutSign(s)
	var exponent int64
	if i := strings.IndexAny(s, "eE"); i >= 0 {
		digits, _ := cutSign(s[i+1:])
		if digits == "" || !allDigits(digits) {
			return nil, false
		}
		// Out of range, ParseInt returns the nearest value, which is the one wanted.
		exponent, _ = strconv.ParseInt(s[i+1:], 10, 30)
		s = s[:i]
	}
	whole, fraction, _ := strings.Cut(s, ".")
	digits := whole + fraction
	if digits == "" || !allDigits(digits) {
		return nil, false
	}
	digits = strings.TrimLeft(digits, "0")
	kept := strings.TrimRight(digits[:min(len(digits), maxDigits)], "0")
	d := new(decimal)
	if kept == "" {
		return d, true
	}
	d.Negative = negative
	d.Exponent = int32(exponent + int64(len(digits)-len(kept)-len(fraction)))
	if u, err := strconv.ParseUint(kept, 10, 64); err == nil {
		d.Coeff.SetUint64(u)
	} else {
		d.Coeff.SetString(kept, 10)
	}
	return d, true
}

// number returns d, which has no trailing zeros, in its cheapest form.
func (d *decimal) number() Number {
	if i, ok := (Number{big: d}).Int64(); ok {
		return Int(i)
	}
	return Number{big: d}
}

// dec returns n as a decimal that must not be changed.
func (n Number) dec() *apd.Decimal {
	if n.big != nil {
		return &n.big.Decimal
	}
	return apd.New(n.small, 0)
}

// magnitude returns the power of ten of the first digit.
func magnitude(d *apd.Decimal) int64 { return int64(d.Exponent) + d.NumDigits() - 1 }

func (n Number) isWhole() bool { return n.big == nil || n.big.Exponent >= 0 }

// Int64 returns n, if it is a whole number that fits.
func (n Number) Int64() (int64, bool) {
	if n.big == nil {
		return n.small, true
	}
	if !n.isWhole() || magnitude(&n.big.Decimal) > 18 {
		return 0, false
	}
	i, err := n.big.Int64()
	return i, err == nil
}

// Float64 returns the nearest binary float.
func (n Number) Float64() float64 {
	if n.big == nil {
		return float64(n.small)
	}
	// Out of range, the result is the infinity of the right sign.
	f, _ := n.big.Float64()
	return f
}

// Sign returns -1, 0 or 1.
func (n Number) Sign() int {
	if n.big == nil {
		return cmp.Compare(n.small, 0)
	}
	return n.big.Sign()
}

// Cmp returns -1, 0 or 1 as n is less than, equal to or greater than m.
func (n Number) Cmp(m Number) int {
	if n.big == nil && m.big == nil {
		return cmp.Compare(n.small, m.small)
	}
	return n.dec().Cmp(m.dec())
}

// String returns plain digits with no trailing zeros in the fraction. Only a
// number outside the range of decimal128 gets an exponent.
func (n Number) String() string { return string(n.appendDigits(nil, maxExponent+precision)) }

// withPlaces returns n with the number of digits that string() puts after its point.
func (n Number) withPlaces(places int) Number {
	if places <= 0 && (n.big == nil || n.big.places == 0) {
		return n
	}
	d := &decimal{places: max(0, places)}
	d.Set(n.dec())
	return Number{big: d}
}

// padded is String, with zeros up to the places that n was rounded to.
func (n Number) padded() string {
	if n.big == nil || n.big.places == 0 {
		return n.String()
	}
	whole, fraction, _ := strings.Cut(n.String(), ".")
	return whole + "." + fraction + strings.Repeat("0", max(0, n.big.places-len(fraction)))
}

// MarshalJSON writes the number as [AppendJSON] does.
func (n Number) MarshalJSON() ([]byte, error) { return n.appendJSON(nil), nil }

func (n Number) appendJSON(dst []byte) []byte {
	if n.big != nil && n.big.text != "" {
		return append(dst, n.big.text...)
	}
	return n.appendDigits(dst, 100)
}

func (n Number) appendDigits(dst []byte, plainUpTo int64) []byte {
	if n.big == nil {
		return strconv.AppendInt(dst, n.small, 10)
	}
	if m := magnitude(&n.big.Decimal); m > plainUpTo || m < -plainUpTo {
		return n.big.Append(dst, 'e')
	}
	return n.big.Append(dst, 'f')
}

func (n Number) neg() Number {
	if n.big == nil && n.small != math.MinInt64 {
		return Int(-n.small)
	}
	d := new(decimal)
	d.Reduce(d.Neg(n.dec()))
	return d.number()
}

func (n Number) abs() Number {
	if n.Sign() < 0 {
		return n.neg()
	}
	return n
}
