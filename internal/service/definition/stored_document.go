package definition

import (
	"bytes"
	"regexp"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/dmn"
)

// readStored reads a document from the store or from an archive. Format 1 stored XML
// in forms that a new document may not have: UTF-32, UTF-16 without a byte-order mark,
// and a declaration with spaces around its "=".
func readStored(kind Kind, reading int, data []byte, l limits.Limits) (*file, error) {
	if kind == Form || len(data) > l.ModelBytes {
		return readAs(kind, data, l)
	}
	read := func(text []byte) (*file, error) {
		if kind == Decision && reading == format1Reading {
			return readDecisions(dmn.ReadFormat1, text, l)
		}
		return readAs(kind, text, l)
	}
	var stored encoding.Encoding
	start := string(data[:min(len(data), 4)])
	switch {
	case start == "\xff\xfe\x00\x00" || start == "<\x00\x00\x00":
		stored = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case start == "\x00\x00\xfe\xff" || start == "\x00\x00\x00<":
		stored = utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("<\x00")):
		stored = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\x00<")):
		stored = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	default:
		return read(spacedEncoding.ReplaceAll(data, []byte("${1}${2}${3}encoding=")))
	}
	text, err := stored.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	text = append([]byte("\uFEFF"), text...) // the mark overrides the declaration
	l.ModelBytes = len(text)
	return read(text)
}

var spacedEncoding = regexp.MustCompile(`^(\s*<\?xml\s[^>]*?)encoding(\s*)=(\s*)`)
