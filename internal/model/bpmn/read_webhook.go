package bpmn

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// The ways in which a webhook's requests are signed.
const (
	SignedHMAC     = "hmac"
	SignedStandard = "standard"
	SignedStripe   = "stripe"
	Unsigned       = "none"
)

// Webhook lets HTTP requests start a process, or publish its element's message.
type Webhook struct {
	// Signature is one of the constants above. Secret is a name, unless it is Unsigned.
	Signature, Secret string
	// SignatureHeader and TimestampHeader belong to SignedHMAC. The second may be empty.
	SignatureHeader, TimestampHeader string
	// Tolerance is how far a signed time may be from now.
	Tolerance time.Duration
	// Response sees the instance's variables, and the others see the variable request.
	Condition, ID, Variables, Key, Response *Expr
	// Message is the name of the message, and empty for a none start event.
	Message    string
	TimeToLive time.Duration
	// Wait is how long the answer waits for the instance's end.
	Wait time.Duration
}

const (
	maxWebhookWait = 5 * time.Minute
	// A request is valid for twice the tolerance, and its id must be remembered for longer.
	maxWebhookTolerance = 12 * time.Hour
)

// webhookProperties hands out each property once, so that what is left over had no effect.
type webhookProperties struct {
	elementReader
	left map[string]string
}

func (p webhookProperties) take(name string) string {
	text := p.left["webhook."+name]
	delete(p.left, "webhook."+name)
	return strings.TrimSpace(text)
}

func (p webhookProperties) expression(name string) *Expr {
	return p.formula("webhook."+name, p.take(name))
}

func (p webhookProperties) duration(name, absent string) time.Duration {
	text := cmp.Or(p.take(name), absent)
	d, err := schedule.ParseDuration(text)
	if err != nil || d < 0 {
		p.problem(codeInvalidValue, "webhook.%s is %.80q; use a duration such as PT30S", name, text)
	}
	return d
}

// readWebhook reads the properties that start with "webhook.". Any of them opts in.
func (s elementReader) readWebhook(e *Element) {
	p := webhookProperties{s, maps.Clone(e.Properties)}
	maps.DeleteFunc(p.left, func(name, _ string) bool { return !strings.HasPrefix(name, "webhook.") })
	if len(p.left) == 0 {
		return
	}
	starts := e.Kind == KindStartEvent && e.Parent.Parent == nil
	receives := e.Event != nil && e.Event.Type == EventMessage && !e.Kind.IsThrow() && e.Kind != KindSendTask
	if !receives && (!starts || e.Event != nil) {
		s.problem(codeInvalidValue, "only a process's none start event, or an element that catches a message, can have a webhook; move its properties to one")
		return
	}
	w := &Webhook{ID: p.expression("id"), Variables: p.expression("variables"), Response: p.expression("response"), Wait: p.duration("wait", "PT0S")}
	w.Condition = p.expression("condition")
	if w.Wait > maxWebhookWait {
		s.problem(codeInvalidValue, "webhook.wait is too long; use PT5M at most")
	}
	if w.Response != nil && w.Wait == 0 {
		s.problem(codeMissingValue, "webhook.response is sent when the instance has completed; add webhook.wait")
	}
	p.readSignature(w)
	if receives {
		p.readMessage(w, e.Event, starts || e.Instantiate)
	}
	for _, name := range slices.Sorted(maps.Keys(p.left)) {
		s.problem(codeInvalidValue, "the property %s is unknown, or has no effect on this webhook; check its spelling, or remove it", name)
	}
	e.Webhook = w
}

func (p webhookProperties) readSignature(w *Webhook) {
	w.Signature = cmp.Or(p.take("signature"), SignedHMAC)
	switch w.Signature {
	case Unsigned:
		return
	case SignedHMAC:
		w.SignatureHeader, w.TimestampHeader = cmp.Or(p.take("signatureHeader"), "X-Signature-256"), p.take("timestampHeader")
	case SignedStandard, SignedStripe:
	default:
		p.problem(codeInvalidValue, "webhook.signature is %.80q; use hmac, standard, stripe or none", w.Signature)
	}
	if w.Signature != SignedHMAC || w.TimestampHeader != "" {
		w.Tolerance = p.duration("tolerance", "PT5M")
	}
	if w.Tolerance > maxWebhookTolerance {
		p.problem(codeInvalidValue, "webhook.tolerance is too long to stop a replay; use PT12H at most")
	}
	var ok bool
	w.Secret, ok = secretName(p.take("secret"))
	if !ok {
		p.problem(codeMissingValue, "webhook.secret must be a reference such as {{secrets.NAME}}; to let anyone call the webhook, set webhook.signature to none")
	}
}

func (p webhookProperties) readMessage(w *Webhook, event *Event, starts bool) {
	name, isLiteral := event.Name.Literal()
	if !isLiteral && event.Name != nil {
		p.problem(codeInvalidValue, "a webhook sees no instance's variables; give its message a name that is not FEEL")
	}
	w.Message, w.Key = name, p.expression("key")
	if w.Key == nil && event.Key != nil && !starts {
		p.problem(codeMissingValue, "its message has a correlation key; say where a request has it in webhook.key, such as =request.body.orderId")
	}
	// A callback may overtake the step that opens its wait.
	absent := "PT1H"
	if starts && w.Key == nil {
		absent = "PT0S"
	}
	w.TimeToLive = p.duration("ttl", absent)
}
