package email

import (
	netmail "net/mail"
	"strings"
	"testing"
)

func FuzzAValueIsOneAddress(f *testing.F) {
	for _, seed := range []string{"Zoë <zoe@example.com>", "all: a@b, c@d;", `"a, b" <a@b> (c@d)`, "=?utf-8?q?a=0D=0A?= <a@b>", `"a>"@b`, "a@[1.2.3.4]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		addresses, err := parseAddresses("to", text, several{})
		if err != nil || len(addresses) == 0 {
			return
		}
		header := addresses[0].String()
		read, _ := netmail.ParseAddressList(header)
		if len(addresses) > 1 || len(read) > 1 || strings.ContainsAny(header, "\r\n") || strings.ContainsAny(addresses[0].Address, "\r\n<>, ") {
			t.Errorf("%q gives %q", text, addresses)
		}
	})
}
