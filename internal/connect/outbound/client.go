package outbound

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"syscall"
	"time"
)

const (
	// UserAgent is sent unless a task gives its own.
	UserAgent = "mortise"
	// MaxHeaderBytes bounds the head of a response.
	MaxHeaderBytes = 64 << 10
	maxRedirects   = 10
)

var errRedirects = errors.New("it redirects more than 10 times")

// NewClient returns a client whose redirects take no credential to another origin.
func NewClient(t *http.Transport) *http.Client {
	return &http.Client{Transport: t, CheckRedirect: redirect}
}

// newTransport returns a transport that keeps to a rule. It reads no proxy from the
// environment, which would make connections that the rule never sees.
func newTransport(r rule, proxy *url.URL, tlsConfig *tls.Config) *http.Transport {
	t := &http.Transport{
		DialContext: r.dial, TLSClientConfig: tlsConfig.Clone(), ForceAttemptHTTP2: true, TLSHandshakeTimeout: 30 * time.Second,
		MaxIdleConns: 200, MaxIdleConnsPerHost: 100, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: MaxHeaderBytes,
	}
	if proxy != nil {
		t.DialContext = (&net.Dialer{Timeout: 30 * time.Second}).DialContext // only the proxy is ever dialled
		t.Proxy = func(req *http.Request) (*url.URL, error) { return proxy, r.resolve(req.Context(), req.URL) }
	}
	return t
}

// dial checks the very address that it connects to, so a name that resolves to
// another one the second time gains nothing. Each redirect passes here too.
func (r rule) dial(ctx context.Context, network, target string) (net.Conn, error) {
	host, _, err := net.SplitHostPort(target)
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{Timeout: 30 * time.Second, Control: func(_, resolved string, _ syscall.RawConn) error {
		address, err := netip.ParseAddrPort(resolved)
		if err != nil {
			return err
		}
		return r.check(host, address)
	}}
	return dialer.DialContext(ctx, network, target)
}

// resolve checks the host's addresses in advance. It is used when a proxy makes the
// connection, so that dial cannot check them.
func (r rule) resolve(ctx context.Context, u *url.URL) error {
	port, err := strconv.ParseUint(portOf(u), 10, 16)
	if err != nil {
		return errors.New("its port is not valid")
	}
	if r.check(u.Hostname(), netip.AddrPortFrom(netip.Addr{}, uint16(port))) == nil {
		return nil // allowed by its name, which perhaps only the proxy can resolve
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", u.Hostname())
	for _, ip := range ips {
		err = cmp.Or(err, r.check(u.Hostname(), netip.AddrPortFrom(ip.Unmap(), uint16(port))))
	}
	return err
}

func portOf(u *url.URL) string {
	if u.Scheme == "https" {
		return cmp.Or(u.Port(), "443")
	}
	return cmp.Or(u.Port(), "80")
}

func origin(u *url.URL) [3]string { return [3]string{u.Scheme, normalHost(u.Hostname()), portOf(u)} }

// redirect gives another origin nothing of the request: any header, the body and
// the first URL may each hold a credential.
func redirect(next *http.Request, via []*http.Request) error {
	if len(via) > maxRedirects {
		return errRedirects
	}
	// The server has not acted on the request, and the GET that net/http makes of it would pass for a success.
	if next.Response.StatusCode == http.StatusMovedPermanently && next.Method != via[len(via)-1].Method {
		return http.ErrUseLastResponse
	}
	next.Header.Del("Referer")
	if !slices.ContainsFunc(via, func(r *http.Request) bool { return origin(r.URL) != origin(next.URL) }) {
		return nil
	}
	if next.Body != nil && next.Body != http.NoBody {
		_ = next.Body.Close() // closing it cannot fail
		return http.ErrUseLastResponse
	}
	next.Header, next.Host = http.Header{"User-Agent": {UserAgent}}, ""
	return nil
}

// ConnectionFailure explains why no answer came. It leaves out the URL and the host's
// name, which net/http quotes in forms of its own and a secret may be part of.
func ConnectionFailure(err error, hideAddress bool) *Failure {
	f := &Failure{Code: "UNREACHABLE", Retry: true}
	if e, ok := errors.AsType[*url.Error](err); ok {
		err = e.Err
	}
	if e, ok := errors.AsType[*net.OpError](err); ok {
		err = e.Err
	}
	f.Message = err.Error()
	if e, ok := errors.AsType[net.Error](err); ok && e.Timeout() {
		f.Code, f.Message = "TIMEOUT", "no whole answer came in time"
	} else if e, ok := errors.AsType[*net.DNSError](err); ok {
		f.Message = "the host's name cannot be resolved: " + e.Err
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok && hideAddress {
		f.Message = "the server's certificate is not trusted"
	} else if _, ok := errors.AsType[*refusedError](err); ok {
		f.Code, f.Retry = "ADDRESS_REFUSED", false
		if hideAddress {
			f.Message = "its address is not public, and the operator has not allowed it"
		}
	} else if errors.Is(err, errRedirects) {
		f.Retry = false
	}
	return f
}
