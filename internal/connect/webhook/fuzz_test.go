package webhook

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func FuzzRequest(f *testing.F) {
	f.Add("t=1,v1=00", "application/json", []byte(`{"a":[1]}`))
	f.Add("v1, v1,=", "application/x-www-form-urlencoded", []byte("a=%ff&a=2"))
	f.Fuzz(func(t *testing.T, signature, contentType string, body []byte) {
		r := Request{Body: body, Header: http.Header{
			"Content-Type": {contentType}, "S": {signature}, "Webhook-Signature": {signature}, "Stripe-Signature": {signature},
		}}
		for _, scheme := range []string{bpmn.SignedHMAC, bpmn.SignedStandard, bpmn.SignedStripe} {
			if _, err := verify(&bpmn.Webhook{Signature: scheme, SignatureHeader: "S"}, "key", r, time.Unix(1, 0)); fault.CodeOf(err) != fault.Unauthenticated {
				t.Errorf("%s: a guessed signature gives %v", scheme, err)
			}
		}
		v, err := r.value("S", 0)
		if data := feel.AppendJSON(nil, v); !json.Valid(data) || !utf8.Valid(data) || err != nil && fault.CodeOf(err) == fault.Internal {
			t.Errorf("got %q and %v", data, err)
		}
	})
}

func FuzzInboundSignature(f *testing.F) {
	f.Add("sha256=00", "1", "a=1&a=%zz;b", "application/json", []byte(`{"a":"b","c":[1]}`))
	f.Add("AA==", "", "", "application/x-www-form-urlencoded", []byte("a=%ff&a=2"))
	f.Fuzz(func(t *testing.T, signature, timestamp, query, contentType string, body []byte) {
		r := InboundRequest{URL: &url.URL{RawQuery: query}, Body: body, Header: http.Header{"Content-Type": {contentType}, "S": {signature}, "T": {timestamp}}}
		for _, scopes := range []string{"BODY", "PARAMETERS URL", "BODY URL", "BODY PARAMETERS URL"} {
			h := inboundHMAC{header: "S", hash: hashes["SHA_256"], scopes: scopes, timestampHeader: "T"}
			if _, err := h.verify("key", r, time.Unix(1, 0), 32); fault.CodeOf(err) != fault.Unauthenticated {
				t.Errorf("%s: a guessed signature gives %v", scopes, err)
			}
		}
	})
}

// Whatever one more property says, a webhook that has both kinds of checks keeps them or is closed.
func FuzzInboundProperties(f *testing.F) {
	f.Add("inbound.hmacScopes", `=["URL", 1]`)
	f.Add("inbound.hmacAlgorithm", "md5")
	f.Add("inbound.auth.type", `=""`)
	f.Add("inbound.shouldValidateHmac", " ")
	f.Add("inbound.verificationExpression", "={")
	f.Fuzz(func(t *testing.T, name, value string) {
		properties := map[string]string{
			"inbound.type": "io.camunda:webhook:1", "inbound.context": "orders", "inbound.shouldValidateHmac": "enabled", "inbound.hmacSecret": "s",
			"inbound.hmacHeader": "h", "inbound.auth.type": "BASIC", "inbound.auth.username": "a", "inbound.auth.password": "b",
		}
		properties[name] = value
		w := ReadInbound(&bpmn.Element{Kind: bpmn.KindStartEvent, Parent: &bpmn.Element{}, Properties: properties}, limits.Limits{}.OrDefault())
		if w == nil || w.Fault != "" {
			return
		}
		if given := strings.ToLower(value); strings.Contains(given, "none") || strings.Contains(given, "disabled") {
			return
		}
		if w.Authentication() != "hmac+basic" || w.hmac.hash == nil || w.hmac.secret == "" || w.password == "" {
			t.Errorf("%q = %q leaves it open with %s", name, value, w.Authentication())
		}
	})
}
