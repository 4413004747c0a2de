package server

import (
	"cmp"
	"crypto/tls"
	"net"
	"net/http"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// DefaultMaxIdleConnections is the bound that [LimitConnections] takes for zero.
const DefaultMaxIdleConnections = 4096

// maxHeaderBytes bounds what an idle connection may hold of a request that never ends.
const maxHeaderBytes = 64 << 10

// LimitConnections has s keep at most so many connections that have no request in progress,
// and close the one that has been idle longest when there are more. Those that have yet to
// send all of a request's headers count too. Unless s.MaxHeaderBytes is set, it becomes 64 KiB.
func LimitConnections(s *http.Server, maxIdle int) {
	maxIdle = cmp.Or(max(maxIdle, 0), DefaultMaxIdleConnections)
	s.MaxHeaderBytes = cmp.Or(s.MaxHeaderBytes, maxHeaderBytes)
	var mu sync.Mutex
	idle, _ := simplelru.NewLRU[net.Conn, struct{}](maxIdle, nil) // it fails only for a size below 1
	note := func(conn net.Conn, state http.ConnState) (surplus net.Conn) {
		mu.Lock()
		defer mu.Unlock()
		idle.Remove(conn)
		if state == http.StateNew || state == http.StateIdle {
			if idle.Len() == maxIdle {
				surplus, _, _ = idle.RemoveOldest()
			}
			idle.Add(conn, struct{}{})
		}
		return surplus
	}
	earlier := s.ConnState
	s.ConnState = func(conn net.Conn, state http.ConnState) {
		surplus := note(conn, state)
		if secure, ok := surplus.(*tls.Conn); ok {
			surplus = secure.NetConn() // its own Close writes to the client, and may block
		}
		if surplus != nil {
			_ = surplus.Close() // its client may have been first
		}
		if earlier != nil {
			earlier(conn, state)
		}
	}
}
