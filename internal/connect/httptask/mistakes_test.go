package httptask_test

import (
	"compress/gzip"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestAModelsAcceptEncodingLeavesNoSecretCompressed(t *testing.T) {
	echo := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packed := gzip.NewWriter(w)
		fmt.Fprintf(packed, `{"key":%q}`, r.Header.Get("X-Key"))
		_ = packed.Close() // a cut body fails the test
	})
	n := calling(t, echo)
	OK(t, n.PutSecret(t.Context(), "S", "s3cret-value"))
	key := run(n, `{}`, inputs("url", echo.URL, "headers", `={"X-Key": "{{secrets.S}}", "accept-encoding": "gzip, deflate, br"}`),
		headers("resultExpression", "={got: body}"))
	n.WantVariables(key, `{"got":{"key":"{{secrets.S}}"}}`)
}

func TestAPostToAMovedURLDoesNotSucceedAsAGet(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if status := map[string]int{"/orders": http.StatusMovedPermanently, "/done": http.StatusSeeOther}[r.URL.Path]; status != 0 {
			http.Redirect(w, r, "/orders/", status)
		}
	})
	n := calling(t, p)
	Equal(t, incident(n, run(n, `{}`, inputs("method", "POST", "url", p.URL+"/orders", "body", "={n: 1}"))),
		"POST "+p.URL+`/orders: the server answered 301 Moved Permanently, a redirect that is not followed`)
	n.WantState(run(n, `{}`, inputs("url", p.URL+"/orders")), mortise.Completed)
	n.WantState(run(n, `{}`, inputs("method", "POST", "url", p.URL+"/done", "body", "={n: 1}")), mortise.Completed)
}

func TestARefusalThatQuotesThePathOfASecretURLHidesIt(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/items" {
			fmt.Fprint(w, "/v1/items/7")
			return
		}
		http.Error(w, "Cannot GET "+r.URL.Path+" with "+r.URL.RawQuery, http.StatusNotFound)
	})
	n := calling(t, p)
	OK(t, n.PutSecret(t.Context(), "HOOK", p.URL+"/hooks/t0ken?sig=abc"))
	Equal(t, incident(n, run(n, `{}`, inputs("url", "{{secrets.HOOK}}"))),
		"GET {{secrets.HOOK}}: the server answered 404 Not Found: Cannot GET {{secrets.HOOK}} with {{secrets.HOOK}}")

	OK(t, n.PutSecret(t.Context(), "BASE", p.URL+"/v1"))
	n.WantVariables(run(n, `{}`, inputs("url", "{{secrets.BASE}}/items"), headers("resultExpression", "={got: body}")), `{"got":"/v1/items/7"}`)
}

func TestAMisspeltChoiceIsNotTakenForTheDefault(t *testing.T) {
	p := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the call was made") })
	n := calling(t, p)
	for input, given := range map[string][]string{
		"followRedirects":                     {"followRedirects", "no"},
		"storeResponse":                       {"storeResponse", "True"},
		"authentication.apiKeyLocation":       {"authentication", `={type: "apiKey", name: "k", value: "v", apiKeyLocation: "cookie"}`},
		"authentication.clientAuthentication": {"authentication", `={type: "oauth-client-credentials-flow", clientAuthentication: "body"}`},
	} {
		if got := incident(n, run(n, `{}`, inputs(append(given, "url", p.URL)...))); !strings.Contains(got, "the input "+input+" must be one of") {
			t.Errorf("%s: got %s", input, got)
		}
	}
}
