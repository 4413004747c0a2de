package httptask_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestAMendedRequestGetsAnotherIdempotencyKey(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		p := serve(t, reply(400, ""))
		handle(n, mortise.HTTPConfig{}, p)
		OK(t, n.PutSecret(t.Context(), "TOKEN", "first-token"))
		key := run(n, `{"verb":"POST","path":"/a","currency":"EUR","total":1}`, inputs("method", "=verb", "url", `="`+p.URL+`" + path`,
			"queryParameters", "={currency: currency}", "body", "={total: total}", "headers", `={Authorization: "{{secrets.TOKEN}}", "X-Trace": uuid()}`))
		OK(t, n.PutSecret(t.Context(), "TOKEN", "second-token"))
		seen := map[string]bool{p.only(t).Header.Get("Idempotency-Key"): true}
		for i, c := range []struct {
			change string
			fresh  bool
		}{{`{}`, false}, {`{"total":2}`, true}, {`{"path":"/b"}`, true}, {`{"currency":"USD"}`, true}, {`{"verb":"PUT"}`, true}, {`{"verb":"POST"}`, false}} {
			OK(t, n.SetVariables(t.Context(), key, mortise.Variables(c.change)))
			OK(t, n.ResolveIncident(t.Context(), n.Get(key).Incidents[0].Key))
			n.Advance(0)
			sent := p.requests()[i+1].Header.Get("Idempotency-Key")
			Equal(t, []any{c.change, !seen[sent]}, []any{c.change, c.fresh})
			seen[sent] = true
		}
	})
}

func TestAnEchoedIdempotencyKeyTellsNothingOfASecret(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "key ", r.Header.Get("Idempotency-Key")) })
	n := calling(t, p)
	OK(t, n.PutSecret(t.Context(), "PIN", "weak-pin"))
	key := run(n, `{}`, inputs("method", "POST", "url", p.URL, "body", `={pin: "{{secrets.PIN}}"}`), headers("resultExpression", "={got: body}"))
	n.WantVariables(key, `{"got":"key [credentials]"}`)
}
