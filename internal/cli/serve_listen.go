package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"syscall"
)

func listen(ctx context.Context, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, usagef("--listen takes HOST:PORT, such as 127.0.0.1:8080, not %q", address)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("cannot listen on %s: the address is already in use; stop what has the port, or choose another with --listen", address)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, failure.Err)
	}
	return listener, err
}
