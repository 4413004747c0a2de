// Package email sends the mail that a task describes in its input mappings.
package email

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/sync/semaphore"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// The job types.
const (
	Type        = bpmn.JobEmail
	CamundaType = bpmn.JobCamundaEmail
)

// camundaInputs holds where Camunda's connector has each input of Type.
var camundaInputs = map[string]string{
	"smtp.host": "data.smtpConfig.smtpHost", "smtp.port": "data.smtpConfig.smtpPort", "smtp.security": "data.smtpConfig.smtpCryptographicProtocol",
	"smtp.username": "authentication.username", "smtp.password": "authentication.password",
	"from": "data.smtpAction.from", "to": "data.smtpAction.to", "cc": "data.smtpAction.cc", "bcc": "data.smtpAction.bcc",
	"subject": "data.smtpAction.subject", "text": "data.smtpAction.body", "html": "data.smtpAction.htmlBody",
	"headers": "data.smtpAction.headers", "attachments": "data.smtpAction.attachments",
}

// New returns the connector.
func New(*outbound.Network) outbound.Connector {
	// The mail library holds an attachment in memory while it sends it.
	memory := semaphore.NewWeighted(2 * maxAttachmentBytes)
	return outbound.Connector{
		Types: []string{Type, CamundaType},
		Do: func(ctx context.Context, try *outbound.Try) (outbound.Outcome, error) {
			return (&sending{Try: try, memory: memory}).do(ctx)
		},
	}
}

// sending is the state of one try.
type sending struct {
	*outbound.Try
	memory *semaphore.Weighted
	inputs *feel.Context
}

func (s *sending) do(ctx context.Context) (outbound.Outcome, error) {
	rules, err := s.ReadRules()
	if err != nil {
		return outbound.Outcome{}, err
	}
	// A secret goes to the server, and one in the mail goes to its recipients.
	s.inputs, err = s.Inputs(ctx, "smtp", "to", "cc", "bcc", "authentication", "data")
	if err != nil {
		return outbound.Outcome{}, err
	}
	if protocol := outbound.Field(s.inputs, "protocol"); s.Type == CamundaType && protocol != "" && protocol != "smtp" {
		return outbound.Outcome{}, outbound.Invalid("its protocol is %.20q, and Mortise only sends mail, by smtp; to read a mailbox, give the task a type that a worker of yours does", protocol)
	}
	if host := s.text("smtp.host"); host != "" {
		s.Target = "mail by " + s.Unmark(host)
	}
	if s.inputs, err = s.Reveal(ctx, s.inputs); err != nil {
		return outbound.Outcome{}, err
	}
	response, err := s.send(ctx)
	return rules.Outcome(ctx, s.Try, response, err)
}

func (s *sending) send(ctx context.Context) (*feel.Context, error) {
	server, err := s.server()
	if err != nil {
		return nil, err
	}
	message, size, err := s.message(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.memory.Acquire(ctx, size); err != nil {
		return nil, fmt.Errorf("waiting for other mail with attachments: %w", err)
	}
	defer s.memory.Release(size)
	if err := s.deliver(ctx, server, message); err != nil {
		return nil, err
	}
	response := feel.NewContext()
	response.Set("subject", s.Redactor.Text(s.text("subject")))
	response.Set("sent", true)
	response.Set("messageId", s.Redactor.Text(message.GetMessageID()))
	return response, nil
}

// name returns what this task's type calls an input of Type.
func (s *sending) name(input string) string {
	if other, ok := camundaInputs[input]; ok && s.Type == CamundaType {
		return other
	}
	return input
}

func (s *sending) value(input string) feel.Value { return outbound.At(s.inputs, s.name(input)) }

func (s *sending) text(input string) string { return strings.TrimSpace(outbound.Text(s.value(input))) }

func (s *sending) missing(input string) error {
	return outbound.Invalid("the input %s is missing or null; give it in an input mapping of this element", s.name(input))
}
