package camunda

import (
	"log/slog"
	"net/http"
)

// Refuse answers a request that does not get as far as its route, with a problem
// as Camunda's clients expect it.
func Refuse(w http.ResponseWriter, r *http.Request, logger *slog.Logger, err error) {
	(&call{adapter: &adapter{logger: logger}, Request: r, ctx: r.Context()}).fail(w, err)
}
