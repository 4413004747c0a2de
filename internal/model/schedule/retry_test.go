package schedule_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

func TestWaitsGrowAndStayWithinTheirBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.Int64Range(1, math.MaxInt64).Draw(t, "first")
		policy := schedule.Retry{
			Backoff: time.Duration(first), Factor: rapid.Float64Range(1, 1000).Draw(t, "factor"),
			MaxBackoff: time.Duration(rapid.Int64Range(first, math.MaxInt64).Draw(t, "bound")),
		}
		failures, random := rapid.Int64Range(0, math.MaxInt32).Draw(t, "failures"), rapid.Uint64().Draw(t, "random")
		least, next, wait := policy.Wait(failures, 0), policy.Wait(failures+1, 0), policy.Wait(failures, random)
		if least < policy.Backoff || next < least || wait < least || wait-least > least/4 || wait > policy.MaxBackoff {
			t.Fatalf("the waits are %v, then %v, and %v with jitter", least, next, wait)
		}
	})
}

func FuzzTaskHeaders(f *testing.F) {
	f.Add("PT5S", "1.5", "PT1H", "30")
	f.Add("0", "NaN", "-PT1S", "1e99")
	f.Fuzz(func(t *testing.T, backoff, factor, bound, timeout string) {
		h := schedule.ReadTaskHeaders(map[string]string{"retryBackoff": backoff, "retryFactor": factor, "retryMaxBackoff": bound, "jobTimeout": timeout})
		if wait := h.Retry.Wait(3, 7); wait < 0 || h.Timeout < 0 {
			t.Fatalf("%+v waits for %v", h, wait)
		}
	})
}
