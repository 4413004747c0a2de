package feel

import (
	"time"

	"github.com/cockroachdb/apd/v3"
)

// member evaluates v.name. On a list, it does so for each item.
func (r *run) member(v Value, name string) Value {
	if list, ok := v.([]Value); ok {
		r.spend(len(list))
		r.allocate(len(list) * itemSize)
		r.check(r.env.Budget.Enter())
		members := make([]Value, len(list))
		for i, item := range list {
			members[i] = r.member(item, name)
			if kindOf(item) != kindContext {
				r.keep(members[i])
			}
		}
		r.env.Budget.Leave()
		return members
	}
	if m, ok := property(v, name); ok {
		// Camunda leaves out the fraction of a second.
		if n, ok := m.(Number); ok && !r.standard && kindOf(v) != kindContext && kindOf(v) != kindRange {
			return valid(n.round(0, apd.RoundDown))
		}
		return m
	}
	if kindOf(v) == kindContext {
		return r.null("the context has no entry %q", name)
	}
	return r.null("%s has no property %q", shown{v}, name)
}

func property(v Value, name string) (Value, bool) {
	switch v := v.(type) {
	case *Context:
		return v.Get(name)
	case Date:
		return dateProperty(v.t, name)
	case Time:
		return timeProperty(v.onReferenceDay(), name)
	case DateTime:
		if p, ok := dateProperty(v.t, name); ok {
			return p, true
		}
		return timeProperty(v, name)
	case Duration:
		switch name {
		case "days":
			return Int(v.seconds / secondsPerDay), true
		case "hours":
			return Int(v.seconds / 3600 % 24), true
		case "minutes":
			return Int(v.seconds / 60 % 60), true
		case "seconds":
			return seconds(v.seconds%60, v.nanos), true
		}
	case Period:
		switch name {
		case "years":
			return Int(v.months / 12), true
		case "months":
			return Int(v.months % 12), true
		}
	case Range:
		switch name {
		case "start":
			return v.Start, true
		case "end":
			return v.End, true
		case "start included":
			return v.StartIncluded, true
		case "end included":
			return v.EndIncluded, true
		}
	}
	return nil, false
}

func count[T ~int](n T) Number { return Int(int64(n)) }

func dateProperty(t time.Time, name string) (Value, bool) {
	switch name {
	case "year":
		return count(t.Year()), true
	case "month":
		return count(t.Month()), true
	case "day":
		return count(t.Day()), true
	case "weekday":
		return count((t.Weekday()+6)%7 + 1), true
	}
	return nil, false
}

func timeProperty(d DateTime, name string) (Value, bool) {
	switch name {
	case "hour":
		return count(d.t.Hour()), true
	case "minute":
		return count(d.t.Minute()), true
	case "second":
		return seconds(int64(d.t.Second()), int64(d.t.Nanosecond())), true
	case "time offset":
		_, offset := d.t.Zone()
		return valid(Duration{seconds: int64(offset)}, !d.zone.local()), true
	case "timezone":
		return valid(d.zone.name, d.zone.name != ""), true
	}
	return nil, false
}
