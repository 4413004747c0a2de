package schema

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
)

func TestAMismatchNamesEachCauseAndItsPlace(t *testing.T) {
	s, err := Compile([]byte(`{"required": ["id"], "properties": {"rows": {"items": {"type": "string"}}}}`), Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "missing property 'id'; at '/rows/1': got number, want string"
	if err := s.Check([]byte(`{"rows": ["a", 1]}`)); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAHugeNumberIsRefusedInAValueAndInASchema(t *testing.T) {
	s, err := Compile([]byte(`{"additionalProperties": {"items": {"type": "integer"}}}`), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for number, huge := range map[string]bool{
		strings.Repeat("7", 1000): false, "1e1000": false, "1E+0005": false,
		strings.Repeat("7", 1001): true, "1e1001": true, "1E-1001": true, "1e" + strings.Repeat("9", 30): true,
	} {
		_, inSchema := Compile([]byte(`{"maximum": `+number+`}`), Options{})
		for _, err := range []error{s.Check([]byte(`{"a": [` + number + `]}`)), inSchema} {
			if huge != errors.Is(err, fault.LimitExceeded) || !huge && err != nil {
				t.Errorf("%.20s gives %v", number, err)
			}
		}
	}
}

func TestASchemaReadsNoFileAndCallsNoServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was called") }))
	defer server.Close()
	file := filepath.Join(t.TempDir(), "part.json")
	if err := os.WriteFile(file, []byte(`{}`), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, address := range []string{server.URL, "file://" + filepath.ToSlash(file)} {
		for _, keyword := range []string{"$ref", "$schema"} {
			if _, err := Compile(fmt.Appendf(nil, `{%q: %q}`, keyword, address), Options{}); err == nil || !strings.Contains(err.Error(), "only to its own parts") {
				t.Errorf("%s to %s gives %v", keyword, address, err)
			}
		}
	}
}
