package kv

import (
	"errors"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestImportAndExport(t *testing.T) {
	const file = "\ufeff" + `{"key": "null", "value": null, "tenant": null}` + "\r\n\r\n" + `{"key": "missing", "value": 12345678901234567890.10}
{"Key": "empty", "Value": "<\u0000>", "Tenant": ""}
{"key": "k", "value": {"b": 1, "a": [2]}, "tenant": "*"}
{"key": "gone", "value": 1, "tenant": "acme", "expires": "1970-01-01T00:00:00Z"}
{"key": "k", "value": 1, "tenant": "acme", "expires": "2040-01-01T01:00:00+01:00"}`
	const own = `{"key":"k","value":1,"tenant":"acme","expires":"2040-01-01T00:00:00Z"}` + "\n"
	const all = `{"key":"k","value":{"b":1,"a":[2]},"tenant":"*"}` + "\n" + own + `{"key":"empty","value":"<\u0000>","tenant":"default"}
{"key":"missing","value":12345678901234567890.10,"tenant":"default"}
{"key":"null","value":null,"tenant":"default"}
`
	eachStore(t, func(t *testing.T, n *node) {
		n.put(acme, "k", "0", 0)
		for _, text := range []string{file, all} {
			n.want(failure(n.Import(n.ctx, strings.NewReader(text))), nil)
			for tenant, want := range map[string]string{"": all, acme: own} {
				var got strings.Builder
				count, err := n.Export(n.ctx, &got, tenant)
				if err != nil || got.String() != want || count != strings.Count(want, "\n") {
					t.Fatalf("Export(%q) = %d, %v:\n%s\nwant:\n%s", tenant, count, err, &got, want)
				}
			}
		}
	})
}

func TestABadLineIsNamedAndNothingIsImported(t *testing.T) {
	n := newNode(t, testdb.URL(t, testdb.SQLite))
	for bad, want := range map[string]fault.Code{
		`{"key": "b", "value": `:                                      fault.InvalidRequest,
		`[{"key": "b", "value": 1}]`:                                  fault.InvalidRequest,
		`{"key": "b", "value": 1} {"key": "c", "value": 1}`:           fault.InvalidRequest,
		`{"key": "b"}`:                                                fault.InvalidRequest,
		`{"key": 1, "value": 1}`:                                      fault.InvalidRequest,
		`{"key": "b", "value": 1, "TenantId": "acme"}`:                fault.InvalidRequest,
		`{"key": "b", "value": 1, "expires": "soon"}`:                 fault.InvalidRequest,
		`{"key": "a", "value": 2, "tenant": "default"}`:               fault.InvalidRequest,
		"{\"key\": \"caf\xe9\", \"value\": 1}":                        fault.InvalidRequest,
		`{"value": 1}`:                                                fault.IdentifierWhitespace,
		`{"key": "b ", "value": 1}`:                                   fault.IdentifierWhitespace,
		`{"key": "b", "value": 1, "tenant": " "}`:                     fault.TenantScopeInvalid,
		`{"key": "b", "value": "` + strings.Repeat("x", 5<<20) + `"}`: fault.LimitExceeded,
	} {
		_, err := n.Import(n.ctx, strings.NewReader(`{"key": "a", "value": 1}`+"\n\n"+bad+"\n"))
		if e, ok := errors.AsType[*fault.Error](err); !ok || e.Code != want || len(e.Problems) != 1 || e.Problems[0].Line != 3 {
			t.Errorf("%.60s: got %v, want %s on line 3", bad, err, want)
		}
	}
	n.sees("default", "", "")
}

func FuzzReadLines(f *testing.F) {
	f.Add(`{"key": "a", "value": [1], "tenant": null, "expires": "2040-01-01T00:00:00Z"}`)
	s := New(Config{})
	f.Fuzz(func(t *testing.T, text string) {
		records, err := s.readLines(strings.NewReader(text))
		if err != nil && fault.CodeOf(err) == fault.Internal {
			t.Fatalf("an error without a code: %v", err)
		}
		for _, r := range records {
			if err := errors.Join(s.check(r.Tenant, r.Key), s.checkValue(r.Value)); err != nil {
				t.Fatalf("the import accepts what Put refuses: %v", err)
			}
		}
	})
}
