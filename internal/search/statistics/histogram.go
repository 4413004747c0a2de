package statistics

import (
	"math"
	"math/bits"
	"slices"
)

// Each doubling of a duration is split into 32 buckets of equal width. So a bucket is at
// most 1/32 as wide as its values are large, and its middle is within 1/64 of each of them.
// Durations below 64 ms have a bucket each. The numbers of the buckets are stored.
const (
	splitBits  = 5
	lastBucket = (64-splitBits)<<splitBits - 1
)

func bucketOf(ms int64) int {
	shift := max(0, bits.Len64(uint64(ms))-splitBits-1)
	return shift<<splitBits + int(ms>>shift)
}

func middleOf(bucket int) int64 {
	shift := max(0, bucket>>splitBits-1)
	return int64(bucket-shift<<splitBits)<<shift + 1<<shift>>1
}

// Histogram sums up durations in milliseconds. Merging two gives just what adding all their
// durations to one would, so it does not matter how the projector cuts history into batches.
type Histogram struct {
	// Count, Min and Max are exact, and so is Sum up to 285,000 years.
	Count, Min, Max int64
	Sum             float64
	buckets         []bucket // those in use, in order
}

type bucket struct {
	number int
	count  int64
}

// add counts a duration. Nodes' clocks differ a little, so it can be negative, which counts as 0.
func (h *Histogram) add(ms int64) {
	ms = max(ms, 0)
	h.widen(Histogram{Count: 1, Min: ms, Max: ms, Sum: float64(ms)})
	number := bucketOf(ms)
	i, found := slices.BinarySearchFunc(h.buckets, number, func(b bucket, n int) int { return b.number - n })
	if !found {
		h.buckets = slices.Insert(h.buckets, i, bucket{number: number})
	}
	h.buckets[i].count++
}

func (h *Histogram) widen(by Histogram) {
	if h.Count == 0 || by.Min < h.Min {
		h.Min = by.Min
	}
	h.Count, h.Max, h.Sum = h.Count+by.Count, max(h.Max, by.Max), h.Sum+by.Sum
}

func (h *Histogram) merge(other Histogram) {
	if other.Count == 0 {
		return
	}
	h.widen(other)
	a, b := h.buckets, other.buckets
	all := make([]bucket, 0, max(len(a), len(b)))
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].number < b[0].number:
			all, a = append(all, a[0]), a[1:]
		case a[0].number > b[0].number:
			all, b = append(all, b[0]), b[1:]
		default:
			all, a, b = append(all, bucket{a[0].number, a[0].count + b[0].count}), a[1:], b[1:]
		}
	}
	h.buckets = append(append(all, a...), b...)
}

// Percentile returns the least duration that p percent of all do not exceed, to within 1/64
// of it. It is 0 if there are none.
func (h Histogram) Percentile(p int64) int64 {
	rank := (h.Count*p + 99) / 100
	switch {
	case rank <= 1:
		return h.Min
	case rank >= h.Count:
		return h.Max
	}
	for _, b := range h.buckets {
		rank -= b.count
		if rank <= 0 {
			return min(max(middleOf(b.number), h.Min), h.Max)
		}
	}
	return h.Max
}

// Mean is rounded to a millisecond. It is 0 if there are no durations.
func (h Histogram) Mean() int64 {
	return int64(math.Round(h.Sum / float64(max(h.Count, 1))))
}
