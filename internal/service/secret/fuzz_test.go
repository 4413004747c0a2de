package secret

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
)

func FuzzRedactedStream(f *testing.F) {
	f.Add("abab", "ababba b", "xababba+babab", uint8(3))
	f.Add(" a/\"", "", `a\/\"`, uint8(0))
	f.Fuzz(func(t *testing.T, first, second, text string, before uint8) {
		var r Redactor
		r.Hide(first, "[1]")
		r.Hide(second, "[2]")
		// The secrets lie around the end of the first piece that is searched.
		text = strings.Repeat("\x01", streamBytes-int(before)) + text + first + text + second + text
		got, err := io.ReadAll(r.Reader(strings.NewReader(text), func(string) error { return nil }))
		if want := r.Text(text); err != nil || string(got) != want {
			t.Errorf("the stream ends with %q and the error %v, want %q", bytes.TrimLeft(got, "\x01"), err, strings.TrimLeft(want, "\x01"))
		}
	})
}

func FuzzDecrypt(f *testing.F) {
	f.Add([]byte(`"4111"`), "acme", []byte{0, 0, 0, 1}, uint8(0))
	f.Add([]byte{}, "", []byte{}, uint8(20))
	c := CipherForTests()
	f.Fuzz(func(t *testing.T, plain []byte, owner string, flips []byte, cut uint8) {
		data, err := c.Encrypt(t.Context(), nil, owner, plain)
		if err != nil {
			t.Fatal(err)
		}
		changed := bytes.Clone(data[:max(len(data)-int(cut), 0)])
		for i := range min(len(flips), len(changed)) {
			changed[i] ^= flips[i]
		}
		got, err := c.Decrypt(t.Context(), nil, owner, changed)
		if whole := bytes.Equal(changed, data); whole && (err != nil || !bytes.Equal(got, plain)) || !whole && !errors.Is(err, ErrAltered) {
			t.Errorf("%x, changed to %x, gives %q and the error %v", data, changed, got, err)
		}
	})
}
