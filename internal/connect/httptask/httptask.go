// Package httptask makes the HTTP call that a service task describes in its input mappings.
package httptask

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// The job types.
const (
	Type        = bpmn.JobHTTP
	CamundaType = bpmn.JobCamundaHTTP
)

// caller does jobs. It is safe for concurrent use.
type caller struct {
	// camundaClient makes the calls of CamundaType.
	camundaClient *http.Client
}

// New returns the connector.
func New(n *outbound.Network) outbound.Connector {
	recording := n.NewTransport()
	recordSpelling(recording)
	c := &caller{camundaClient: outbound.NewClient(recording)}
	return outbound.Connector{
		Types: []string{Type, CamundaType},
		Do: func(ctx context.Context, try *outbound.Try) (outbound.Outcome, error) {
			return (&call{caller: c, Try: try}).do(ctx)
		},
		Close: c.camundaClient.CloseIdleConnections,
	}
}

// call is the state of one try.
type call struct {
	*caller
	*outbound.Try
	// answer is set for CamundaType.
	answer *recording
}

func (c *call) do(ctx context.Context) (outbound.Outcome, error) {
	rules, err := c.ReadRules()
	if err != nil {
		return outbound.Outcome{}, err
	}
	marked, err := c.Inputs(ctx, "url", "authentication")
	if err != nil {
		return outbound.Outcome{}, err
	}
	inputs, err := c.Reveal(ctx, marked)
	if err != nil {
		return outbound.Outcome{}, err
	}
	if shown := outbound.ShownURL(outbound.Field(marked, "url")); shown != "" {
		c.Target = c.Unmark(methodOf(marked) + " " + shown)
	}
	response, err := c.exchange(ctx, inputs)
	return rules.Outcome(ctx, c.Try, response, err)
}

// exchange returns the response, which a failure may have too.
func (c *call) exchange(ctx context.Context, inputs *feel.Context) (*feel.Context, error) {
	timeout, err := timeoutOf(inputs)
	for _, flag := range []string{"followRedirects", "ignoreNullValues", "skipEncoding", "storeResponse"} {
		err = cmp.Or(err, outbound.CheckChoice(inputs, flag, "true", "false"))
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	req, err := c.request(ctx, inputs)
	if err != nil {
		return nil, err
	}
	if err := c.Authenticate(req, inputs); err != nil {
		return nil, err
	}
	client := *c.Client
	if c.Type == CamundaType {
		respell(req.Header, inputs)
		client, req = *c.camundaClient, c.recorded(req)
	}
	if outbound.Field(inputs, "followRedirects") == "false" {
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	res, err := client.Do(req)
	if err != nil {
		return nil, outbound.ConnectionFailure(err, !strings.Contains(c.Target, "//"+req.URL.Host))
	}
	defer res.Body.Close()
	if outbound.Field(inputs, "storeResponse") == "true" && res.StatusCode/100 == 2 {
		return c.store(ctx, res, inputs)
	}
	return c.read(res, inputs)
}
