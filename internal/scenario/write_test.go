package scenario

import (
	"testing"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	texts := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"true", "True", "null", "Null", "~", "<<", "1e999", "007", "0x1", "2026-01-05", ".inf", "a: b", "a\n\nb ", "\u0085\u2028", "😀", "y",
	}))
	rapid.Check(t, func(t *rapid.T) {
		number, _ := feel.ParseNumber(rapid.StringMatching(`-?[1-9]\d{0,29}(\.\d{1,4})?`).Draw(t, "number"))
		value := feel.NewContext()
		value.Set(texts.Draw(t, "name"), []feel.Value{texts.Draw(t, "text"), number, nil, true, feel.NewContext(), []feel.Value{}})
		text, err := yaml.Marshal(nodeOf(value))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := toJSON(string(text)); got != encode(value).String() || err != nil {
			t.Fatalf("%s reads as %s, %v, not as %s", text, got, err, encode(value))
		}
	})
}
