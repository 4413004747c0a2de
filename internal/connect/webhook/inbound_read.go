package webhook

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// Inbound is a webhook that an element describes with Camunda's "inbound." properties. A fault in
// those closes the webhook, and does not keep the model from running: its message can be published.
type Inbound struct {
	ID string
	// Method is empty if any will do.
	Method string
	// Message is the name of the message, and empty for a none start event.
	Message string
	// Fault says why it can take no request, or is empty.
	Fault string

	// hmac is nil unless requests are signed.
	hmac *inboundHMAC
	// auth is NONE, BASIC, APIKEY or JWT. Its texts may hold references to secrets.
	auth                          string
	username, password, apiKey    string
	keysURL, issuer, audience     string
	apiKeyLocator, rolesOf        *expression
	roles                         []string
	verification, condition       *expression
	key, id, result, response     *expression
	resultVariable                string
	consumeUnmatched, synchronous bool
	// wholeRequest is set for the oldest template without a mapping, which keeps the request.
	wholeRequest bool
	// timeToLive is as the model says. Without one, keepUnmatched holds.
	timeToLive, keepUnmatched time.Duration
}

// expression is a property that is FEEL.
type expression struct {
	property string
	*feel.Expr
}

// Authentication names the checks that a request must pass, or is "none".
func (w *Inbound) Authentication() string {
	var checks []string
	if w.hmac != nil {
		checks = append(checks, "hmac")
	}
	if w.auth != "NONE" {
		checks = append(checks, strings.ToLower(w.auth))
	}
	return cmp.Or(strings.Join(checks, "+"), bpmn.Unsigned)
}

// Secret returns the name of the first secret that it needs, or "".
func (w *Inbound) Secret() (name string) {
	texts := w.password + w.apiKey + w.username
	if w.hmac != nil {
		texts = w.hmac.secret + texts
	}
	bpmn.ReplaceSecretReferences(texts, func(found string) string {
		name = cmp.Or(name, found)
		return ""
	})
	return name
}

var (
	inboundID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)
	// knownProperty matches those of a webhook's own properties that are read, or that say nothing.
	knownProperty = regexp.MustCompile(`^inbound\.(type|subtype|context|method|activationCondition|variableMapping|(verification|response|responseBody)Expression|` +
		`shouldValidateHmac|hmac(Secret|Header|Algorithm|Scopes|TimestampHeader|TimestampTolerance)|` +
		`auth\.(type|username|password|apiKey|apiKeyLocator|jwt\.(jwkUrl|issuer|audience|permissionsExpression|requiredPermissions)))$`)
	// possibleCheck matches the names that, unless they are known, might be a check that their author counts on.
	possibleCheck = regexp.MustCompile(`(?i)^\s*inbound\.|hmac|jwt|(^|[._])auth(entication|orization)?([._]|type|$)`)
	// almostReference matches a misspelt reference to a secret, and Camunda's older form without braces.
	almostReference = regexp.MustCompile(`(?i)\{\{|\bsecrets?\.\w`)
)

// inboundReader keeps the first fault that it meets.
type inboundReader struct {
	*Inbound
	properties map[string]string
	limits     limits.Limits
}

// ReadInbound returns nil for an element without an inbound webhook.
func ReadInbound(e *bpmn.Element, l limits.Limits) *Inbound {
	if e.Properties["inbound.type"] != triggers.InboundWebhook {
		return nil
	}
	r := inboundReader{&Inbound{ID: triggers.InboundID(e)}, e.Properties, l}
	if !inboundID.MatchString(r.ID) || len(r.ID) > l.IdentifierBytes {
		r.fail("inbound.context must be an id of letters, digits, \"-\", \"_\" and \".\"")
	}
	r.Method = strings.TrimPrefix(r.choice("inbound.method", "ANY", "GET", "POST", "PUT", "DELETE"), "ANY")
	r.readElement(e)
	r.readAuthentication()
	r.verification, r.response = r.expression("inbound.verificationExpression"), r.expression("inbound.responseExpression")
	r.condition = cmp.Or(r.expression("activationCondition"), r.expression("inbound.activationCondition"))
	r.result, r.resultVariable = cmp.Or(r.expression("resultExpression"), r.expression("inbound.variableMapping")), r.raw("resultVariable")
	_, oldest := e.Properties["inbound.variableMapping"]
	r.wholeRequest = oldest && r.result == nil && r.resultVariable == ""
	r.consumeUnmatched = r.choice("consumeUnmatchedEvents", "FALSE", "TRUE") == "TRUE"
	r.synchronous = r.choice("synchronousResponse", "FALSE", "TRUE") == "TRUE"
	if r.raw("inbound.responseBodyExpression") != "" {
		r.fail("inbound.responseBodyExpression is no longer supported; use inbound.responseExpression, as in ={body: ...}")
	}
	return r.Inbound
}

func (r inboundReader) fail(format string, args ...any) {
	r.Fault = cmp.Or(r.Fault, fmt.Sprintf(format, args...))
}

func (r inboundReader) raw(name string) string { return strings.TrimSpace(r.properties[name]) }

// value evaluates a setting, which sees no request.
func (r inboundReader) value(name string) feel.Value {
	source, isFEEL := strings.CutPrefix(r.raw(name), "=")
	if !isFEEL || source == "" {
		return source
	}
	var value feel.Value
	e, err := feel.Compile(source, feel.Options{MaxDepth: r.limits.Nesting})
	if err == nil {
		value, err = e.Eval(feel.Env{MaxSteps: 10_000, Rand: func() uint64 { return 0 }})
	}
	if err != nil || value == nil {
		r.fail("%s must be FEEL that gives a value without any variable", name) // the cause might quote a password
	}
	return value
}

func (r inboundReader) text(name string) string {
	switch v := r.value(name).(type) {
	case string:
		return v
	default:
		return string(feel.AppendJSON(nil, v))
	}
}

func (r inboundReader) required(name string) string {
	text := r.text(name)
	if text == "" {
		r.fail("%s is missing", name)
	}
	return text
}

// choice returns the setting in upper case. The first of the choices is the default.
func (r inboundReader) choice(name string, choices ...string) string {
	text := cmp.Or(strings.ToUpper(r.text(name)), choices[0])
	if !slices.Contains(choices, text) {
		r.fail("%s is %.40q; use one of %s", name, text, strings.ToLower(strings.Join(choices, ", ")))
	}
	return text
}

// list takes a FEEL list of texts, or texts with commas between them.
func (r inboundReader) list(name string) (texts []string) {
	items, isList := r.value(name).([]feel.Value)
	if !isList {
		return strings.Fields(strings.ReplaceAll(r.text(name), ",", " "))
	}
	for _, item := range items {
		text, ok := item.(string)
		if !ok {
			r.fail("%s must be a list of texts", name)
		}
		texts = append(texts, text)
	}
	return texts
}

func (r inboundReader) duration(name, absent string) time.Duration {
	d, err := schedule.ParseDuration(cmp.Or(strings.Trim(r.text(name), `"`), absent))
	if err != nil || d < 0 {
		r.fail("%s is not a duration such as PT5M", name)
	}
	return d
}

func (r inboundReader) expression(name string) *expression {
	source := strings.TrimSpace(strings.TrimPrefix(r.raw(name), "="))
	if source == "" {
		return nil
	}
	// Taken as text, the reference itself would pass a comparison with the secret.
	if bpmn.HasSecretReference(source) {
		r.fail("%s refers to a secret, which no expression can read; to check a token, use the authorization APIKEY", name)
	}
	e, err := feel.Compile(source, feel.Options{MaxDepth: r.limits.Nesting})
	if err != nil {
		r.fail("%s is not valid FEEL: %v", name, err)
	}
	return &expression{name, e}
}

func (r inboundReader) readElement(e *bpmn.Element) {
	r.id, r.timeToLive = r.expression("messageIdExpression"), r.duration("messageTtl", "PT0S")
	starts := e.Kind == bpmn.KindStartEvent && e.Parent.Parent == nil
	if starts && e.Event == nil {
		return
	}
	if e.Event == nil || e.Event.Type != bpmn.EventMessage || e.Kind.IsThrow() || e.Kind == bpmn.KindSendTask {
		r.fail("only a process's none start event, or an element that catches a message, can have a webhook")
		return
	}
	var isLiteral bool
	r.Message, isLiteral = e.Event.Name.Literal()
	if !isLiteral {
		r.fail("a webhook sees no instance's variables; give its message a name that is not FEEL")
	}
	starts = starts || e.Instantiate
	if !starts || r.raw("correlationRequired") != "notRequired" {
		r.key = r.expression("correlationKeyExpression")
	}
	if r.key == nil && e.Event.Key != nil && !starts {
		r.fail("its message has a correlation key; say where a request has it in correlationKeyExpression, such as =request.body.orderId")
	}
	if r.raw("messageTtl") == "" && !starts {
		r.keepUnmatched = time.Hour // a callback may overtake the step that opens its wait
	}
}

func (r inboundReader) readAuthentication() {
	for _, name := range slices.Sorted(maps.Keys(r.properties)) {
		if possibleCheck.MatchString(name) && !knownProperty.MatchString(name) && r.raw(name) != "" {
			r.fail("the property %.80s is unknown, and may ask for a check that Mortise would not make; correct its name, or remove it", name)
		}
	}
	r.needsSwitch("inbound.shouldValidateHmac", "inbound.hmacSecret")
	r.needsSwitch("inbound.auth.type", "inbound.auth.password", "inbound.auth.apiKey", "inbound.auth.jwt.jwkUrl")
	if r.choice("inbound.shouldValidateHmac", "DISABLED", "ENABLED") == "ENABLED" {
		r.readHMAC()
	}
	r.auth = r.choice("inbound.auth.type", "NONE", "BASIC", "APIKEY", "JWT")
	switch r.auth {
	case "BASIC":
		r.username, r.password = r.required("inbound.auth.username"), r.credential("inbound.auth.password")
	case "APIKEY":
		r.apiKey = r.credential("inbound.auth.apiKey")
		r.apiKeyLocator = r.expression("inbound.auth.apiKeyLocator")
		if r.apiKeyLocator == nil {
			r.fail("inbound.auth.apiKeyLocator is missing")
		}
	case "JWT":
		// Without the last two, any token that a public provider has given to anyone would pass.
		r.keysURL, r.issuer, r.audience = r.required("inbound.auth.jwt.jwkUrl"), r.required("inbound.auth.jwt.issuer"), r.required("inbound.auth.jwt.audience")
		r.rolesOf, r.roles = r.expression("inbound.auth.jwt.permissionsExpression"), r.list("inbound.auth.jwt.requiredPermissions")
		if r.rolesOf == nil && len(r.roles) > 0 {
			r.fail("inbound.auth.jwt.permissionsExpression is missing")
		}
	}
}

// needsSwitch refuses credentials without the property that says whether they are checked.
func (r inboundReader) needsSwitch(name string, credentials ...string) {
	for _, credential := range credentials {
		if r.raw(credential) != "" && r.text(name) == "" {
			r.fail("%s is missing, so %s would not be checked", name, credential)
		}
	}
}

// credential refuses a text that was meant as a reference, since anyone could guess it.
func (r inboundReader) credential(name string) string {
	text := r.required(name)
	if almostReference.MatchString(bpmn.ReplaceSecretReferences(text, func(string) string { return " " })) {
		r.fail("%s looks like a reference to a secret, and is none; write {{secrets.NAME}}", name)
	}
	return text
}

func (r inboundReader) readHMAC() {
	h := &inboundHMAC{secret: r.credential("inbound.hmacSecret"), header: r.required("inbound.hmacHeader")}
	h.hash = hashes[r.choice("inbound.hmacAlgorithm", "SHA_256", "SHA_1", "SHA_512")]
	scopes := r.list("inbound.hmacScopes")
	if i := slices.Index(scopes, "TIMESTAMP"); i >= 0 {
		scopes = slices.Delete(scopes, i, i+1)
		h.timestampHeader, h.tolerance = r.required("inbound.hmacTimestampHeader"), r.duration("inbound.hmacTimestampTolerance", "PT5M")
	}
	if 2*h.tolerance > keepIDs {
		r.fail("inbound.hmacTimestampTolerance is too long to stop a replay")
	}
	slices.Sort(scopes)
	h.scopes = cmp.Or(strings.Join(scopes, " "), "BODY")
	if !slices.Contains([]string{"BODY", "PARAMETERS URL", "BODY URL", "BODY PARAMETERS URL"}, h.scopes) {
		r.fail("inbound.hmacScopes must be BODY, or URL with BODY, PARAMETERS or both; each may also have TIMESTAMP")
	}
	r.hmac = h
}
