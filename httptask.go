package mortise

import (
	"crypto/tls"
	"net/url"

	"github.com/mortise-engine/mortise/internal/connect/httptask"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
)

// HTTPConfig says what HTTP tasks and the other connectors may do. The zero value lets
// them call public addresses only.
type HTTPConfig struct {
	// Allow lists what else they may call, for every tenant: networks such as
	// "10.0.0.0/8", and addresses or host names, each with or without a port.
	Allow []string
	// Proxy, if set, gets every call. The environment's proxy variables are never
	// read. A proxy resolves names by itself, so give it rules of its own too.
	Proxy *url.URL
	// TLS may add authorities and client certificates.
	TLS *tls.Config
	// ResponseBytes bounds a response's body. The default is 1 MiB, and the most
	// is the engine's PayloadBytes. A response that is stored as a document may
	// have [MaxDocumentBytes].
	ResponseBytes int
	// Concurrency is how many calls of each job type run at once. The default is 100.
	Concurrency int
}

// HandleHTTP has the engine do the jobs of the types mortise:http and
// io.camunda:http-json:1, for all tenants. Without it, an engine calls no server.
func (e *Engine) HandleHTTP(c HTTPConfig) (*Worker, error) {
	return e.startConnector(outbound.Config(c), httptask.New)
}
