package tck

import (
	"os"
	"path/filepath"
	"testing"
)

func TestNothingPassesByAccident(t *testing.T) {
	number := func(n string) string { return `<expected><value xsi:type="xsd:decimal">` + n + "</value></expected>" }
	const failure = ` errorResult="true">`
	cases := []struct {
		expression, rest string
		passes           bool
	}{
		{"1/3", ">" + number("0.33333333"), true},
		{"1/3", ">" + number("0.3333333"), false},
		{`"1"`, ">" + number("1"), false},
		{"1/0", failure, true},
		{"1/0", ">" + number("1"), false},
		{"1", failure, false},
		{"1", ">", false},
		{"1 +", failure, false},
		{"1 +", ">", false},
		{"{f: function() f(), g: f()}.g", failure, false},
		{"</unreadable>", failure, false},
	}
	for _, c := range cases {
		dir := t.TempDir()
		test := `<testCases xmlns="` + space + `" xmlns:xsi="` + instanceSpace + `"><modelName>m.dmn</modelName>
			<testCase id="c"><resultNode name="d"` + c.rest + `</resultNode></testCase></testCases>`
		model := `<definitions xmlns="http://www.omg.org/spec/DMN/20151101/dmn.xsd"><decision name="d"><literalExpression><text>` + c.expression + `</text></literalExpression></decision></definitions>`
		for name, text := range map[string]string{"t.xml": test, "m.dmn": model} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if !IsTestFile([]byte(test)) || IsTestFile([]byte(model)) {
			t.Error("IsTestFile confuses the test file and the model")
		}
		got, err := Run(filepath.Join(dir, "t.xml"))
		if err != nil || len(got) != 1 || got[0].Name != "c" || got[0].Line != 2 || (got[0].Failure == "") != c.passes {
			t.Errorf("%s against %s: got %v, %v; want passes = %t", c.expression, c.rest, got, err, c.passes)
		}
	}
}
