package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/api/camunda"
)

// prefix88 comes before [Prefix] for answers in the form of Camunda 8.8. No one answer passes
// the strict validation of both versions' JavaScript clients: for an instance that has not
// ended, 8.9 needs "endDate":null, and 8.8 refuses just that. Nor can the server tell them
// apart: their requests for that instance are the same to the byte, with "User-Agent: node".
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

// wants88 also holds for a client that says that it is older than 8.9. The one for Java
// fails on a body where it expects none.
func (x *exchange) wants88() bool {
	return x.r.Context().Value(version88Key{}) != nil || x.quotesNumbers || x.isBefore("client-java", 9) || x.isBefore("sdk-nodejs", 9)
}

// quotesNumbers recognises a start or an activation of the JavaScript client of 8.8. With strict
// validation it adds a requestTimeout to both, and it alone sends that as a string.
func quotesNumbers(body []byte) bool {
	var fields struct {
		Wait string `json:"requestTimeout"`
	}
	return bytes.Contains(body, []byte(`"requestTimeout":"`)) && json.Unmarshal(body, &fields) == nil && fields.Wait != ""
}

// isBefore reports whether the User-Agent names a client with a version from 8.0 to just before 8.minor.
func (x *exchange) isBefore(client string, minor int) bool {
	_, version, _ := strings.Cut(x.r.UserAgent(), client+"/8.")
	version, _, _ = strings.Cut(version, ".")
	n, err := strconv.Atoi(version)
	return err == nil && n < minor
}

// The answers below differ between the versions by more than null.

func asDeletion(x *exchange, deleted *camunda.DeletedResource) {
	if x.wants88() {
		deleted = nil
	}
	asJSON(x, deleted)
}

func asEvaluation(x *exchange, e *camunda.Evaluation) {
	for i := 0; i < len(e.Decisions) && x.wants88(); i++ {
		e.Decisions[i].Key = "" // its schema takes only digits, which that of 8.9 refuses
	}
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
