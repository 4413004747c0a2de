package webhook

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/fault"
)

// proof is what a request's headers claim.
type proof struct {
	// header holds the signatures. There are several while a sender changes its secret.
	header     string
	signatures []string
	// timed says that timestamp is signed. So is id, unless it is empty.
	timed         bool
	timestamp, id string
	// prefix is signed before the body.
	prefix string
}

func proofOf(w *bpmn.Webhook, h http.Header) (p proof) {
	switch w.Signature {
	case bpmn.SignedStandard:
		p = proof{header: "Webhook-Signature", timed: true, timestamp: h.Get("Webhook-Timestamp"), id: h.Get("Webhook-Id")}
		p.signatures, p.prefix = tagged(strings.Fields(h.Get(p.header)), "v1,"), p.id+"."
	case bpmn.SignedStripe:
		p = proof{header: "Stripe-Signature", timed: true}
		parts := strings.Split(h.Get(p.header), ",")
		p.signatures, p.timestamp = tagged(parts, "v1="), strings.Join(tagged(parts, "t="), " ")
	default:
		p = proof{header: w.SignatureHeader, timed: w.TimestampHeader != "", timestamp: h.Get(w.TimestampHeader)}
		p.signatures = []string{strings.TrimPrefix(h.Get(p.header), "sha256=")}
	}
	if p.timed {
		p.prefix += p.timestamp + "."
	}
	return p
}

// tagged returns the parts that start with tag, without it.
func tagged(parts []string, tag string) (found []string) {
	for _, part := range parts {
		if rest, ok := strings.CutPrefix(strings.TrimSpace(part), tag); ok {
			found = append(found, rest)
		}
	}
	return found
}

// verify checks a request's signature and its time. It returns what identifies a
// replay of the request, which is empty if no time is signed.
func verify(w *bpmn.Webhook, secret string, r Request, now time.Time) (id string, err error) {
	key := []byte(secret)
	if encoded, ok := strings.CutPrefix(secret, "whsec_"); ok && w.Signature == bpmn.SignedStandard {
		if key, err = base64.StdEncoding.DecodeString(encoded); err != nil || len(key) == 0 {
			return "", fault.New(fault.Internal, "secret %s starts with whsec_, and the rest is not Base64", w.Secret)
		}
	}
	p, mac := proofOf(w, r.Header), hmac.New(sha256.New, key)
	mac.Write([]byte(p.prefix))
	mac.Write(r.Body)
	sum, matched := mac.Sum(nil), false
	for _, text := range p.signatures {
		given, err := hex.DecodeString(text)
		if err != nil {
			given, _ = base64.StdEncoding.DecodeString(text) // what is neither does not match
		}
		matched = hmac.Equal(given, sum) || matched
	}
	if !matched {
		return "", fault.New(fault.Unauthenticated, "the header %s is missing, or is not the signature of this request", p.header)
	}
	if !p.timed {
		return "", nil
	}
	seconds, err := strconv.ParseUint(p.timestamp, 10, 40)
	if err != nil || now.Sub(time.Unix(int64(seconds), 0)).Abs() > w.Tolerance {
		return "", fault.New(fault.Unauthenticated, "the request's timestamp is not within %s of now, in seconds since 1970", w.Tolerance)
	}
	if p.id != "" {
		return p.id, nil
	}
	return hex.EncodeToString(sum), nil
}
