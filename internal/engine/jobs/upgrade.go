package jobs

import (
	"bytes"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Upgrade takes the jobs' variables out of what format 1 has kept of activations for their
// idempotency keys, where no erasure would reach them. It can be repeated.
func Upgrade() store.Backfill {
	return idempotency.RewriteResults("take the variables out of older activations", func(result []byte) []byte {
		var leased []receipt
		if !bytes.Contains(result, []byte(`"Variables":`)) || json.Unmarshal(result, &leased) != nil || len(leased) == 0 || leased[0].Lease == 0 {
			return nil
		}
		trimmed, _ := json.Marshal(leased) // numbers always encode
		return trimmed
	})
}
