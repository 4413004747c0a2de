package rest

import (
	"context"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise/internal/api/camunda"
)

// prefix88 comes before [Prefix] for answers in the form of Camunda 8.8. No one answer passes
// the strict validation of both versions' JavaScript clients: that of 8.9 needs each field,
// if only as null, and that of 8.8 refuses null. Their requests look the same.
const prefix88 = "/8.8"

type version88Key struct{}

// ByVersion takes the version off the path of a request, and notes it for the answer.
func ByVersion(next http.Handler) http.Handler {
	stripped := http.StripPrefix(prefix88, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, prefix88+Prefix) {
			stripped.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), version88Key{}, true)))
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (x *exchange) wants88() bool { return x.r.Context().Value(version88Key{}) != nil }

// The answers below differ between the versions by more than null.

func asDeletion(x *exchange, deleted *camunda.DeletedResource) {
	if x.wants88() {
		deleted = nil
	}
	asJSON(x, deleted)
}

func asEvaluation(x *exchange, e *camunda.Evaluation) {
	if !x.wants88() || e.FailedDecision != "" {
		asJSON(x, e)
		return
	}
	// Both are required after a success too, and the id must not be empty.
	asJSON(x, &struct {
		*camunda.Evaluation
		FailureMessage string `json:"failureMessage"`
		FailedDecision string `json:"failedDecisionDefinitionId"`
	}{e, "", "-"})
}

func asForm(x *exchange, form *camunda.TaskForm) {
	if x.wants88() || form == nil {
		asJSON(x, form)
		return
	}
	asJSON(x, &struct {
		*camunda.TaskForm
		Schema string `json:"schema"`
	}{form, string(form.Schema)})
}
