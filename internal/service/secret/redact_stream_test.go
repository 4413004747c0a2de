package secret

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAStreamIsRedactedAsItsWholeTextIs(t *testing.T) {
	var r Redactor
	r.Hide("abab", "[1]")
	r.Hide("ababba b", "[2]")
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var text strings.Builder
		for size := random.IntN(3 * streamBytes); text.Len() < size; {
			text.WriteString([]string{"a", "b", " ", "abab", "ababba b", "ababba+b"}[random.IntN(6)])
		}
		got, err := io.ReadAll(r.Reader(iotest.HalfReader(strings.NewReader(text.String())), func(string) error { return nil }))
		if err != nil || string(got) != r.Text(text.String()) {
			t.Fatalf("a stream of %d bytes differs from its text: %v", text.Len(), err)
		}
	}
}
