// Package outbound holds what all connectors that call out share: the rule for addresses, the
// limits, secrets, and the task headers that turn an answer into a result, an error or a retry.
//
// It is the one place where a secret meets a request. All that comes back, from a
// server or from the network, must pass [Try.Redactor] before anything else reads it.
package outbound

import (
	"cmp"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Config is what the operator decides. The public HTTPConfig converts to it.
type Config struct {
	Allow         []string
	Proxy         *url.URL
	TLS           *tls.Config
	ResponseBytes int
	Concurrency   int
}

// Network is a connector's only way out. It is safe for concurrent use.
type Network struct {
	// Config has its defaults filled in.
	Config
	Limits limits.Limits
	Now    func() time.Time
	// Client keeps to the rule for addresses. It bounds neither a call's time nor a body's size.
	Client *http.Client
	rule   rule
	tokens tokenCache
}

// NewNetwork checks c.
func NewNetwork(c Config, l limits.Limits, now func() time.Time) (*Network, error) {
	r, err := parseRule(c.Allow)
	if err != nil {
		return nil, err
	}
	if c.ResponseBytes < 0 {
		return nil, fault.New(fault.InvalidRequest, "the limit on a response's size is negative")
	}
	c.ResponseBytes, c.Concurrency = min(cmp.Or(c.ResponseBytes, 1<<20), l.PayloadBytes), cmp.Or(c.Concurrency, 100)
	n := &Network{Config: c, Limits: l, Now: now, rule: r}
	n.Client = NewClient(n.NewTransport())
	return n, nil
}

// NewTransport returns a transport like that of Client, for a connector to adjust.
func (n *Network) NewTransport() *http.Transport { return newTransport(n.rule, n.Proxy, n.TLS) }

// Dial connects to an address that the rule allows, for protocols other than HTTP. It uses no proxy.
func (n *Network) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	return n.rule.dial(ctx, network, address)
}

// Connector does the jobs of some types.
type Connector struct {
	Types []string
	// Do makes one try, within [Network.Run]. Its context is that of a Go handler.
	Do func(context.Context, *Try) (Outcome, error)
	// Close, if set, is called once the last try has ended.
	Close func()
}

// Starter is embedded in the public engine, and adds no method that users could call. So a
// connector can live in a package of its own, which only the programs that import it link.
type Starter[Worker any] func(Config, func(*Network) Connector) (Worker, error)

func (s Starter[Worker]) starter() Starter[Worker] { return s } //nolint:unused // Start calls it through an interface

// Start has an engine do a connector's jobs, for all tenants.
func Start[Worker any](engine interface{ starter() Starter[Worker] }, c Config, connector func(*Network) Connector) (Worker, error) {
	return engine.starter()(c, connector)
}
