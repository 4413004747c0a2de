package step

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestALedgerReadsAsTheLibraryWritesIt(t *testing.T) {
	reread := func(t *rapid.T, data []byte) (b Bookkeeping) {
		if err := json.Unmarshal(data, &b); err != nil {
			t.Fatalf("%s: %v", data, err)
		}
		return b
	}
	rapid.Check(t, func(t *rapid.T) {
		b := Bookkeeping{
			InlineJobs: rapid.SliceOfN(rapid.Make[InlineJob](), 0, 2).Draw(t, "jobs"), Waited: rapid.Bool().Draw(t, "waited"),
			Journal: json.RawMessage(rapid.SampledFrom([]string{"", `[{"n":1}]`}).Draw(t, "journal")),
			Depth:   rapid.SampledFrom([]int{0, 0, 0, 2}).Draw(t, "depth"),
		}
		if len(b.InlineJobs) > 0 && rapid.Bool().Draw(t, "without limits") {
			b.InlineJobs[0].Expires, b.InlineJobs[0].Tries = 0, 0
		}
		own, err := b.encode()
		library, _ := json.Marshal(b)
		if err != nil || !reflect.DeepEqual(reread(t, own), reread(t, library)) {
			t.Fatalf("got %s, %v; want %s", own, err, library)
		}
	})
	if fields := reflect.TypeFor[InlineJob]().NumField(); fields != 7 {
		t.Errorf("an inline job has %d fields, and encode knows 7", fields)
	}
}

func TestCountsAreReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts, got := rapid.MapOfN(rapid.String(), rapid.Int(), 1, 2).Draw(t, "counts"), map[string]int{}
		if err := json.Unmarshal([]byte(encodeCounts(counts)), &got); err != nil || !reflect.DeepEqual(got, counts) {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}
