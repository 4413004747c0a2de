package webhook

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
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
