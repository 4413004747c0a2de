package httptask_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestReferenceCountsOnlyInTheModelsOwnText(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		p := serve(t, reply(204, ""))
		handle(n, mortise.HTTPConfig{}, p)
		OK(t, n.PutSecret(t.Context(), "S", `a"b{{secrets.T}}`))
		OK(t, n.PutSecret(t.Context(), "T", "t"))
		run(n, `{"evil":"{{secrets.S}}","name":"S"}`, inputs("method", "POST", "url", p.URL,
			"literal", "{{secrets.S}}",
			"copy", "=evil",
			"body.literal", "=literal",
			"body.copy", "=copy",
			"body.mixed", `=evil + " {{ secrets.T }}"`,
			"body.built", `="{{secrets." + name + "}}"`,
			"body.probe", `=starts with(literal, "a")`))
		Equal(t, p.only(t).Body, `{"literal":"a\"b{{secrets.T}}","copy":"{{secrets.S}}","mixed":"{{secrets.S}} t","built":"{{secrets.S}}","probe":false}`)
	})
}

func TestMappingWithASecretSeesTheVariableThatItHides(t *testing.T) {
	p := serve(t, reply(500, ""))
	n := calling(t, p)
	OK(t, n.PutSecret(t.Context(), "S", "key"))
	run(n, `{"url":"`+p.URL+`","ids":[7]}`, sketch.ForEach("ids"), inputs("url", `=url + "/" + string(item) + "?k={{secrets.S}}&id=" + uuid()`))
	n.Advance(2 * time.Second)
	got := p.requests()
	Equal(t, got[0].URI[:12], "/7?k=key&id=")
	Equal(t, got[1].URI, got[0].URI)
}

func TestEditedLocalVariablesDoNotRerouteASecret(t *testing.T) {
	meant, other := serve(t, reply(500, "")), serve(t, reply(204, ""))
	n := calling(t, meant, other)
	OK(t, n.PutSecret(t.Context(), "S", "key"))
	key := run(n, `{}`, inputs("base", meant.URL, "url", `=base + "/a"`, "headers", `={"X-Key": "{{secrets.S}}"}`))
	job := Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items[0]
	OK(t, n.SetLocalVariables(t.Context(), job.Token, map[string]string{"base": other.URL, "url": other.URL}))
	n.Advance(2 * time.Second)
	Equal(t, []int{len(meant.requests()), len(other.requests())}, []int{2, 0})
}

func TestSharedModelUsesTheSecretsOfTheTenantThatRunsIt(t *testing.T) {
	p := serve(t, reply(204, ""))
	n := calling(t, p)
	n.As(mortise.SharedTenant).Models(sketch.Line("p", sketch.Job("call", "mortise:http", inputs("url", p.URL+"/{{secrets.S}}"))))
	OK(t, n.As("a").PutSecret(t.Context(), "S", "of-a"))
	n.As("a").Begin("p", `{}`)
	key := n.As("b").Begin("p", `{}`)
	n.Advance(0)
	Equal(t, p.only(t).URI, "/of-a")
	Equal(t, incident(n.As("b"), key), `{{secrets.S}}: tenant "b" has no secret S`)
}

func TestSecretIsStoredNowhereWhateverComesBack(t *testing.T) {
	const value = `Zq9 "x"/<é>+Zq9` // each end outlives any escaping
	echo := func(status int, asJSON bool) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			all := map[string]any{"uri": r.RequestURI, "headers": r.Header, "body": string(body), r.Header.Get("X-Key"): 1}
			w.Header().Set("X-Echo", r.Header.Get("X-Key"))
			w.WriteHeader(status)
			if asJSON {
				_ = json.NewEncoder(w).Encode(all)
			} else {
				fmt.Fprintf(w, "%v %q", all, r.Header.Get("X-Key"))
			}
		}
	}
	for name, answer := range map[string]http.HandlerFunc{
		"JSON": echo(200, true), "text": echo(200, false), "JSON error": echo(500, true), "text error": echo(400, false),
		"cut message":  reply(400, strings.Repeat(value, 200)),
		"bad redirect": reply(302, "", "Location", "http://[/"+value),
		"hang up":      func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		t.Run(name, func(t *testing.T) {
			p := serve(t, answer)
			n := calling(t, p)
			OK(t, n.PutSecret(t.Context(), "S", value))
			key := run(n, `{}`, headers("retryBackoff", "PT0S"), inputs("method", "POST", "url", p.URL+"/{{secrets.S}}", "queryParameters.k", "{{secrets.S}}",
				"headers", `={"X-Key": "{{secrets.S}}"}`, "body.k", "{{secrets.S}}", "authentication", `={type: "basic", username: "u", password: "{{secrets.S}}"}`))
			sent := p.requests()[0].Header
			Equal(t, sent.Get("X-Key"), value)
			stored := string(Must(json.Marshal([]any{n.Get(key), n.Log(key)}))(t))
			if strings.Contains(stored, "Zq9") || strings.Contains(stored, sent.Get("Authorization")) || !strings.Contains(stored, "{{secrets.S}}") {
				t.Errorf("the secret is not replaced by its reference in %s", stored)
			}
		})
	}
}

func TestMessageDoesNotNameASecretHost(t *testing.T) {
	p := serve(t, reply(204, ""))
	n := calling(t)
	OK(t, n.PutSecret(t.Context(), "BASE", p.URL+"/hook"))
	Equal(t, incident(n, run(n, `{}`, inputs("url", "{{secrets.BASE}}/a"))), "GET {{secrets.BASE}}/a: its address is not public, and the operator has not allowed it")
}
