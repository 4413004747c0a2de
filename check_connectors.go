package mortise

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/connect/agent"
	"github.com/mortise-engine/mortise/internal/connect/tool"
	"github.com/mortise-engine/mortise/internal/connect/webhook"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/resource"
)

// connectorType matches the job types for which a model's author expects to write no worker.
var connectorType = regexp.MustCompile(`^(mortise:|io\.camunda[.:])`)

// connectorCheck finds the connectors for which an instance would wait in vain.
type connectorCheck struct {
	serves  func(jobType string) bool
	inbound *webhook.InboundPolicy
	limits  limits.Limits
}

// defaultConnectors is the check for mortise serve without flags.
func defaultConnectors(l limits.Limits) connectorCheck {
	builtin := new(resource.Service).Tasks()
	serves := func(jobType string) bool { return bpmn.IsConnectorJob(jobType) || builtin[jobType] != nil }
	return connectorCheck{serves, &webhook.InboundPolicy{}, l}
}

// connectors is the check for what runs now, on any node.
func (t *Tenant) connectors(ctx context.Context) connectorCheck {
	served := sync.OnceValues(func() (map[string]bool, error) { return t.engine.core.Dispatcher.Served(ctx, t.runner(), t.name) })
	serves := func(jobType string) bool {
		types, err := served()
		return types[jobType] || err != nil // a warning is no reason to fail
	}
	return connectorCheck{serves, t.engine.inbound.Load(), t.engine.settings.Limits}
}

func (c connectorCheck) ofDocument(d *bpmn.Document) (warnings []Problem) {
	if d != nil {
		for _, process := range d.Processes {
			warnings = append(warnings, c.ofProcess(process, "")...)
		}
	}
	return warnings
}

func (c connectorCheck) ofProcess(process *bpmn.Process, file string) (warnings []Problem) {
	for _, e := range process.Elements {
		warn := func(code, format string, args ...any) {
			warnings = append(warnings, Problem{File: file, Element: e.ID, Line: e.Line, Code: code, Message: fmt.Sprintf(format, args...)})
		}
		switch jobType := jobTypeIn(e); {
		case !connectorType.MatchString(jobType):
		case !c.serves(jobType):
			warn("connector-unserved", "nothing here serves the connector %.200s, so an instance waits at this element until a worker takes its job", jobType)
		case jobType == bpmn.JobCamundaEmail && readsMailbox(e):
			warn("connector-unserved", "Mortise serves the connector %s only for SMTP, so this element raises an incident; give it a type that a worker of yours does", jobType)
		}
		for _, problem := range agent.CheckInputs(jobTypeIn(e), e) {
			warn("connector-input", "this element would raise an incident: %s", problem)
		}
		if _, err := tool.Read(process, e, c.limits); err != nil {
			warn("tool-invalid", "the process is not offered as a tool: %v", err)
		}
		switch inbound := e.Properties["inbound.type"]; inbound {
		case "":
		case triggers.InboundWebhook:
			if reason := c.inbound.Closed(webhook.ReadInbound(e, c.limits)); reason != "" {
				warn("webhook-closed", "its webhook is closed: %s", reason)
			}
		default:
			warn("connector-unserved", "nothing here serves the inbound connector %.200s; start the process or publish the element's message yourself", inbound)
		}
	}
	return warnings
}

// jobTypeIn returns "" for an element without a job, and for a type that is FEEL.
func jobTypeIn(e *bpmn.Element) string {
	if e.Job == nil {
		return ""
	}
	jobType, _ := e.Job.Type.Literal()
	return jobType
}

func readsMailbox(e *bpmn.Element) bool {
	return slices.ContainsFunc(e.Inputs, func(m bpmn.Mapping) bool {
		protocol, isLiteral := m.Source.Literal()
		return m.Target == "protocol" && isLiteral && protocol != "smtp" && protocol != ""
	})
}

// connectorWarnings never fails, since the deployment has been stored.
func (t *Tenant) connectorWarnings(ctx context.Context, deployed []Definition) (warnings []Problem) {
	check := t.connectors(ctx)
	for _, d := range deployed {
		if d.Kind != KindProcess {
			continue
		}
		if model, err := t.definitions().Load(ctx, t.runner().Conn, t.name, int64(d.Key)); err == nil {
			warnings = append(warnings, check.ofProcess(model.Process, d.File)...)
		}
	}
	return warnings
}
