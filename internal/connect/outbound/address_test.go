package outbound

import (
	"net/netip"
	"testing"

	"pgregory.net/rapid"
)

// These tests only call the checking function, and connect to nothing.

func TestAddressRule(t *testing.T) {
	r, err := parseRule([]string{"10.1.0.0/16", "192.168.0.9:8443", "[fd00::7]:80", "Billing.Internal", "db.internal:81"})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		host      string
		allowed   bool
		addresses []string
	}{
		{"a.example", true, []string{
			"8.8.8.8:443", "172.32.0.1:80", "100.128.0.1:80", "[2606:4700::1]:443", "[::ffff:8.8.8.8]:80", "[64:ff9b::808:808]:80",
			"10.1.2.3:1", "[::ffff:10.1.2.3]:1", "192.168.0.9:8443", "[fd00::7]:80",
		}},
		{"a.example", false, []string{
			"127.0.0.1:80", "127.9.9.9:80", "0.0.0.0:80", "0.1.2.3:80", "10.2.0.1:80", "172.16.0.1:80", "192.168.0.9:80", "169.254.169.254:80",
			"100.100.100.200:80", "168.63.129.16:80", "192.0.0.192:80", "198.18.0.1:80", "224.0.0.1:80", "255.255.255.255:80",
			"[::]:80", "[::1]:80", "[fe80::1%eth0]:80", "[fd00::7]:81", "[fec0::1]:80", "[ff02::1]:80", "[::ffff:127.0.0.1]:80", "[::7f00:1]:80",
			"[64:ff9b::a9fe:a9fe]:80", "[64:ff9b:1::1]:80", "[2002:7f00:1::]:80", "[2001::1]:80", "[2001:db8::1%eth0]:80",
		}},
		{"billing.internal.", true, []string{"10.9.9.9:80"}},
		{"x.billing.internal", false, []string{"10.9.9.9:80"}},
		{"db.internal", true, []string{"10.9.9.9:81"}},
		{"db.internal", false, []string{"10.9.9.9:80"}},
		{"", false, []string{"127.0.0.1:80"}},
	} {
		for _, address := range c.addresses {
			if err := r.check(c.host, netip.MustParseAddrPort(address)); (err == nil) != c.allowed {
				t.Errorf("%s at %s: got %v, want allowed = %t", c.host, address, err, c.allowed)
			}
		}
	}
}

func TestIPv6FormsOfAnAddressAreJudgedAsItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ip := netip.AddrFrom4([4]byte(rapid.SliceOfN(rapid.Byte(), 4, 4).Draw(t, "ip")))
		allowed := func(a netip.Addr) bool { return rule{}.check("a.example", netip.AddrPortFrom(a, 80)) == nil }
		for _, prefix := range []string{"::ffff:", "64:ff9b::"} {
			if form := netip.MustParseAddr(prefix + ip.String()); allowed(form) != allowed(ip) {
				t.Fatalf("%s and %s are judged differently", form, ip)
			}
		}
	})
}

func TestBadExceptionsAreRefused(t *testing.T) {
	for _, text := range []string{"", "*", "10.0.0.0/33", "10.0.0", "http://a.internal", "a.internal:0", "a.internal:70000", ":80", "*.internal"} {
		if _, err := parseRule([]string{text}); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
