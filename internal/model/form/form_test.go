package form_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/form"
)

func parse(t testing.TB, components string) *form.Form {
	t.Helper()
	f, err := form.Parse([]byte(`{"components": [` + components + `]}`))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestReads(t *testing.T) {
	for components, want := range map[string]string{
		`{"type": "textfield", "key": "order.address.city"}`:                                                 "order",
		`{"type": "group", "path": "a.b", "components": [{"type": "number", "key": "c"}]}`:                   "a",
		`{"type": "group", "components": [{"type": "number", "key": "c"}]}`:                                  "c",
		`{"type": "select", "key": "k", "valuesKey": "choices"}`:                                             "choices k",
		`{"type": "radio", "key": "k", "valuesExpression": "=for x in xs return x.name"}`:                    "k xs",
		`{"type": "number", "key": "k", "readonly": "=locked", "validate": {"max": "=limit * 2"}}`:           "k limit locked",
		`{"type": "separator", "conditional": {"hide": "=not(this.shown)"}}`:                                 "shown",
		`{"type": "text", "text": "salary {{a}} {{#if b > 1}}{{= c.d}}{{/if}}"}`:                             "a b c",
		`{"type": "text", "text": "{{#loop rows}}{{salary}} {{this.x}} {{parent.unit}}{{/loop}} {{after}}"}`: "after rows unit",
		`{"type": "table", "dataSource": "=rows", "label": "=title"}`:                                        "rows title",
		`{"type": "textfield", "key": "k", "appearance": {"suffixAdorner": "{{unit}}"}}`:                     "k unit",
		`{"type": "text", "text": "=broken >"}, {"type": "unknown", "key": "k"}, 5`:                          "",
		`{"type": "dynamiclist", "path": "rows", "components": [
			{"type": "number", "key": "qty", "label": "{{i[1]}} {{this.salary}} {{parent.unit}} {{rate}}"}]}`: "rate rows unit",
	} {
		if got := strings.Join(parse(t, components).Reads(), " "); got != want {
			t.Errorf("%s reads %q, want %q", components, got, want)
		}
	}
}

func TestParseRefusesWhatIsNoForm(t *testing.T) {
	long := `{"components": [{"type": "number", "key": "` + strings.Repeat("a.", 200) + `a"}]}`
	for _, text := range []string{``, `[]`, `{"components": [`, strings.Repeat(`{"components": [`, 500), long} {
		if _, err := form.Parse([]byte(text)); !errors.Is(err, fault.ModelInvalid) {
			t.Errorf("%.40s gave %v", text, err)
		}
	}
}
