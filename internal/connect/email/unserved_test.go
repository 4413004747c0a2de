package email_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestEachConnectorThatNothingServesIsNamed(t *testing.T) {
	p := open(t, "none")
	model := mortise.Document{Name: "p.bpmn", Data: bp.Line("p",
		bp.Job("mail", "io.camunda:email:1"), bp.Job("call", "mortise:http"), bp.Job("post", "io.camunda:slack:1"), bp.Job("get", "mortise:resource.get"), bp.Service("own"),
		bp.Job("read", "io.camunda:email:1", bp.XML(`<zeebe:ioMapping><zeebe:input target="protocol" source="imap"/></zeebe:ioMapping>`)),
		bp.Catch("consume", bp.Properties("inbound.type", "io.camunda:connector-kafka-inbound:1"), bp.Message("m", "id")),
	)}
	unserved := func(warnings []mortise.Problem) (elements []string) {
		for _, w := range warnings {
			Equal(t, w.Code, "connector-unserved")
			elements = append(elements, w.Element)
		}
		return elements
	}
	Equal(t, unserved(Must(mortise.Check(model, mortise.Limits{}))(t).Warnings), []string{"post", "read", "consume"})
	// This engine sends mail, and makes no HTTP call.
	deployed := Must(p.Deploy(t.Context(), model))(t).Warnings
	Equal(t, unserved(deployed), []string{"call", "post", "read", "consume"})
	Equal(t, deployed[1].Message, "nothing here serves the connector io.camunda:slack:1, so an instance waits at this element until a worker takes its job")

	Must(p.As("other").ActivateJobs(t.Context(), mortise.JobRequest{Type: "mortise:http"}))(t)
	Must(p.ActivateJobs(t.Context(), mortise.JobRequest{Type: "io.camunda:slack:1"}))(t)
	Equal(t, unserved(Must(p.Check(t.Context(), model))(t).Warnings), []string{"call", "read", "consume"})
}
