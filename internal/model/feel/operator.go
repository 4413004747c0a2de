package feel

import (
	"time"

	"github.com/cockroachdb/apd/v3"
)

func not(v Value) Value {
	if b, ok := v.(bool); ok {
		return !b
	}
	return nil
}

// valid returns v, or null unless ok.
func valid[T any](v T, ok bool) Value {
	if !ok {
		return nil
	}
	return v
}

// spendOnComparison charges the budget for comparing a with b, which stops where either one ends.
func (r *run) spendOnComparison(a, b Value) {
	if kindOf(a) == kindOf(b) {
		r.spendOnValue(a)
	}
}

// same is Equal, with its cost charged to the budget.
func (r *run) same(a, b Value) bool {
	r.spendOnComparison(a, b)
	return Equal(a, b)
}

// equal is "=". For Camunda, lists and contexts whose members cannot be compared are unequal.
func (r *run) equal(a, b Value) Value {
	same := equal(a, b)
	if k := kindOf(a); !r.standard && k == kindOf(b) && (k == kindList || k == kindContext) {
		return same == true
	}
	return same
}

func (r *run) compare(op string, a, b Value) Value {
	r.spendOnComparison(a, b)
	var result Value
	switch op {
	case "=":
		result = r.equal(a, b)
	case "!=":
		result = not(r.equal(a, b))
	default:
		order, ok := Compare(a, b)
		result = valid(order < 0 && op[0] == '<' || order > 0 && op[0] == '>' || order == 0 && len(op) == 2, ok)
	}
	if result == nil {
		return r.null("cannot compare %s with %s", shown{a}, shown{b})
	}
	return result
}

func (r *run) negate(v Value) Value {
	r.spend(1)
	switch v := v.(type) {
	case Number:
		return v.neg()
	case Duration:
		return v.neg()
	case Period:
		return Period{-v.months}
	}
	return r.null("cannot negate %s", shown{v})
}

// The costs, in steps, of operations that take far longer than most.
const (
	decimalCost        = 4
	transcendentalCost = 2000
	zoneCost           = 200
)

// spendOnArithmetic charges the budget for arithmetic, whose cost grows with the distance between
// exponents.
func (r *run) spendOnArithmetic(a, b Number) {
	if a.big != nil || b.big != nil {
		r.spend(decimalCost)
		r.spendOnValue(a)
		r.spendOnValue(b)
	}
}

func (r *run) arithmetic(op string, a, b Value) Value {
	var result Value
	x, isNumber := a.(Number)
	if y, ok := b.(Number); ok && isNumber {
		result = r.numberArithmetic(op, x, y)
	} else if s, ok := a.(string); ok && op == "+" && kindOf(b) == kindString {
		r.spendBytes(len(s) + len(b.(string)))
		r.allocate(len(s) + len(b.(string)))
		result = s + b.(string)
	} else {
		r.spend(decimalCost)
		result = temporalArithmetic(op, a, b)
	}
	if result == nil {
		return r.null("%s %s %s has no value", shown{a}, op, shown{b})
	}
	return result
}

func (r *run) numberArithmetic(op string, a, b Number) Value {
	r.spendOnArithmetic(a, b)
	switch op {
	case "+":
		return valid(a.Add(b))
	case "-":
		return valid(a.sub(b))
	case "*":
		return valid(a.mul(b))
	case "/":
		r.spend(decimalCost)
		return valid(a.div(b))
	}
	if smallPower(a, b) {
		r.spend(25 * decimalCost)
	} else {
		r.spend(transcendentalCost)
	}
	return valid(a.pow(b))
}

func temporalArithmetic(op string, a, b Value) Value {
	switch op {
	case "+":
		if isSpan(a) {
			a, b = b, a
		}
		return shift(a, b)
	case "-":
		switch b := b.(type) {
		case Duration:
			return shift(a, b.neg())
		case Period:
			return shift(a, Period{-b.months})
		}
		return difference(a, b)
	case "*":
		if isSpan(b) {
			a, b = b, a
		}
		return scale(a, b, Number.mul)
	case "/":
		if isSpan(a) && kindOf(a) == kindOf(b) {
			return valid(spanLength(a).div(spanLength(b)))
		}
		return scale(a, b, Number.div)
	}
	return nil
}

func isSpan(v Value) bool { return kindOf(v) == kindDuration || kindOf(v) == kindPeriod }

// spanLength returns the seconds of a Duration or the months of a Period.
func spanLength(v Value) Number {
	if p, ok := v.(Period); ok {
		return Int(p.months)
	}
	d := v.(Duration)
	return seconds(d.seconds, d.nanos)
}

func seconds(whole, nanos int64) Number {
	// Neither step can overflow.
	fraction, _ := Int(nanos).div(Int(1e9))
	n, _ := Int(whole).Add(fraction)
	return n
}

// durationOfSeconds drops what is finer than a nanosecond.
func durationOfSeconds(n Number) (Duration, bool) {
	whole, ok := n.truncated()
	if !ok {
		return Duration{}, false
	}
	fraction, _ := n.sub(Int(whole))
	fraction, _ = fraction.round(9, apd.RoundDown)
	fraction, _ = fraction.mul(Int(1e9))
	return makeDuration(whole, fraction.small)
}

func scale(span, factor Value, op func(Number, Number) (Number, bool)) Value {
	by, ok := factor.(Number)
	if !ok || !isSpan(span) {
		return nil
	}
	length, ok := op(spanLength(span), by)
	if !ok {
		return nil
	}
	if kindOf(span) == kindDuration {
		return valid(durationOfSeconds(length))
	}
	if months, ok := length.truncated(); ok {
		return valid(makePeriod(months))
	}
	return nil
}

// shift adds a Duration or a Period to v.
func shift(v, span Value) Value {
	d, isDuration := span.(Duration)
	p, isPeriod := span.(Period)
	switch v := v.(type) {
	case Duration:
		if isDuration {
			return valid(makeDuration(v.seconds+d.seconds, v.nanos+d.nanos))
		}
	case Period:
		if isPeriod {
			return valid(makePeriod(v.months + p.months))
		}
	case Date:
		if moved, ok := shift(DateTimeOf(v.t), span).(DateTime); ok {
			return moved.date()
		}
	case Time:
		if isDuration {
			const day = 24 * time.Hour
			return Time{(v.sinceMidnight + day + time.Duration(d.seconds%secondsPerDay*1e9+d.nanos)) % day, v.zone}
		}
	case DateTime:
		if isDuration {
			t := time.Unix(v.t.Unix()+d.seconds, int64(v.t.Nanosecond())+d.nanos).In(v.t.Location())
			return valid(DateTime{t, v.zone}, t.Year() >= -maxYear && t.Year() <= maxYear)
		}
		if date, ok := v.date().addMonths(p.months); ok && isPeriod {
			return date.at(v.clock())
		}
	}
	return nil
}

// addMonths stops at the end of a month that is too short.
func (d Date) addMonths(months int64) (Date, bool) {
	months += int64(d.t.Year())*12 + int64(d.t.Month()) - 1
	month := (months%12 + 12) % 12
	first, ok := makeDate((months-month)/12, month+1, 1)
	day := min(d.t.Day(), daysIn(first.t.Year(), first.t.Month()))
	return Date{first.t.AddDate(0, 0, day-1)}, ok
}

func difference(a, b Value) Value {
	if (kindOf(a) == kindTime) != (kindOf(b) == kindTime) {
		return nil
	}
	x, ok1 := instant(a)
	y, ok2 := instant(b)
	if !ok1 || !ok2 || x.zone.local() != y.zone.local() {
		return nil
	}
	return valid(makeDuration(x.t.Unix()-y.t.Unix(), int64(x.t.Nanosecond()-y.t.Nanosecond())))
}

// instant places a date, a time or both on the time line.
func instant(v Value) (DateTime, bool) {
	switch v := v.(type) {
	case Date:
		return DateTimeOf(v.t), true
	case Time:
		return v.onReferenceDay(), true
	case DateTime:
		return v, true
	}
	return DateTime{}, false
}
