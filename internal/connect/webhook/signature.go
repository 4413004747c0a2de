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

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// signedHeaders holds the signatures in a request's headers, and what they cover.
type signedHeaders struct {
	// header holds the signatures. There are several while a sender changes its secret.
	header     string
	signatures []string
	// timed says that timestamp is signed. So is id, unless it is empty.
	timed         bool
	timestamp, id string
	// prefix is signed before the body.
	prefix string
}

func readSignedHeaders(w *bpmn.Webhook, h http.Header) (p signedHeaders) {
	switch w.Signature {
	case bpmn.SignedStandard:
		family := "Webhook-"
		if h.Get("Webhook-Signature") == "" && h.Get("Svix-Signature") != "" {
			family = "Svix-"
		}
		p = signedHeaders{header: family + "Signature", timed: true, timestamp: h.Get(family + "Timestamp"), id: h.Get(family + "Id")}
		p.signatures, p.prefix = tagged(strings.Fields(h.Get(p.header)), "v1,"), p.id+"."
	case bpmn.SignedStripe:
		p = signedHeaders{header: "Stripe-Signature", timed: true}
		parts := strings.Split(h.Get(p.header), ",")
		p.signatures, p.timestamp = tagged(parts, "v1="), strings.Join(tagged(parts, "t="), " ")
	default:
		p = signedHeaders{header: w.SignatureHeader, timed: w.TimestampHeader != "", timestamp: h.Get(w.TimestampHeader)}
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

// keysOf returns the keys that a secret may stand for. Standard Webhooks writes one
// in Base64, with or without whsec_, and some senders sign with the text itself.
func keysOf(w *bpmn.Webhook, secret string) ([][]byte, error) {
	keys := [][]byte{[]byte(secret)}
	if w.Signature != bpmn.SignedStandard {
		return keys, nil
	}
	encoded, prefixed := strings.CutPrefix(secret, "whsec_")
	decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=\r\n"))
	switch {
	case err == nil && len(decoded) > 0:
		return append(keys, decoded), nil
	case prefixed:
		return nil, fault.New(fault.Internal, "secret %s starts with whsec_, and the rest is not Base64", w.Secret)
	}
	return keys, nil
}

// match returns the signature that holds for one of the keys, or nil.
func (p signedHeaders) match(keys [][]byte, body []byte) []byte {
	for _, key := range keys {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(p.prefix))
		mac.Write(body)
		sum := mac.Sum(nil)
		for _, text := range p.signatures {
			if isSignature(text, sum) {
				return sum
			}
		}
	}
	return nil
}

// isSignature reports whether text is sum, in hex or Base64.
func isSignature(text string, sum []byte) bool {
	given, err := hex.DecodeString(text)
	if err != nil {
		given, _ = base64.StdEncoding.DecodeString(text) // a signature that cannot be decoded does not match
	}
	return hmac.Equal(given, sum)
}

func checkTime(timestamp string, now time.Time, tolerance time.Duration) error {
	seconds, err := strconv.ParseUint(timestamp, 10, 40)
	if err != nil || now.Sub(time.Unix(int64(seconds), 0)).Abs() > tolerance {
		return fault.New(fault.Unauthenticated, "the request's timestamp is not within %s of now, in seconds since 1970", tolerance)
	}
	return nil
}

// verify checks a request's signature and its time. It returns what identifies a
// replay of the request, which is empty if no time is signed.
func verify(w *bpmn.Webhook, secret string, r Request, now time.Time) (id string, err error) {
	keys, err := keysOf(w, secret)
	if err != nil {
		return "", err
	}
	p := readSignedHeaders(w, r.Header)
	sum := p.match(keys, r.Body)
	if sum == nil {
		return "", fault.New(fault.Unauthenticated, "the header %s is missing, or is not the signature of this request", p.header)
	}
	if !p.timed {
		return "", nil
	}
	if err := checkTime(p.timestamp, now, w.Tolerance); err != nil {
		return "", err
	}
	if p.id != "" {
		return p.id, nil
	}
	return hex.EncodeToString(sum), nil
}
