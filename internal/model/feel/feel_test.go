package feel_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func testEnv() feel.Env {
	return feel.Env{Now: time.Date(2030, 5, 6, 7, 8, 9, 0, time.UTC), Rand: func() uint64 { return 7 }}
}

func eval(src string, o feel.Options, env feel.Env) (feel.Value, error) {
	e, err := feel.Compile(src, o)
	if err != nil {
		return nil, err
	}
	return e.Eval(env)
}

func mustEval(t testing.TB, src string) feel.Value {
	t.Helper()
	v, err := eval(src, feel.Options{}, testEnv())
	if err != nil {
		t.Fatalf("%s: %v", src, err)
	}
	return v
}

// examples returns the expressions of a file in testdata, each with its result.
func examples(t testing.TB, file string) (pairs [][2]string) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			src, want, _ := strings.Cut(line, " ==> ")
			pairs = append(pairs, [2]string{src, want})
		}
	}
	return pairs
}

func TestExpressions(t *testing.T) {
	for file, standard := range map[string]bool{"camunda.txt": false, "standard.txt": true} {
		for _, c := range slices.Concat(examples(t, "both.txt"), examples(t, file)) {
			v, err := eval(c[0], feel.Options{Standard: standard}, testEnv())
			if got := feel.Format(v); err != nil || got != c[1] {
				t.Errorf("%s (standard: %v)\n got %s, %v\nwant %s", c[0], standard, got, err, c[1])
			}
		}
	}
}

func TestResultsInAProcess(t *testing.T) {
	data, err := os.ReadFile("testdata/process.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		src, want, _ := strings.Cut(line, "\t")
		if got := string(feel.AppendJSON(nil, mustEval(t, src))); got != want {
			t.Errorf("%s gives %s, want %s", src, got, want)
		}
	}
}

func TestUnaryTests(t *testing.T) {
	env := feel.Env{Vars: mustEval(t, `{limit: 10, tags: ["a"]}`).(*feel.Context)}
	for _, c := range []struct {
		tests, input string
		index        int
	}{
		{"-", "null", 0}, {" ", "1", 0}, {"-1", "-1", 0}, {"-1", "1", -1},
		{`"a", "b"`, `"b"`, 1}, {`"a", "b"`, "1", -1}, {"null", "null", 0}, {"null", "1", -1},
		{"< 5, [10..20[", "10", 1}, {"< 5, [10..20[", "20", -1}, {"< limit + 1", "10", 0}, {"< 5", "null", -1},
		{"not(1, 2)", "3", 0}, {"not(1, 2)", "2", -1}, {"not(null)", "1", 0}, {`not("a")`, "null", 0}, {"not(< 5)", "null", -1},
		{"not(? = 1) and ? < 3", "2", 0}, {"? > 1 and ? < 3", "2", 0}, {`"a" in ?`, `["a"]`, 0}, {"?", "false", 0},
		{"tags", `"a"`, 0}, {`"a" in tags`, "1", 0}, {`"b" in tags`, "1", -1},
		{"true", "true", 0}, {"false", "false", 0}, {"true", "null", -1},
	} {
		tests, err := feel.CompileTests(c.tests, feel.Options{})
		if err != nil {
			t.Errorf("%s: %v", c.tests, err)
			continue
		}
		match, err1 := tests.Match(mustEval(t, c.input), env)
		index, err2 := tests.Index(mustEval(t, c.input), env)
		if err := errors.Join(err1, err2); err != nil || index != c.index || match != (c.index >= 0) {
			t.Errorf("%s against %s: match %v at %d, %v; want index %d", c.input, c.tests, match, index, err, c.index)
		}
	}
}

func TestErrorsShowTheirPlace(t *testing.T) {
	for src, want := range map[string]string{
		"":                           "expected an expression, found the end of the expression (line 1, column 1)",
		"1 +\n  * 2":                 `expected an expression, found "*" (line 2, column 3)`,
		`"é" + "a`:                   "this string has no closing quote (line 1, column 7)",
		"a == 1":                     "FEEL compares with =, not == (line 1, column 3)",
		"a && b":                     "expected an operator or the end of the expression, found &&; FEEL writes and (line 1, column 3)",
		"not a":                      "not is a function: write not(...) (line 1, column 1)",
		"a not in [1]":               `FEEL has no "not in": write not(x in ...) (line 1, column 1)`,
		"a is not null":              "FEEL tests for null with = null or != null (line 1, column 1)",
		"a AND b":                    `FEEL writes "and" and "or" in lower case (line 1, column 1)`,
		"if a then b":                `expected "else", found the end of the expression (line 1, column 12)`,
		"[1, 2":                      `expected "," or "]", found the end of the expression (line 1, column 6)`,
		"f(a: 1, 2)":                 "name all of a call's arguments, or none (line 1, column 9)",
		"1 instance of tNone":        `expected a type, found "tNone" (line 1, column 15)`,
		"1 /* one":                   "this comment has no closing */ (line 1, column 3)",
		`1 + assert(x, false, "no")`: "assertion failed: no (line 1, column 11)",
	} {
		_, err := eval(src, feel.Options{}, feel.Env{})
		if e, ok := errors.AsType[*feel.Error](err); !ok || e.Error() != want || fault.CodeOf(err) != fault.InvalidRequest {
			t.Errorf("%q\n got %v\nwant %s", src, err, want)
		}
	}
}

func TestWarningsSayWhyAValueIsNull(t *testing.T) {
	var got []string
	env := feel.Env{Warn: func(w *feel.Error) { got = append(got, w.Error()) }}
	if v, err := eval("total > 5 or\nupper case(1)", feel.Options{}, env); v != nil || err != nil {
		t.Fatalf("got %v, %v", v, err)
	}
	want := []string{
		`there is no variable named "total" (line 1, column 1)`,
		"cannot compare null with 5 (line 1, column 7)",
		`"or" needs booleans, not null (line 1, column 1)`,
		"upper case(1) does not fit upper case(string: string) (line 2, column 11)",
		`"or" needs booleans, not null (line 2, column 1)`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestLimits(t *testing.T) {
	const double = `{f: function(x, n) if n = 0 then x else f(%, n - 1)}.f`
	doubling := func(step, start string) string { return strings.Replace(double, "%", step, 1) + "(" + start + ", 60)" }
	for name, src := range map[string]string{
		"nesting":          strings.Repeat("(", 200) + "1" + strings.Repeat(")", 200),
		"negation":         strings.Repeat("-", 200) + "1",
		"types":            "1 instance of " + strings.Repeat("list<", 200),
		"iterators":        "for " + strings.Repeat("a in [1], ", 200) + "a in [1] return 1",
		"range":            "for i in 1..1e15 return i",
		"recursion":        "{f: function() f()}.f()",
		"fan-out":          "{f: function(n) if n = 0 then 0 else f(n - 1) + f(n - 1)}.f(60)",
		"string doubling":  doubling("x + x", `"a"`),
		"list doubling":    doubling("concatenate(x, x)", "[1]"),
		"shared structure": doubling("[x, x]", "1"),
		"shared equality":  "{a: " + doubling("[x, x]", "1") + ", r: a = a}.r",
		"shared flatten":   "count(flatten(" + doubling("[x, x]", "1") + "))",
		"shared string":    "string length(string(" + doubling("{a: x, b: x}", "1") + "))",
		"replace":          doubling(`replace(x, ".", x)`, `"aa"`),
		"join":             doubling("string join([x, x], x)", `"a"`),
		"backtracking":     `matches("` + strings.Repeat("a", 60) + `", "^(a+)+\1b")`,
		"case folding":     `for i in 1..100 return matches("a", "(?i)[B-\x{1E942}]" + string(i))`,
		"deep value":       "(for i in 1..20000 return [partial[-1]])[-1]",
		"powers":           "count(for i in 1..100000 return 1.1 ** 1.1)",
	} {
		if _, err := eval(src, feel.Options{}, feel.Env{MaxSteps: 1_000_000}); !errors.Is(err, fault.LimitExceeded) {
			t.Errorf("%s: got %v, want a limit", name, err)
		}
	}
}

func TestLongChainsAreNotNesting(t *testing.T) {
	for src, want := range map[string]string{
		strings.Repeat("1 + ", 5000) + "1":                        "5001",
		strings.Repeat("if false then 1 else ", 5000) + "2":       "2",
		strings.Repeat("(", 128) + "3" + strings.Repeat(")", 128): "3",
	} {
		if got := feel.Format(mustEval(t, src)); got != want {
			t.Errorf("%.30s: got %s, want %s", src, got, want)
		}
	}
}

func TestNamesAndReads(t *testing.T) {
	for src, want := range map[string][]string{
		"a.b + count(c) + a":                  {"a", "c"},
		"for x in xs return x + y + partial":  {"xs", "y"},
		"{a: a, b: a + c}":                    {"a", "c"},
		"(function(p) p + q)(r[item > s])":    {"q", "r", "s"},
		"Income / Debt + Profit and Loss - x": {"Income/Debt", "Profit and Loss", "x"},
	} {
		e, err := feel.Compile(src, feel.Options{Names: []string{"Income/Debt", "Profit and Loss"}})
		if err != nil {
			t.Fatal(err)
		}
		if _, plain := e.Name(); plain || !slices.Equal(e.Reads(), want) {
			t.Errorf("%s: reads %q, plain %v; want %q", src, e.Reads(), plain, want)
		}
	}
	e, err := feel.Compile(" `a-b` ", feel.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if name, plain := e.Name(); name != "a-b" || !plain {
		t.Errorf("got %q, %v", name, plain)
	}
}

func TestHostFunctionsShareTheBudget(t *testing.T) {
	number, _ := feel.BuiltinType("number")
	body, err := feel.Compile("if n = 0 then 0 else down(n - 1) + 1", feel.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var down *feel.Function
	down = feel.NewFunction("down", []feel.Param{{Name: "n", Type: number}}, number, func(env feel.Env, args []feel.Value) (feel.Value, error) {
		vars := feel.NewContext()
		vars.Set("n", args[0])
		vars.Set("down", down)
		env.Vars = vars
		return body.Eval(env)
	})
	budget := feel.NewBudget(0, 20)
	if _, err := down.Call(feel.Env{Budget: budget}, feel.Int(20)); !errors.Is(err, fault.LimitExceeded) {
		t.Errorf("21 calls deep: got %v, want a limit", err)
	}
	if v, err := down.CallNamed(feel.Env{Budget: budget}, []string{"n"}, []feel.Value{feel.Int(19)}); err != nil || !feel.Equal(v, feel.Int(19)) {
		t.Errorf("20 calls deep: got %v, %v", v, err)
	}
	if _, err := down.Call(feel.Env{MaxSteps: 50}, feel.Int(19)); !errors.Is(err, fault.LimitExceeded) {
		t.Errorf("50 steps: got %v, want a limit", err)
	}
}

func TestNamedTypes(t *testing.T) {
	number, _ := feel.BuiltinType("number")
	positive, tree := feel.NamedType("positive"), feel.NamedType("model.tree")
	positive.Define(number, func(v feel.Value) bool { return v.(feel.Number).Sign() > 0 })
	tree.Define(feel.ContextType(feel.Param{Name: "n", Type: positive}, feel.Param{Name: "kids", Type: feel.ListType(tree)}), nil)
	o := feel.Options{Types: func(name string) (*feel.Type, bool) { return tree, name == "model.tree" }}
	for value, want := range map[string]string{
		"{n: 1, kids: [{n: 2, kids: []}]}":  "[true, 1]",
		"{n: 1, kids: [{n: -2, kids: []}]}": "[true, null]",
		"{n: 1, kids: [{n: 2}]}":            "[false, null]",
	} {
		v, err := eval("["+value+" instance of model.tree, (function(t: model.tree) t.n)("+value+")]", o, feel.Env{})
		if err != nil || feel.Format(v) != want {
			t.Errorf("%s: got %s, %v; want %s", value, feel.Format(v), err, want)
		}
	}
}
