package resource_test

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/resource"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func (s *shop) export() string {
	var out strings.Builder
	Must(s.docs.Export(s.T.Context(), &out, ""))(s.T)
	return out.String()
}

func (s *shop) load(export string) (mortise.ResourceTransfer, error) {
	return s.docs.Import(s.T.Context(), strings.NewReader(export))
}

// history gives s two versions of a type, and two resources.
func (s *shop) history() string {
	s.create("d", `{"a":"<\u2028é","b":1.50}`)
	s.activate("d", "live", 0)
	s.define("doc", `{"aspects": {"a": {"type": "number"}, "b": true}, "indexes": ["aspects.a"]}`)
	Must(s.docs.Upgrade(s.T.Context(), "d", 1, 0, map[string]int{"a": 2}))(s.T)
	s.create("gone", "")
	Must(s.docs.Delete(s.T.Context(), "gone"))(s.T)
	return s.export()
}

func TestAnImportRestoresHistoryWithoutEvents(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		export, copied := s.history(), shopOn(s.As("copy"))
		Equal(t, Must(copied.load("\ufeff"+strings.ReplaceAll(export, "\n", "\r\n\r\n")))(t), mortise.ResourceTransfer{Types: 2, Resources: 2})
		Equal(t, copied.export(), export)
		Equal(t, copied.read("d"), s.read("d"))
		copied.wantFound(mortise.ResourceQuery{Type: "doc", Channel: "live", Sort: []string{"aspects.a"}}, "d@1")
		copied.wantEvents(0)

		Equal(t, Must(copied.load(export))(t), mortise.ResourceTransfer{Unchanged: 4})
		utf16 := Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(export))(t)
		Equal(t, Must(copied.load(utf16))(t), mortise.ResourceTransfer{Unchanged: 4})
		copied.update("d", "")
		Refused(t, Err(copied.load(export)), mortise.ErrDuplicateResourceID)
	})
}

func TestABadImportNamesItsLine(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		export, copied := s.history(), shopOn(s.As("copy"))
		for _, c := range []struct {
			old, new, line string
			code           mortise.Code
		}{
			{`"version":2`, `"version":3`, "line 2", mortise.ErrInvalidRequest},
			{`{"a":2`, `{"a":"2"`, "line 3", mortise.ErrAspectInvalid},
			{`"live":[1]`, `"live":[3]`, "line 3", mortise.ErrInvalidRequest},
			{`"gone"`, `" gone"`, "line 4", mortise.ErrIdentifierWhitespace},
			{`"gone"`, "\"gon\xe9\"", "line 4", mortise.ErrInvalidRequest},
			{`"deleted"`, `"removed"`, "line 4", mortise.ErrInvalidRequest},
		} {
			_, err := copied.load(strings.Replace(export, c.old, c.new, 1))
			Refused(t, err, c.code)
			Equal(t, strings.Split(err.Error(), ":")[0], c.line)
		}
		Equal(t, copied.export(), "")
	})
}

// Whatever is imported can be exported, and that export is then stored already.
func FuzzImport(f *testing.F) {
	f.Add(openShop(NewCluster(f, testdb.URL(f, testdb.SQLite)).Node(engine.Manual)).history())
	f.Fuzz(func(t *testing.T, export string) {
		s := shopOn(NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual))
		if _, err := s.load(export); err != nil && mortise.CodeOf(err) == mortise.ErrInternal {
			t.Fatal(err)
		}
		again := Must(s.load(s.export()))(t)
		Equal(t, again.Types+again.Resources, 0)
	})
}

func TestAnImportIsAudited(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		export, copied := s.history(), shopOn(s.As("copy"))
		ctx := mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: "ann", Action: "import"})
		Must(copied.docs.Import(ctx, strings.NewReader(export)))(t)
		Equal(t, len(Must(copied.Audit(t.Context(), mortise.AuditFilter{Actor: "ann"}, mortise.Paging{}))(t).Items), 1)
	})
}

func TestAnImportMakesNoSingletonOfSeveralResources(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("d", "")
		s.create("e", "")
		Refused(t, Err(s.load(`{"type":{"name":"doc","version":2,"aspects":{},"singleton":true}}`)), mortise.ErrSingletonViolation)
	})
}

func TestAnImportKeepsTheTimeOfCreation(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual)
		var ticks int64
		docs := resource.New(resource.Config{DB: n.DB, Limits: limits.Default(), Now: func() time.Time {
			ticks++
			return time.UnixMilli(ticks)
		}})
		s, copied := openShop(n), shopOn(n.As("copy"))
		Must(docs.Apply(t.Context(), n.Name(), resource.Create, resource.Request{Type: "doc", ID: "d"}))(t)
		Must(copied.load(s.export()))(t)
		Equal(t, copied.read("d").Created, s.read("d").Created)
	})
}

func TestAnImportTakesATypeThatBecameASingleton(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("d", "")
		s.define("doc", `{"singleton": true}`)
		s.define("doc", `{"singleton": true, "aspects": {"a": true}}`)
		for _, copied := range []*shop{shopOn(s.As("empty")), openShop(s.As("begun"))} {
			Must(copied.load(s.export()))(t)
			Equal(t, copied.export(), s.export())
		}
	})
}
