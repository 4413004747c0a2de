package feel

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

func (l *library) addGeneral() {
	l.add("not(negand: boolean)", func(_ *run, a []Value) Value { return not(a[0]) })
	l.add("is(value1, value2)", func(r *run, a []Value) Value { return r.same(a[0], a[1]) && sameZone(a[0], a[1]) })
	l.functions["is"].overloads[0].sparse = true
	l.add("string(from)", func(r *run, a []Value) Value {
		if text, ok := a[0].(string); ok {
			return text
		}
		r.spendOnText(a[0], 2)
		return valid(asText(a[0]), a[0] != nil)
	})

	l.add("is defined(value)", func(_ *run, a []Value) Value { return a[0] != nil })
	l.add("get or else(value, default)", func(_ *run, a []Value) Value {
		if a[0] == nil {
			return a[1]
		}
		return a[0]
	})
	l.add("assert(value, condition, cause?: string)", func(r *run, a []Value) Value {
		if a[1] != true {
			cause, ok := a[2].(string)
			if !ok {
				cause = "the condition is not fulfilled"
			}
			r.fail(fault.InvalidRequest, "assertion failed: "+cause)
		}
		return a[0]
	})
	// fromAi marks a value that an agent supplies. The rest describes it to the agent.
	l.add("fromAi(value, description?, type?, schema?, options?)", func(_ *run, a []Value) Value { return a[0] })
	l.add("to json(value)", func(r *run, a []Value) Value {
		r.spendOnText(a[0], 2)
		return string(AppendJSON(nil, a[0]))
	})
	fromJSON := func(r *run, a []Value) Value {
		r.spend(len(a[0].(string)))
		r.allocate(limits.DecodedSize(a[0].(string)))
		v, err := readJSON(a[0].(string), 0)
		if err != nil {
			return r.null("the text is not JSON: %v", err)
		}
		return v
	}
	l.add("from json(value: string)", fromJSON)
	l.add("from json(json: string)", fromJSON)
	l.add("uuid()", func(r *run, _ []Value) Value {
		if r.env.Rand == nil {
			return nil
		}
		r.spend(decimalCost)
		b := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, r.env.Rand()), r.env.Rand())
		b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80 // version 4, variant 1
		return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
	})
	l.add("random number()", func(r *run, _ []Value) Value {
		if r.env.Rand == nil {
			return nil
		}
		return valid(Int(int64(r.env.Rand() % 1e16)).div(Int(1e16)))
	})

	l.add("number(from: string, grouping separator?: string, decimal separator?: string)", toNumber)
	l.addCamunda("number(from: number)", func(_ *run, a []Value) Value { return a[0] })
}

// asText is Format without the quotes around a string or a temporal value.
func asText(v Value) string {
	switch v := v.(type) {
	case string:
		return v
	case Number:
		return v.padded()
	case Date, Time, DateTime, Duration, Period:
		return fmt.Sprint(v)
	}
	return Format(v)
}

// sameZone tells equal instants apart by how they are written.
func sameZone(a, b Value) bool {
	x, ok := instant(a)
	y, _ := instant(b)
	return !ok || x.zone.suffix(x.t) == y.zone.suffix(y.t)
}

func toNumber(_ *run, a []Value) Value {
	text, grouping, point := a[0].(string), a[1], a[2]
	if grouping != nil {
		if grouping != " " && grouping != "," && grouping != "." || grouping == point {
			return nil
		}
		text = strings.ReplaceAll(text, grouping.(string), "")
	}
	if point == "," && !strings.Contains(text, ".") {
		text = strings.ReplaceAll(text, ",", ".")
	} else if point != nil && point != "." {
		return nil
	}
	return valid(parseNumber(text))
}
