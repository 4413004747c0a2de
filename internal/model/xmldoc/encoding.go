package xmldoc

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)["']`)

// toUTF8 returns the document as UTF-8 with no byte-order mark, and with every
// line ended by a line feed, so that lines count the same in every form.
func toUTF8(data []byte) ([]byte, error) {
	enc, err := detect(data)
	if err != nil {
		return nil, err
	}
	if enc != nil {
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return nil, err
		}
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data, nil
}

// detect returns nil for UTF-8. The first bytes outrank the declaration,
// because editors convert a file and leave its declaration as it was.
func detect(data []byte) (encoding.Encoding, error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("<\x00\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), nil
	case starts("\x00\x00\xfe\xff"), starts("\x00\x00\x00<"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), nil
	case starts("\xff\xfe"), starts("<\x00"):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nil
	case starts("\xfe\xff"), starts("\x00<"):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), nil
	}
	match := declaredEncoding.FindSubmatch(data[:min(len(data), 1024)])
	if match == nil || strings.HasPrefix(strings.ToLower(string(match[1])), "utf") {
		return nil, nil
	}
	enc, _ := charset.Lookup(string(match[1]))
	if enc == nil {
		return nil, fmt.Errorf("the encoding %q is unknown", match[1])
	}
	return enc, nil
}
