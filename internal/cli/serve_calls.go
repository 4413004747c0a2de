package cli

import (
	"encoding/base64"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/connectors/email"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// calls is what serve's flags say about HTTP tasks and secrets.
type calls struct {
	off     bool
	without []string
	inbound mortise.InboundConfig
	http    mortise.HTTPConfig
	agents  mortise.AgentConfig
	proxy   string
	keyText string
	keyFile string
	keys    [][]byte
}

func callFlags(cmd *cobra.Command) *calls {
	c, flags := &calls{}, cmd.Flags()
	flags.BoolVar(&c.off, "no-http-task", false, "leave the jobs of HTTP tasks, and of all other connectors that call out, to other servers or workers")
	flags.StringSliceVar(&c.without, "no-connector", nil, "do not run the connector with this `NAME`: "+strings.Join(connectorNames(), ", "))
	flags.BoolVar(&c.inbound.Unauthenticated, "inbound-unauthenticated", false, "open the inbound webhooks that ask for no authentication")
	flags.StringSliceVar(&c.http.Allow, "http-allow", nil, "let HTTP tasks and other connectors call this private `NETWORK`, address or host, with or without a port")
	flags.StringVar(&c.proxy, "http-proxy", "", "send the calls of HTTP tasks through the proxy at this `URL`")
	countFlag(cmd, &c.http.ResponseBytes, "http-response-bytes", 1<<20, "the most that an HTTP task reads of a response")
	countFlag(cmd, &c.http.Concurrency, "http-concurrency", 100, "how many HTTP tasks of each job type run at once")
	flags.StringVar(&c.keyText, "secrets-key", "", "encrypt secrets with this `KEY` of 32 bytes in Base64; any more, after commas, only decrypt")
	flags.StringVar(&c.keyFile, "secrets-key-file", "", "read --secrets-key from this `FILE`, a key on each line")
	return c
}

// prepare checks the flags before anything is started. It quotes neither a key
// nor the proxy's URL, which may have a password.
func (c *calls) prepare(cmd *cobra.Command) (err error) {
	c.agents = agentsOf(cmd.Context())
	if _, err := outbound.NewNetwork(outbound.Config(c.http), limits.Limits{}, nil); err != nil {
		return usagef("--http-allow: %v", err)
	}
	for _, name := range c.without {
		if !slices.Contains(connectorNames(), name) {
			return usagef("--no-connector: %q is none of %s", name, strings.Join(connectorNames(), ", "))
		}
	}
	if c.proxy != "" {
		c.http.Proxy, err = url.Parse(c.proxy)
		if err != nil || c.http.Proxy.Host == "" {
			return usagef("--http-proxy is not a URL such as http://proxy:3128")
		}
	}
	text := c.keyText
	if c.keyFile != "" {
		if text != "" {
			return usagef("give --secrets-key or --secrets-key-file, not both")
		}
		data, err := readInput(cmd, c.keyFile)
		if err != nil {
			return err
		}
		text = string(data)
		if strings.TrimSpace(text) == "" {
			return usagef("%s holds no key for secrets", c.keyFile)
		}
	}
	for i, encoded := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		key, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil || len(key) != secret.KeyBytes {
			return usagef("key %d for secrets is not 32 bytes in Base64; make one with: openssl rand -base64 32", i+1)
		}
		c.keys = append(c.keys, key)
	}
	return nil
}

// outboundConnectors holds how to start each, by its name for --no-connector.
var outboundConnectors = map[string]func(*mortise.Engine, mortise.HTTPConfig) (*mortise.Worker, error){
	"email": email.Handle,
	"http":  (*mortise.Engine).HandleHTTP,
}

func connectorNames() []string {
	return append(slices.Sorted(maps.Keys(outboundConnectors)), "agent", "mcp-client", "inbound")
}

// runs reports whether a connector that calls out is to be started.
func (c *calls) runs(name string) bool { return !c.off && !slices.Contains(c.without, name) }

func (c *calls) start(engine *mortise.Engine) error {
	for name, handle := range outboundConnectors {
		if !c.runs(name) {
			continue
		}
		if _, err := handle(engine, c.http); err != nil { // the engine's drain stops it
			return err
		}
	}
	if err := c.startAgents(engine); err != nil {
		return err
	}
	if slices.Contains(c.without, "inbound") {
		return nil
	}
	c.inbound.HTTP = c.http
	return engine.HandleInbound(c.inbound)
}
