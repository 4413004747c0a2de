package feel

import (
	"math"

	"github.com/cockroachdb/apd/v3"
)

// The operations here report false where FEEL has no number for the result:
// on overflow, division by zero and the like.

func decimal128() *apd.Context {
	return &apd.Context{
		Precision: precision, MaxExponent: maxExponent, MinExponent: minExponent,
		Rounding: apd.RoundHalfEven,
		Traps:    apd.DefaultTraps &^ (apd.Underflow | apd.Subnormal),
	}
}

// inRange reports whether arithmetic on n has a bounded cost.
func (n Number) inRange() bool {
	if n.big == nil {
		return true
	}
	m := magnitude(&n.big.Decimal)
	return m <= maxExponent && m >= minExponent-precision
}

func (d *decimal) result(_ apd.Condition, err error) (Number, bool) {
	if err != nil || d.Form != apd.Finite {
		return Number{}, false
	}
	d.Reduce(&d.Decimal)
	return d.number(), true
}

func (n Number) combine(m Number, op func(c *apd.Context, d, x, y *apd.Decimal) (apd.Condition, error)) (Number, bool) {
	if !n.inRange() || !m.inRange() {
		return Number{}, false
	}
	d := new(decimal)
	return d.result(op(decimal128(), &d.Decimal, n.dec(), m.dec()))
}

func (n Number) transform(op func(c *apd.Context, d, x *apd.Decimal) (apd.Condition, error)) (Number, bool) {
	if !n.inRange() {
		return Number{}, false
	}
	d := new(decimal)
	return d.result(op(decimal128(), &d.Decimal, n.dec()))
}

// Add returns n + m, and false on overflow.
func (n Number) Add(m Number) (Number, bool) {
	if n.big == nil && m.big == nil {
		if s := n.small + m.small; (s > n.small) == (m.small > 0) {
			return Int(s), true
		}
	}
	return n.combine(m, (*apd.Context).Add)
}

func (n Number) sub(m Number) (Number, bool) { return n.Add(m.neg()) }

func (n Number) mul(m Number) (Number, bool) {
	if n.big == nil && m.big == nil && math.Abs(float64(n.small)*float64(m.small)) < 1<<62 {
		return Int(n.small * m.small), true
	}
	return n.combine(m, (*apd.Context).Mul)
}

func (n Number) div(m Number) (Number, bool) {
	if n.big == nil && m.big == nil && m.small > 0 && n.small%m.small == 0 {
		return Int(n.small / m.small), true
	}
	return n.combine(m, (*apd.Context).Quo)
}

// mod returns the remainder that has the sign of m.
func (n Number) mod(m Number) (Number, bool) {
	var r Number
	if n.big == nil && m.big == nil && m.small != 0 {
		r = Int(n.small % m.small)
	} else {
		var ok bool
		r, ok = n.combine(m, func(c *apd.Context, d, x, y *apd.Decimal) (apd.Condition, error) {
			// The quotient must be exact, however far apart the operands are.
			if cond, err := c.WithPrecision(3*maxExponent).Rem(d, x, y); err != nil {
				return cond, err
			}
			return c.Round(d, d)
		})
		if !ok {
			return r, false
		}
	}
	if r.Sign() != 0 && r.Sign() != m.Sign() {
		return r.Add(m)
	}
	return r, true
}

// smallPower reports whether n ** m is a few multiplications.
func smallPower(n, m Number) bool {
	e, ok := m.Int64()
	size := magnitude(n.dec())
	return ok && e > -1000 && e < 1000 && size > -50 && size < 50
}

func (n Number) pow(m Number) (Number, bool) {
	switch {
	case m.Sign() == 0 || n.Cmp(Int(1)) == 0:
		return Int(1), true
	case n.Sign() == 0:
		return n, m.Sign() > 0
	}
	if smallPower(n, m) {
		return n.combine(m, (*apd.Context).Pow)
	}
	if n.Sign() < 0 {
		if !m.isWhole() {
			return Number{}, false
		}
		p, ok := n.neg().pow(m)
		if odd, _ := m.mod(Int(2)); odd.Sign() != 0 {
			p = p.neg()
		}
		return p, ok
	}
	// By logarithms, the cost does not grow with the exponent.
	return n.combine(m, func(c *apd.Context, d, x, y *apd.Decimal) (apd.Condition, error) {
		wide := apd.MakeErrDecimal(apd.BaseContext.WithPrecision(precision + 16))
		wide.Mul(d, wide.Ln(d, wide.Round(d, x)), y)
		if err := wide.Err(); err != nil {
			return 0, err
		}
		return exp(c, d, d)
	})
}

// exp sets d to e**x, and settles results outside decimal128 without working them out.
func exp(c *apd.Context, d, x *apd.Decimal) (apd.Condition, error) {
	const bound = 14300 // just past ln(10) * (maxExponent + precision)
	switch {
	case x.Cmp(apd.New(bound, 0)) > 0:
		d.Form = apd.Infinite
		return 0, nil
	case x.Cmp(apd.New(-bound, 0)) < 0:
		d.SetInt64(0)
		return 0, nil
	}
	// e**x = (e**(x/2**14))**(2**14) keeps the series short for every x.
	wide := apd.MakeErrDecimal(apd.BaseContext.WithPrecision(precision + 16))
	var part apd.Decimal
	wide.Exp(d, wide.Quo(&part, x, apd.New(1<<14, 0)))
	for range 14 {
		wide.Mul(d, d, d)
	}
	if err := wide.Err(); err != nil {
		return 0, err
	}
	return c.Round(d, d)
}

// round keeps scale digits after the point.
func (n Number) round(scale int32, mode apd.Rounder) (Number, bool) {
	if !n.inRange() {
		return Number{}, false
	}
	x := n.dec()
	if x.Exponent >= -scale || x.IsZero() {
		return n, true
	}
	var unit, rest apd.BigInt
	unit.Exp(apd.NewBigInt(10), apd.NewBigInt(int64(-scale-x.Exponent)), nil)
	d := new(decimal)
	d.Negative, d.Exponent = x.Negative, -scale
	d.Coeff.QuoRem(&x.Coeff, &unit, &rest)
	if rest.Sign() != 0 && mode.ShouldAddOne(&d.Coeff, d.Negative, rest.Lsh(&rest, 1).Cmp(&unit)) {
		d.Coeff.Add(&d.Coeff, apd.NewBigInt(1))
	}
	return d.result(0, nil)
}

// truncated returns the whole part of n, if it fits.
func (n Number) truncated() (int64, bool) {
	if n.big == nil {
		return n.small, true
	}
	whole, ok := n.round(0, apd.RoundDown)
	if !ok {
		return 0, false
	}
	return whole.Int64()
}
