package definition

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

func TestDocumentsInFormat1EncodingsStillLoad(t *testing.T) {
	const model = `<?xml version="1.0" encoding = "ISO-8859-1"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="d" targetNamespace="test">
<process id="p" name="Prüfung" isExecutable="true"><startEvent id="start"/></process>
</definitions>`
	eachStore(t, func(t *testing.T, n *node) {
		for name, enc := range map[string]encoding.Encoding{
			"latin1":           charmap.ISO8859_1,
			"utf16le":          unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
			"utf16be":          unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
			"utf32le":          utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM),
			"utf32be":          utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
			"utf32le-with-bom": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
			"utf32be-with-bom": utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		} {
			data := must(enc.NewEncoder().Bytes([]byte(strings.Replace(model, `"p"`, `"`+name+`"`, 1))))(t)
			is(t, failure(n.Deploy(n.ctx, acme, Document{Data: data})), fault.ModelInvalid)

			n.seed(name, true)
			stored := n.stored(acme, name)[0]
			stored.Document = data
			ok(t, store.Update(n.ctx, n.db, func(b *store.Batch) error {
				rows.Put(b, stored)
				return nil
			}))
			loaded := must(n.peer().started(acme, published(name)))(t)
			equal(t, loaded.Process.Name, "Prüfung")
			equal(t, loaded.Process.Root.Line, 3)
			must(n.Import(n.ctx, "copy", must(n.Export(n.ctx, own(name)))(t)))(t)
		}
	})
}
