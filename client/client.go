// Package client calls an engine over HTTP. It has the types, the method names
// and the error codes of package mortise, and a [Tenant] is a [mortise.Host], so
// a handler written for the embedded engine runs unchanged as a remote worker.
// What needs the engine's own process is missing, such as a lent transaction or
// UpdateLatest.
//
// A call is sent once. If it fails with an error that has no code, it may or may
// not have taken effect: use [mortise.WithIdempotencyKey] to repeat it safely.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Client calls one server, or a load balancer before several. It is safe for
// concurrent use.
type Client struct {
	base   string
	http   *http.Client
	key    string
	logger *slog.Logger
	tracer trace.Tracer
	// worker is the name under which its handlers ask for jobs.
	worker func() string

	mu sync.Mutex
	// reporters has one for each tenant in which a handler runs.
	reporters map[string]*reporter
}

// Option configures a client.
type Option func(*Client)

// WithAPIKey sends an API key, or another bearer token, with each call.
func WithAPIKey(key string) Option { return func(c *Client) { c.key = key } }

// WithHTTPClient sets the client that sends the requests. A time-out of its own
// must be longer than any wait that a call asks for; a worker asks for 20 seconds.
func WithHTTPClient(h *http.Client) Option { return func(c *Client) { c.http = h } }

// WithLogger sets where workers report trouble. The default is slog.Default().
func WithLogger(logger *slog.Logger) Option { return func(c *Client) { c.logger = logger } }

// New returns a client of the server at address, such as "http://127.0.0.1:8080".
// It does not connect yet.
func New(address string, options ...Option) (*Client, error) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return nil, fault.New(fault.InvalidRequest, "the server's address must be a URL such as http://127.0.0.1:8080")
	}
	c := &Client{base: strings.TrimRight(address, "/"), logger: slog.Default(), worker: sync.OnceValue(workerName), reporters: map[string]*reporter{}}
	for _, option := range options {
		option(c)
	}
	if c.http == nil {
		c.http = defaultHTTPClient()
	}
	return c, nil
}

func defaultHTTPClient() *http.Client {
	transport := http.DefaultTransport
	if standard, ok := transport.(*http.Transport); ok {
		// With the default of two, a busy worker would open a connection for each job.
		own := standard.Clone()
		own.MaxIdleConns, own.MaxIdleConnsPerHost = 256, 256
		transport = own
	}
	// A redirect turns a POST into a GET, whose success would pass for the write's.
	return &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

// Do calls any route, such as one that has no method here. The path starts at the
// server's root, is escaped already, and may have a query.
//
// In is nil for no body, a []byte to send as it is, or a value to send as JSON.
// Out is nil to drop the answer, a *[]byte to get it as it is, or a pointer to
// decode it into. A problem is returned as a [*mortise.Error].
func (c *Client) Do(ctx context.Context, method, path string, in, out any) error {
	_, err := c.send(ctx, method, path, nil, in, out)
	return err
}

// open is [Client.Do] with headers, for an answer that is read as it comes. Unless
// it fails, the caller closes the body.
func (c *Client) open(ctx context.Context, method, path string, header http.Header, in any) (*http.Response, error) {
	body, raw := in.([]byte)
	content, streamed := in.(io.Reader)
	isJSON := !raw && !streamed && in != nil
	if isJSON {
		var err error
		if body, err = operations.Marshal(in); err != nil {
			return nil, err
		}
	}
	if !streamed {
		content = bytes.NewReader(body)
	}
	req, err := http.NewRequestWithContext(ctx, method, c.base+path, content)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "%w", err)
	}
	if isJSON {
		req.Header.Set("Content-Type", operations.JSONType)
	}
	if c.key != "" {
		req.Header.Set("Authorization", "Bearer "+c.key)
	}
	if key := idempotency.KeyOf(ctx); key != "" && method == http.MethodPost {
		req.Header.Set(operations.IdempotencyHeader, key)
	}
	if parent := telemetry.Parent(ctx); parent != "" {
		req.Header.Set(telemetry.Header, parent)
	}
	namePerson(ctx, req.Header)
	maps.Copy(req.Header, header)
	resp, err := c.http.Do(req)
	idempotency.SetRepeated(ctx, err == nil && resp.Header.Get(operations.RepeatedHeader) == "true")
	if err != nil || resp.StatusCode/100 == 2 {
		return resp, err
	}
	defer resp.Body.Close()
	return nil, errorOf(resp)
}

func (c *Client) send(ctx context.Context, method, path string, header http.Header, in, out any) (http.Header, error) {
	resp, err := c.open(ctx, method, path, header, in)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	raw, isRaw := out.(*[]byte)
	switch {
	case err != nil || out == nil:
	case isRaw:
		*raw = data
	default:
		err = mortise.Variables(data).Decode(out)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the answer to %s %s: %w", method, resp.Request.URL.Redacted(), err)
	}
	return resp.Header, nil
}

// errorOf gives no code to an answer that is not the engine's: a proxy's 404 does
// not mean that a job is gone.
func errorOf(resp *http.Response) error {
	var p operations.Error
	if err := json.NewDecoder(io.LimitReader(resp.Body, 64<<20)).Decode(&p); err != nil || p.Code == "" {
		return fmt.Errorf("%s %s answered %s, and not as a Mortise server does", resp.Request.Method, resp.Request.URL.Redacted(), resp.Status)
	}
	return faultOf(&p)
}

func faultOf(p *operations.Error) error { return fault.New(p.Code, "%s", p.Detail).With(p.Problems...) }

// Tenant is one tenant's view of a server. Each method is as that of
// [mortise.Tenant].
//
// Give it to [mortise.Handle] for a remote worker. That outlasts a server that is
// down or restarts: it logs the failure and asks again.
type Tenant struct {
	hosting
	journaling
	client *Client
	name   string
}

// Tenant returns a tenant. The empty name means [mortise.DefaultTenant].
func (c *Client) Tenant(name string) *Tenant {
	name = cmp.Or(name, mortise.DefaultTenant)
	t := &Tenant{client: c, name: name}
	t.hosting, t.journaling = t.work, t.journals
	return t
}

// Name returns the tenant's name.
func (t *Tenant) Name() string { return t.name }

// Do is [Client.Do] with a path that starts below the tenant's, such as "/instances".
func (t *Tenant) Do(ctx context.Context, method, path string, in, out any) error {
	return t.client.Do(ctx, method, operations.TenantPath(t.name)+path, in, out)
}
