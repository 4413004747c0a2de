package webhook

import (
	"cmp"
	"net/http"
	"regexp"
	"strconv"

	"golang.org/x/net/http/httpguts"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Answer is the HTTP response of an inbound webhook.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

// serverHeader matches those that frame a response, or that speak for the whole origin, which Studio and all tenants share.
var serverHeader = regexp.MustCompile(`(?i)^(connection|content-length|transfer-encoding|trailer|upgrade|set-cookie2?|clear-site-data|alt-svc|nel|report-to|` +
	`strict-transport-security|service-worker-allowed|content-security-policy|x-content-type-options|x-accel-.*|x-sendfile)$`)

func newAnswer(status int, contentType string, body []byte) Answer {
	// A page that a model makes must not run as a page of this origin, with a visitor's session.
	return Answer{status, http.Header{"Content-Type": {contentType}, "Content-Security-Policy": {"sandbox"}, "X-Content-Type-Options": {"nosniff"}}, body}
}

func jsonAnswer(status int, body feel.Value) Answer {
	return newAnswer(status, "application/json", feel.AppendJSON(nil, body))
}

func message(status int, text string) Answer {
	return jsonAnswer(status, feel.WithMember(nil, []string{"message"}, text))
}

// answerOf reads {statusCode, headers, body}, which e has given.
func answerOf(e *expression, v feel.Value) (Answer, error) {
	given, ok := v.(*feel.Context)
	status, err := strconv.Atoi(cmp.Or(outbound.Field(given, "statusCode"), "200"))
	headers, badHeaders := outbound.ContextOf(given, "headers")
	if !ok || err != nil || status < 200 || status > 599 || badHeaders != nil {
		return Answer{}, fault.New(fault.InvalidRequest, "%s must give a context with a body, a context of headers, or a statusCode from 200 to 599", e.property)
	}
	answer := newAnswer(status, "text/plain; charset=utf-8", nil)
	switch body := outbound.Member(given, "body").(type) {
	case nil:
	case string:
		answer.Body = []byte(body)
	default:
		answer = jsonAnswer(status, body)
	}
	for name, value := range headers.All() {
		text := outbound.Text(value)
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(text) || serverHeader.MatchString(name) {
			return Answer{}, fault.New(fault.InvalidRequest, "%s gives the header %.80q, which is not valid, or is the server's to set", e.property, name)
		}
		if value != nil {
			answer.Header.Set(name, text)
		}
	}
	return answer, nil
}
