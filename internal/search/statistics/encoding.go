package statistics

import (
	"encoding/binary"
	"maps"
	"math"
	"math/bits"
	"slices"
)

// A row's elements are stored in the order of their ids, with every number as a varint. An
// element is its id after its length, its counts of events, and its two histograms. A histogram
// is its number of buckets and, unless that is 0, its minimum, maximum and sum, and for each
// bucket the distance from the one before and the count.

func encode(elements map[string]*Element) (data []byte) {
	number := func(n int64) { data = binary.AppendUvarint(data, uint64(n)) }
	for _, id := range slices.Sorted(maps.Keys(elements)) {
		e := elements[id]
		number(int64(len(id)))
		data = append(data, id...)
		for _, n := range e.Events {
			number(n)
		}
		for _, h := range []Histogram{e.Runs, e.Ends} {
			number(int64(len(h.buckets)))
			if len(h.buckets) == 0 {
				continue
			}
			number(h.Min)
			number(h.Max)
			// A whole number ends in zeros as a float, which a varint leaves out if they come first.
			data = binary.AppendUvarint(data, bits.ReverseBytes64(math.Float64bits(h.Sum)))
			before := -1
			for _, b := range h.buckets {
				number(int64(b.number - before))
				number(b.count)
				before = b.number
			}
		}
	}
	return data
}

// decoder reads what encode wrote. After its first failure it returns zeros.
type decoder struct {
	rest    []byte
	damaged bool
}

func (d *decoder) require(ok bool) {
	if !ok {
		d.rest, d.damaged = nil, true
	}
}

func (d *decoder) bits() uint64 {
	v, n := binary.Uvarint(d.rest)
	d.rest = d.rest[max(n, 0):]
	d.require(n > 0)
	return v
}

func (d *decoder) upTo(most int64) int64 {
	v := d.bits()
	d.require(v <= uint64(most))
	if d.damaged {
		return 0
	}
	return int64(v)
}

// maxCount is more than can happen, and little enough that sums do not overflow.
const maxCount = 1 << 45

func (d *decoder) histogram() (h Histogram) {
	n := d.upTo(int64(min(len(d.rest), lastBucket+1)))
	if n == 0 {
		return h
	}
	h.Min, h.Max, h.Sum = d.upTo(math.MaxInt64), d.upTo(math.MaxInt64), math.Float64frombits(bits.ReverseBytes64(d.bits()))
	d.require(h.Min <= h.Max && h.Sum >= 0 && h.Sum < 1e40)
	h.buckets = make([]bucket, n)
	before := -1
	for i := range h.buckets {
		b := bucket{before + int(d.upTo(lastBucket+1)), d.upTo(maxCount)}
		d.require(b.number > before && b.number <= lastBucket && b.count > 0)
		h.buckets[i], before, h.Count = b, b.number, h.Count+b.count
	}
	return h
}

// mergeEncoded adds stored elements to s. If they are damaged, it may have added some.
func (s *Summary) mergeEncoded(data []byte) (ok bool) {
	d := decoder{rest: data}
	for len(d.rest) > 0 {
		size := d.upTo(math.MaxInt32)
		if size > int64(len(d.rest)) {
			return false
		}
		id := d.rest[:size]
		d.rest = d.rest[size:]
		var e Element
		for i := range e.Events {
			e.Events[i] = d.upTo(maxCount)
		}
		e.Runs, e.Ends = d.histogram(), d.histogram()
		if !d.damaged {
			s.element(string(id)).merge(&e)
		}
	}
	return !d.damaged
}
