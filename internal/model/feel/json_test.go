package feel_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func TestJSONComesBackAsItWasWritten(t *testing.T) {
	for _, text := range []string{
		`{"z":1,"a":[true,null,"é\n\"\u0001"],"":{}}`, "[]", "9007199254740993", "-9223372036854775809",
		"1.50", "1e999999", "1E-99999999999999999999", "0." + strings.Repeat("123", 2000),
	} {
		v, err := feel.FromJSON([]byte(text), 0)
		if got := string(feel.AppendJSON(nil, v)); err != nil || got != text {
			t.Errorf("%.40s: got %.40s, %v", text, got, err)
		}
	}
}

func TestJSONNumbersAreDecimal(t *testing.T) {
	vars, err := feel.FromJSON([]byte(`{"a": 42.0, "long": 1.00000000000000000000000000000000000001, "huge": 1e999999}`), 0)
	if err != nil {
		t.Fatal(err)
	}
	v, err := eval("[a, a = 42, long > 1, long + 0, huge > 1, huge * 2, string(huge)]", feel.Options{}, feel.Env{Vars: vars.(*feel.Context)})
	if got, want := feel.Format(v), `[42, true, true, 1, true, null, "1e+999999"]`; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestBrokenJSON(t *testing.T) {
	for text, want := range map[string]string{
		"":               "expected a JSON value, found the end of the JSON (line 1, column 1)",
		"{\n \"a\": 1,}": "expected a key in double quotes, found '}' (line 2, column 9)",
		"[1 2]":          "expected ',' or ']', found '2' (line 1, column 4)",
		"01":             "expected the end of the JSON, found '1' (line 1, column 2)",
		"1.":             "expected a digit, found the end of the JSON (line 1, column 3)",
		`["a`:            "this string has no closing quote (line 1, column 2)",
		"\"\xff\"":       "the JSON is not valid UTF-8 (line 1, column 2)",
		"[[[1]]]":        "the JSON is nested deeper than 2 levels (line 1, column 3)",
	} {
		_, err := feel.FromJSON([]byte(text), 2)
		if err == nil || err.Error() != want || errors.Is(err, fault.LimitExceeded) != (text == "[[[1]]]") {
			t.Errorf("%q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestPlain(t *testing.T) {
	const src = `{at: [@"2024-07-01T10:00:00@Europe/Paris"], wait: @"PT1H", n: 1}`
	v := mustEval(t, src)
	plain := feel.Plain(v)
	if got, want := feel.Format(plain), `{at: ["2024-07-01T10:00:00+02:00[Europe/Paris]"], wait: "PT1H", n: 1}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if feel.Format(v) != src {
		t.Errorf("the original became %s", feel.Format(v))
	}
	if n := testing.AllocsPerRun(10, func() { feel.Plain(plain) }); n != 0 {
		t.Errorf("a plain value took %v allocations", n)
	}
}

// FuzzJSON holds the reader to the standard library's idea of valid JSON.
func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"a": [1, -2.5e3, null, true]}`, `"\ud83d\udc0e\n"`, "1e999999", `{"a":1,"a":2}`, `"\x"`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := feel.FromJSON(data, 0)
		if errors.Is(err, fault.LimitExceeded) {
			return
		}
		if valid := json.Valid(data) && utf8.Valid(data); valid != (err == nil) {
			t.Fatalf("valid is %v, and the error is %v", valid, err)
		}
		if back, err := feel.FromJSON(feel.AppendJSON(nil, v), 0); err != nil || !feel.Equal(v, back) {
			t.Fatalf("%s came back as %s, %v", feel.Format(v), feel.Format(back), err)
		}
	})
}
