package schedule

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// period is an ISO 8601 duration, in which each part may have a sign, as Java
// writes it. Months and days stay apart from the clock time, because their
// length depends on where they are counted from.
type period struct {
	months, days int
	clock        time.Duration
}

const day = 24 * time.Hour

var (
	periodSyntax = regexp.MustCompile(strings.ReplaceAll(
		`^([-+]?)P(?:([-+]?\d+)Y)?(?:([-+]?\d+)M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?$`, "#", `([-+]?\d{1,20}(?:[.,]\d{1,20})?)`))

	errPeriodSyntax = errors.New("write an ISO 8601 duration, like PT30S, PT1H30M or P3DT12H")
	errTooLong      = errors.New("it is too long")
)

func parsePeriod(text string) (period, error) {
	text = strings.ToUpper(text)
	m := periodSyntax.FindStringSubmatch(text)
	if m == nil || strings.HasSuffix(text, "P") || strings.HasSuffix(text, "T") {
		return period{}, errPeriodSyntax
	}
	months := total(m[2:4], 12, 1)
	dayNanos := total(m[4:6], int64(7*day), int64(day))
	clock := total(m[6:9], int64(time.Hour), int64(time.Minute), int64(time.Second))
	days, fraction := new(big.Int).QuoRem(dayNanos, big.NewInt(int64(day)), new(big.Int))
	clock.Add(clock, fraction)
	if months.BitLen() > 20 || days.BitLen() > 24 || !clock.IsInt64() {
		return period{}, errTooLong
	}
	p := period{months: int(months.Int64()), days: int(days.Int64()), clock: time.Duration(clock.Int64())}
	if m[1] == "-" {
		p = period{-p.months, -p.days, -p.clock}
	}
	return p, nil
}

// total returns the sum of each decimal number times its unit, rounded towards zero.
func total(numbers []string, units ...int64) *big.Int {
	sum := new(big.Rat)
	for i, number := range numbers {
		if n, ok := new(big.Rat).SetString(strings.Replace(number, ",", ".", 1)); ok {
			sum.Add(sum, n.Mul(n, new(big.Rat).SetInt64(units[i])))
		}
	}
	return new(big.Int).Quo(sum.Num(), sum.Denom())
}

// nominal returns the period's usual length in seconds.
func (p period) nominal() float64 {
	return float64(p.months*30+p.days)*day.Seconds() + p.clock.Seconds()
}

// addTo returns t plus n periods, counting months and days in t's zone. A month
// after 31 January is the last day of February.
func (p period) addTo(t time.Time, n int) time.Time {
	const tenThousandYears = 10_000 * 366 * 24 * 3600
	if math.Abs(p.nominal())*float64(n) > tenThousandYears {
		// Out of range either way; stop before the sums below overflow.
		return time.Date(20_000, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	if n != 0 && (p.months != 0 || p.days != 0) {
		wall := wallClock(t)
		shifted := wall.AddDate(0, n*p.months, 0)
		if shifted.Day() != wall.Day() {
			shifted = shifted.AddDate(0, 0, -shifted.Day())
		}
		t = instant(shifted.AddDate(0, 0, n*p.days), t.Location())
	}
	// Multiplying each unit apart keeps every product within 64 bits.
	times := int64(n)
	millis, nanos := int64(p.clock/time.Millisecond)*times, int64(p.clock%time.Millisecond)
	millis += nanos * (times / 1e6)
	return time.Unix(t.Unix()+millis/1e3, int64(t.Nanosecond())+millis%1e3*1e6+nanos*(times%1e6))
}

// ParseDuration reads an ISO 8601 duration such as PT30S or P1DT12H. A day is
// 24 hours. Months and years have no fixed length, and are refused, as is a
// negative duration.
func ParseDuration(text string) (time.Duration, error) {
	p, err := parsePeriod(text)
	length := big.NewInt(int64(p.days))
	length.Add(length.Mul(length, big.NewInt(int64(day))), big.NewInt(int64(p.clock)))
	switch {
	case err != nil:
	case p.months != 0:
		err = errors.New("months and years have no fixed length; use days, like P30D")
	case length.Sign() < 0:
		err = errors.New("it is negative")
	case !length.IsInt64():
		err = errTooLong
	}
	if err != nil {
		return 0, fmt.Errorf("%.80q is not a duration: %w", text, err)
	}
	return time.Duration(length.Int64()), nil
}

// FormatDuration writes d as an ISO 8601 duration, such as P1DT12H.
func FormatDuration(d time.Duration) string {
	if d == 0 {
		return "PT0S"
	}
	text, rest := "P", uint64(d)
	if d < 0 {
		text, rest = "-P", -rest
	}
	take := func(unit time.Duration, letter string) {
		if n := rest / uint64(unit); n > 0 {
			text += strconv.FormatUint(n, 10) + letter
		}
		rest %= uint64(unit)
	}
	take(day, "D")
	if rest > 0 {
		text += "T"
	}
	take(time.Hour, "H")
	take(time.Minute, "M")
	if rest > 0 {
		text += strconv.FormatFloat(float64(rest)/1e9, 'f', -1, 64) + "S"
	}
	return text
}

// ParseWait reads how long a task is to wait: an ISO 8601 duration, or a number of seconds.
func ParseWait(text string) (time.Duration, error) {
	if seconds, err := strconv.ParseFloat(text, 64); err == nil {
		if !(seconds >= 0) {
			return 0, errors.New("it is negative")
		}
		return time.Duration(min(seconds, 1e9) * float64(time.Second)), nil
	}
	return ParseDuration(text)
}
