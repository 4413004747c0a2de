package mongodb

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

func TestATimeOutIsAnOutageUnlessItIsTheCallers(t *testing.T) {
	for patience, want := range map[time.Duration]error{20 * time.Millisecond: context.DeadlineExceeded, time.Hour: fault.StoreUnavailable} {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		if err := classify(ctx, os.ErrDeadlineExceeded); !errors.Is(err, want) {
			t.Errorf("with %v left, the error is %v, want %v", patience, err, want)
		}
		cancel()
	}
}
