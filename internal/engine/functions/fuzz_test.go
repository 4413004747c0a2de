package functions_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
)

func FuzzStepID(f *testing.F) {
	f.Add("ship", "poll", uint16(2))
	f.Add("a#1[0]/b", "%2F:%25#/", uint16(0))
	f.Fuzz(func(t *testing.T, work, name string, earlier uint16) {
		occurrence := int(earlier) + 1
		for _, branch := range []string{"", functions.BranchID(functions.BranchID("", name, 1, 0), work, occurrence, 3)} {
			id := functions.StepID(branch, functions.KindUndo, name, occurrence)
			if gotBranch, kind, gotName, number := functions.ParseID(id); gotBranch != branch || kind != functions.KindUndo || gotName != name || number != occurrence {
				t.Errorf("%q is read as %q, %q, %q and %d", id, gotBranch, kind, gotName, number)
			}
		}
		if _, _, _, number := functions.ParseID(work); number < 0 {
			t.Errorf("%q has the occurrence %d", work, number)
		}
	})
}

// A result that a build has stored must be readable by that build, and by one whose type has gained or lost a member.
func FuzzStepResult(f *testing.F) {
	f.Add("r-1", int64(1<<63-1), "Key")
	f.Add("", int64(0), "")
	type receipt struct {
		ID     string
		Amount int64
		Lines  map[string][]int64
	}
	f.Fuzz(func(t *testing.T, id string, amount int64, line string) {
		stored, _ := json.Marshal(receipt{id, amount, map[string][]int64{line: {amount}, id: nil}}) // these always encode
		var same receipt
		var more struct {
			receipt
			Note string
		}
		var fewer struct {
			Amount int64
			Lines  map[string][]int64
		}
		var renamed struct{ ID, Total any }
		err := errors.Join(replay.DecodeResult(stored, &same), replay.DecodeResult(stored, &more), replay.DecodeResult(stored, &fewer))
		if err != nil || same.Amount != amount || more.Amount != amount || fewer.Amount != amount {
			t.Errorf("%s is read as %+v, %+v and %+v, with the error %v", stored, same, more, fewer, err)
		}
		if replay.DecodeResult(stored, &renamed) == nil {
			t.Errorf("%s is read as %+v, without its amount", stored, renamed)
		}
	})
}
