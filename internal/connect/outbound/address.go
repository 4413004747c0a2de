package outbound

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
)

// reserved holds what IANA's special-purpose registries list as not globally
// reachable, beyond what package netip knows, and the IPv6 tunnels whose far end
// cannot be judged.
var reserved = prefixes(
	"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15",
	"198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4",
	"168.63.129.16/32", // public in form, but each Azure machine's own host
	"2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20",
)

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
	hostName   = regexp.MustCompile(`^([a-z0-9_-]+\.)*[a-z_][a-z0-9_-]*$`)
)

func prefixes(texts ...string) (all []netip.Prefix) {
	for _, text := range texts {
		all = append(all, netip.MustParsePrefix(text))
	}
	return all
}

// destination returns the address that a connection to ip really reaches, such as the IPv4 address
// inside a mapped one.
func destination(ip netip.Addr) netip.Addr {
	ip = ip.WithZone("").Unmap()
	if nat64.Contains(ip) {
		bytes := ip.As16()
		return netip.AddrFrom4([4]byte(bytes[12:]))
	}
	return ip
}

func isPublic(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && (ip.Is4() || globalIPv6.Contains(ip)) &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(ip) })
}

// exception is a network or a host's name that the operator allows.
type exception struct {
	network netip.Prefix
	host    string
	port    uint16 // 0 for all
}

// rule says which addresses may be called: the public ones, and its exceptions.
type rule []exception

func parseRule(allow []string) (r rule, err error) {
	for _, text := range allow {
		e, ok := parseException(text)
		if !ok {
			return nil, fault.New(fault.InvalidRequest, "cannot allow %q: give a network such as 10.0.0.0/8, or an address or a host's name, with or without a port", text)
		}
		r = append(r, e)
	}
	return r, nil
}

func parseException(text string) (e exception, ok bool) {
	if network, err := netip.ParsePrefix(text); err == nil {
		return exception{network: network}, true
	}
	if host, port, err := net.SplitHostPort(text); err == nil {
		n, err := strconv.ParseUint(port, 10, 16)
		if err != nil || n == 0 {
			return e, false
		}
		text, e.port = host, uint16(n)
	}
	if ip, err := netip.ParseAddr(text); err == nil {
		e.network = netip.PrefixFrom(destination(ip), destination(ip).BitLen())
		return e, true
	}
	e.host = normalHost(text)
	return e, hostName.MatchString(e.host)
}

func normalHost(host string) string { return strings.TrimSuffix(strings.ToLower(host), ".") }

// refusedError is the refusal of an address.
type refusedError struct{ address netip.AddrPort }

func (e *refusedError) Error() string {
	return e.address.String() + " is not a public address, and the operator has not allowed it"
}

// check judges one address that host has resolved to.
func (r rule) check(host string, address netip.AddrPort) error {
	ip := destination(address.Addr())
	allows := func(e exception) bool {
		return (e.port == 0 || e.port == address.Port()) && (e.network.Contains(ip) || e.host != "" && e.host == normalHost(host))
	}
	if isPublic(ip) || slices.ContainsFunc(r, allows) {
		return nil
	}
	return &refusedError{address}
}
