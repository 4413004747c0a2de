package signin

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
)

const openAdvice = "create an API key with `mortise key create`, or set up OpenID Connect"

// checkLocal says why a server without credentials must not answer r: it comes
// from another machine, from a page of another site, or from one whose name was
// made to resolve to this machine.
func (g *Gate) checkLocal(r *http.Request) error {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	if _, overTCP := local.(*net.TCPAddr); overTCP && !g.Insecure {
		if !IsLoopback(r.RemoteAddr) {
			return fault.New(fault.Forbidden, "a server without credentials answers only its own machine; %s", openAdvice)
		}
		if !IsLoopback(r.Host) {
			return fault.New(fault.Forbidden, "a server without credentials answers only as localhost, not as %.80q; %s", r.Host, openAdvice)
		}
	}
	// The browser's own word also holds behind a proxy that rewrites the Host.
	if origin := r.Header.Get("Origin"); origin != "" && r.Header.Get("Sec-Fetch-Site") != "same-origin" {
		if u, err := url.Parse(origin); err != nil || !strings.EqualFold(u.Host, r.Host) {
			return fault.New(fault.Forbidden, "a server without credentials answers no page from %.80q", origin)
		}
	}
	return g.checkOrigin(r)
}

// checkOrigin refuses a write that a browser sends for a page of another origin.
func (g *Gate) checkOrigin(r *http.Request) error {
	if g.origins.Check(r) != nil {
		return fault.New(fault.Forbidden, "the request comes from a page of another origin")
	}
	return nil
}

// IsLoopback reports whether a host, with or without a port, can only mean this
// machine. It resolves no name.
func IsLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if address, err := netip.ParseAddr(name); err == nil {
		return address.IsLoopback()
	}
	return strings.EqualFold(strings.TrimSuffix(name, "."), "localhost")
}
