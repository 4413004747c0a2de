package operations

import (
	"encoding/json"
	"math/big"
	"testing"
)

func FuzzPeriod(f *testing.F) {
	for _, text := range []string{"P30D", "forever", "PT0S", "", "PT0.0000000001S", "P106751DT23H47M16.854775807S"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var p, again Period
		if text == "" || p.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, err := p.MarshalText()
		if err != nil || p == 0 || again.UnmarshalText(written) != nil || again != p {
			t.Errorf("%q is %d, and is written as %s, which is %d", text, p, written, again)
		}
	})
}

// A number that stands for a text, such as a message's key, keeps its value.
func FuzzText(f *testing.F) {
	for _, text := range []string{"42.0", "4.2e1", "-0", "9007199254740993", "900071E92507199254740993", `"42.0"`, "true"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, data string) {
		var text, again Text
		var number json.Number
		if json.Unmarshal([]byte(data), &text) != nil || json.Unmarshal([]byte(data), &number) != nil || data != string(number) {
			return
		}
		if json.Unmarshal([]byte(text), &again) != nil || again != text {
			t.Errorf("%s is %q, which is %q", data, text, again)
		}
		// FEEL rounds to 34 digits, and takes what is too near to zero for zero.
		want, inRange := new(big.Float).SetPrec(200).SetString(data)
		if got, ok := new(big.Float).SetPrec(200).SetString(string(text)); inRange && len(data) <= 34 && text != "0" && (!ok || got.Text('e', 40) != want.Text('e', 40)) {
			t.Errorf("%s is %q", data, text)
		}
	})
}
