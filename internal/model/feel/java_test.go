package feel_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

func TestExternalFunctions(t *testing.T) {
	const unknown = "is not among the built-in methods"
	for _, c := range []struct{ class, signature, args, want string }{
		{"Math", "cos(double)", "0", "1"},
		{"Math", "sqrt(double)", "-1", "null"},
		{"Math", "max(double, double)", "1.5, -2", "1.5"},
		{"Math", "min(float,float)", "0.1, 2", "0.1"},
		{"Math", "abs(long)", "-9007199254740993", "9007199254740993"},
		{"Math", "max(int, int)", "1, 2147483648", "type int, not 2147483648"},
		{"Math", "max(int, int)", "1", "takes 2 arguments, not 1"},
		{"Math", "cos(double)", `"0"`, `type double, not "0"`},
		{"Math", "cos(double)", "null", "type double, not null"},
		{"Math", "cos(int)", "0", unknown},
		{"Math", "cos(double", "0", unknown},
		{"System", "exit(int)", "0", unknown},
		{"Short", "valueOf(short)", "-32768", "-32768"},
		{"Byte", "parseByte(java.lang.String)", `"128"`, "null"},
		{"Integer", "parseInt(java.lang.String)", `"42"`, "42"},
		{"Float", "valueOf(java.lang.String)", `"1.1"`, "1.1"},
		{"Long", "toString(long)", "7", `"7"`},
		{"String", "valueOf(char)", `"é"`, `"é"`},
		{"String", "valueOf(char)", `"ab"`, "type char"},
		{"String", "format(java.lang.String, [Ljava.lang.Object;)", `"%s has %d, or %.2f%%", "Ann", 3, 2.5`, `"Ann has 3, or 2.50%"`},
		{"String", "format(java.lang.String, [Ljava.lang.Object;)", `"%s and %s", 1`, "null"},
		{"String", "format(java.lang.String, [Ljava.lang.Object;)", `"%x", 1`, "null"},
	} {
		params := strings.Join([]string{"a", "b", "c", "d"}[:len(mustEval(t, "["+c.args+"]").([]feel.Value))], ", ")
		src := fmt.Sprintf(`(function(%s) external {java: {class: "java.lang.%s", method signature: %q}})(%s)`, params, c.class, c.signature, c.args)
		v, err := eval(src, feel.Options{Standard: true}, testEnv())
		if got := feel.Format(v); err == nil && got != c.want || err != nil && (!strings.Contains(c.want, " ") || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s\n got %s, %v\nwant %s", src, got, err, c.want)
		}
	}
	if _, err := eval(`(function(a) external {pmml: {document: "d"}})(1)`, feel.Options{}, testEnv()); err == nil {
		t.Error("a PMML function was called")
	}
}
