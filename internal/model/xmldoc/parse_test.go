package xmldoc_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

func TestEveryFormReadsTheSame(t *testing.T) {
	const document = "<?xml version='1.0' encoding='NAME'?>\n<p:a xmlns:p='urn:x'>\n<b xmlns='urn:x'\n ref='p:c'>für\n<![CDATA[<]]>&amp;</b></p:a>"
	for name, encodings := range map[string][]encoding.Encoding{
		"UTF-8":      {unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		"UTF-16":     {unicode.UTF8, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		"ISO-8859-1": {charmap.ISO8859_1, unicode.UTF8BOM},
	} {
		for _, enc := range encodings {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				data, err := enc.NewEncoder().String(strings.NewReplacer("NAME", name, "\n", lineEnd).Replace(document))
				if err != nil {
					t.Fatal(err)
				}
				root, err := xmldoc.Parse([]byte(data), limits.Limits{})
				if err != nil {
					t.Fatalf("%s as %v: %v", name, enc, err)
				}
				b := root.Child("urn:x", "b")
				if space, local := b.QName(b.Attr("ref")); !root.Is("urn:x", "a") || b.Trimmed() != "für\n<&" || b.Line != 3 || space+local != "urn:xc" {
					t.Errorf("%s as %v with %q: got %+v", name, enc, lineEnd, b)
				}
			}
		}
	}
}

func TestRefused(t *testing.T) {
	for _, c := range []struct {
		xml, code string
		line      int
	}{
		{"", "xml-syntax", 1},
		{"\n{}", "xml-syntax", 2},
		{"<a>\n<b>", "xml-syntax", 2},
		{"<a>\n</b>", "xml-syntax", 2},
		{"<a/>\n<a/>", "xml-syntax", 2},
		{"<a>\n<p:b/></a>", "xml-syntax", 2},
		{"<a b='1' b='2'/>", "xml-syntax", 1},
		{"<a>\n\xff</a>", "xml-syntax", 2},
		{"<a>&secret;</a>", "xml-syntax", 1},
		{"\n<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "xml-doctype", 2},
		{"<?xml version='1.0' encoding='runes'?><a/>", "xml-encoding", 1},
		{"<\x00a\x00/\x00>\x00", "xml-encoding", 1},
		{"\xff\xfe\x00\x00<\x00\x00\x00", "xml-encoding", 1},
		{"<?xml version='1.0' encoding='latin1'?>\r<a>\xfc\r</b>", "xml-syntax", 3},
		{"<a><a>\n<a/></a></a>", "limit-exceeded", 2},
		{"<a/>" + strings.Repeat(" ", 61), "limit-exceeded", 0},
	} {
		_, err := xmldoc.Parse([]byte(c.xml), limits.Limits{Nesting: 2, ModelBytes: 64})
		e, ok := errors.AsType[*fault.Error](err)
		if !ok || e.Problems[0].Code != c.code || e.Problems[0].Line != c.line || errors.Is(err, fault.LimitExceeded) != (c.code == "limit-exceeded") {
			t.Errorf("%q: got %v, want %s on line %d", c.xml, err, c.code, c.line)
		}
	}
}
