package statistics

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// durations are spread over all magnitudes, up to 35 years.
func durations() *rapid.Generator[int64] {
	return rapid.Custom(func(t *rapid.T) int64 {
		return rapid.Int64Range(0, 1<<40).Draw(t, "bits") >> rapid.IntRange(0, 40).Draw(t, "shift")
	})
}

func TestPercentilesAreWithinOneSixtyFourthOfTheExactOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var whole, merged Summary
		var all []int64
		for _, piece := range rapid.SliceOfN(rapid.SliceOfN(durations(), 1, 60), 1, 6).Draw(t, "pieces") {
			var part Summary
			for _, ms := range piece {
				whole.element("e").Runs.add(ms)
				part.element("e").Runs.add(ms)
			}
			all = append(all, piece...)
			if !merged.mergeEncoded(encode(part.Elements)) {
				t.Fatal("what was encoded cannot be read")
			}
		}
		if !reflect.DeepEqual(whole, merged) {
			t.Fatalf("merging gave %+v, and adding %+v", merged.Elements["e"], whole.Elements["e"])
		}
		slices.Sort(all)
		h, sum := merged.Elements["e"].Runs, int64(0)
		for _, ms := range all {
			sum += ms
		}
		if h.Count != int64(len(all)) || h.Min != all[0] || h.Max != all[len(all)-1] || h.Sum != float64(sum) {
			t.Fatalf("%+v does not sum up %v", h, all)
		}
		for p := int64(1); p <= 100; p++ {
			exact := all[int(math.Ceil(float64(len(all)*int(p))/100))-1]
			if got := h.Percentile(p); max(got-exact, exact-got)*64 > exact {
				t.Fatalf("percentile %d is %d, and exactly %d", p, got, exact)
			}
		}
	})
}

func TestEveryBucketHoldsItsMiddle(t *testing.T) {
	if last := bucketOf(math.MaxInt64); last != lastBucket {
		t.Fatalf("the longest duration is in bucket %d, want %d", last, lastBucket)
	}
	for number := range lastBucket + 1 {
		if got := bucketOf(middleOf(number)); got != number {
			t.Fatalf("the middle of bucket %d is in %d", number, got)
		}
	}
}

func FuzzDecode(f *testing.F) {
	var s Summary
	s.element("a").Events[Taken] = 3
	for _, ms := range []int64{0, 70, 9000, 1 << 40} {
		s.element("b").Ends.add(ms)
	}
	whole := encode(s.Elements)
	for i := range whole {
		f.Add(whole[:i+1])
		f.Add(slices.Replace(slices.Clone(whole), i, i+1, 0xff))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second Summary
		if !first.mergeEncoded(data) {
			return
		}
		if h := first.Durations(); h.Percentile(50) < h.Min || h.Percentile(95) > h.Max {
			t.Fatalf("the percentiles of %+v lie outside it", h)
		}
		if second.mergeEncoded(encode(first.Elements)) && !reflect.DeepEqual(first, second) {
			t.Fatalf("%+v came back as %+v", first, second)
		}
	})
}
