package server

import (
	"cmp"
	"net/http"
	"time"
)

// EnableHTTP2 has s speak HTTP/2 beside HTTP/1, also without TLS, which Camunda's gRPC clients
// need. They send no path of their own, so the handler of [New] must be at the root.
func EnableHTTP2(s *http.Server) {
	s.Protocols = new(http.Protocols)
	s.Protocols.SetHTTP1(true)
	s.Protocols.SetHTTP2(true)
	s.Protocols.SetUnencryptedHTTP2(true)
	s.HTTP2 = cmp.Or(s.HTTP2, new(http.HTTP2Config))
	// A client has one connection for all its calls. With room for each class of requests,
	// those that wait cannot shut out the job results that they wait for.
	s.HTTP2.MaxConcurrentStreams = cmp.Or(s.HTTP2.MaxConcurrentStreams, int(classes)*DefaultMaxRequests)
	// Or a stream would go on leasing jobs to a worker whose machine has gone.
	s.HTTP2.SendPingTimeout = cmp.Or(s.HTTP2.SendPingTimeout, 30*time.Second)
}
