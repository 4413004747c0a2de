package webhook

import (
	"crypto/hmac"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"hash"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

var (
	hashes = map[string]func() hash.Hash{"SHA_1": sha1.New, "SHA_256": sha256.New, "SHA_512": sha512.New}
	// algorithmTag is what GitHub and others write before a signature.
	algorithmTag = regexp.MustCompile(`^sha\d+=`)
)

// inboundHMAC says how requests to an inbound webhook are signed.
type inboundHMAC struct {
	secret, header string
	hash           func() hash.Hash
	// scopes are sorted, and without TIMESTAMP, which timestampHeader stands for.
	scopes          string
	timestampHeader string
	tolerance       time.Duration
}

// verify returns what identifies a replay of the request, which is empty if no time is signed.
func (h *inboundHMAC) verify(key string, r InboundRequest, now time.Time, nesting int) (id string, _ error) {
	mac := hmac.New(h.hash, []byte(key))
	timestamp := r.Header.Get(h.timestampHeader)
	if h.timestampHeader != "" {
		mac.Write([]byte(timestamp + ":"))
	}
	data, signable := h.signed(r, nesting)
	mac.Write(data)
	sum := mac.Sum(nil)
	if !signable || !isSignature(algorithmTag.ReplaceAllString(r.Header.Get(h.header), ""), sum) {
		return "", fault.New(fault.Unauthenticated, "the header %s is missing, or is not the signature of this request", h.header)
	}
	if h.timestampHeader == "" {
		return "", nil
	}
	// Two requests of one second that differ only in what is not signed are still two.
	if h.scopes != "BODY" || len(r.Body) == 0 {
		sum = fmt.Appendf(sum, "%x %s", sha256.Sum256(r.Body), r.URL.RawQuery)
	}
	return string(sum), checkTime(timestamp, now, h.tolerance)
}

// signed returns the data that the signature covers.
func (h *inboundHMAC) signed(r InboundRequest, nesting int) (_ []byte, signable bool) {
	address := r.URL.Scheme + "://" + r.URL.Host + r.URL.EscapedPath()
	switch {
	case h.scopes == "BODY":
		return r.Body, true
	case h.scopes == "PARAMETERS URL" || h.scopes == "BODY PARAMETERS URL" && r.Method == http.MethodGet:
		return []byte(address + signedQuery(r.URL.RawQuery)), true
	}
	texts := map[string]string{}
	if r.Header.Get("Content-Type") == "application/x-www-form-urlencoded" {
		form, err := url.ParseQuery(string(r.Body))
		for name, values := range form {
			texts[name] = strings.Join(values, "")
		}
		return sortedPairs(address, texts), err == nil
	}
	body, err := feel.FromJSON(r.Body, nesting)
	members, isObject := body.(*feel.Context)
	if err != nil || !isObject {
		return feel.AppendJSON([]byte(address), body), err == nil
	}
	for name, value := range members.All() {
		texts[name], signable = value.(string)
		if !signable {
			break
		}
	}
	return sortedPairs(address, texts), signable
}

func sortedPairs(address string, texts map[string]string) []byte {
	data := []byte(address)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		data = append(append(data, name...), texts[name]...)
	}
	return data
}

// signedQuery has the first value of each parameter, in the request's order, encoded as in a form.
func signedQuery(query string) string {
	var pairs []string
	seen := map[string]bool{}
	for pair := range strings.SplitSeq(query, "&") {
		one, _ := url.ParseQuery(pair) // what cannot be read is not among the request's params either
		for name := range one {
			if !seen[name] {
				seen[name], pairs = true, append(pairs, one.Encode())
			}
		}
	}
	if len(pairs) == 0 {
		return ""
	}
	return "?" + strings.Join(pairs, "&")
}
