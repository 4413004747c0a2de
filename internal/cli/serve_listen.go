package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"

	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
)

// listeners are the server's ports. Without --grpc-listen, grpc is nil.
type listeners struct{ all, grpc net.Listener }

// listen opens the ports, once it has checked that the server may answer on them. Close
// the result after an error too.
func (s *serving) listen(ctx context.Context, url string) (on listeners, err error) {
	open := func(flag, address string) (net.Listener, error) {
		if err := s.access.checkAddress(ctx, address, url, s.logger); err != nil {
			return nil, err
		}
		return listen(ctx, flag, address)
	}
	on.all, err = open("--listen", s.address)
	if err == nil && s.grpcAddress != "" {
		on.grpc, err = open("--grpc-listen", s.grpcAddress)
	}
	return on, err
}

func (on listeners) close() {
	for _, listener := range []net.Listener{on.all, on.grpc} {
		if listener != nil {
			_ = listener.Close() // the server has closed it, if it got that far
		}
	}
}

// onlyGRPC keeps the API and Studio off a port that was opened for gRPC.
func onlyGRPC(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !camundagrpc.IsCall(r.URL.Path) {
			http.Error(w, "this port serves only gRPC", http.StatusNotFound)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, usagef("%s takes HOST:PORT, such as 127.0.0.1:8080, not %q", flag, address)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("cannot listen on %s: the address is already in use; stop what has the port, or choose another with %s", address, flag)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, failure.Err)
	}
	return listener, err
}
