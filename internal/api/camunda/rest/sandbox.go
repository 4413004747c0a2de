package rest

import (
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise/internal/api/camunda"
)

// management starts the paths that Camunda serves on its port for monitoring. Mortise
// has only those that Camunda Process Test uses, and only in a [camunda.Sandbox].
const management = "/actuator/"

// IsManagement reports whether a path is one of those.
func IsManagement(path string) bool {
	return strings.HasPrefix(path, management+"clock") || path == management+"cluster/purge"
}

// sandboxRoutes have whole paths.
func sandboxRoutes(s *camunda.Service) []route {
	done := func(x *exchange, _ *camunda.Clock) { x.w.WriteHeader(http.StatusNoContent) }
	return []route{
		{"PUT " + Prefix + "clock", serve(s.PinClock, body, done)},
		{"POST " + Prefix + "clock/reset", serve(s.ResetClock, body, done)},

		{"GET " + management + "clock", serve(s.ReadClock, body, asJSON)},
		{"POST " + management + "clock/pin", serve(s.PinClock, body, asJSON)},
		{"POST " + management + "clock/add", serve(s.AdvanceClock, body, asJSON)},
		{"DELETE " + management + "clock", serve(s.ResetClock, body, asJSON)},
		{"POST " + management + "cluster/purge", serve(s.Purge, body, asJSON)},
	}
}
