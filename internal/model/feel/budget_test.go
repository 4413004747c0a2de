package feel_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func liveBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// Each way to build a value is repeated, and what is then alive is measured against what the
// budget was charged. The result itself is hidden, since its text is charged too.
func TestTheBudgetCoversWhatIsBuilt(t *testing.T) {
	vars := feel.NewContext()
	for name, src := range map[string]string{
		"text": `string join(for i in 1..100 return "ab ")`, "list": "for i in 1..100 return i", "rows": "for i in 1..100 return {a: i}",
		"days": `for i in 1..100 return date("2026-01-01")`, "wide": "context(for i in 1..100 return {key: string(i), value: i})",
		"json": "to json(for i in 1..30 return {a: [0.5]})",
	} {
		vars.Set(name, mustEval(t, src))
	}
	for _, item := range []string{
		"i", "i / 3", "10 ** 6000 / i", "decimal(i, 30)", `date("2026-01-01") + duration("P1D") * i`, `now() + duration("PT1S") * i`, "[i..i / 3]",
		"[i, i, i]", "{a: i, b: i / 3}", "{a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, j: 1, k: 1, l: 1, m: 1, n: 1}",
		"for a in list return a + i", "for a in 1..10, b in 1..10 return b", "list[item > 0]", "rows.a", "days.year",
		"function() i", "(for a in [1], b in [1], c in [1], d in [1] return function() i)[1]", "(function(a, b, c) function() a)(i, i, i)",
		"text + text", "upper case(text)", "substring(text, 2)", "to base64(text)", "string(list)", "string(i / 3)", "to json(rows)", "from json(json)",
		`string join(["a", "b", "c"], text)`, `string join(["a"], "", text, text)`, `replace(text, "a", "xyz")`, `split(text, " ")`, `extract(text, "a")`,
		`matches("a", "(ab|cd){20}" + string(i))`,
		"append(list, i)", "concatenate(list, list)", "flatten([list, list])", "reverse(list)", "insert before(list, 1, i)", "remove(list, 1)",
		"list replace(list, 1, i)", "sort(list)", "distinct values(list)", "union(list, list)", "partition(list, 1)", "index of(days, days[1])", "mode(list)",
		"get entries(wide)", `context put(wide, "x", i)`, `context put({a: wide}, ["a", "x"], i)`, "context merge([wide, wide])", "context(get entries(wide))",
	} {
		t.Run(item, func(t *testing.T) {
			var alive int
			vars.Set("measure", feel.NewFunction("measure", []feel.Param{{Name: "all"}}, nil, func(_ feel.Env, args []feel.Value) (feel.Value, error) {
				alive = liveBytes()
				return args[0].([]feel.Value)[0] != nil, nil
			}))
			src := "measure(for i in 1..300 return " + item + ")"
			if _, err := eval("for i in 1..2 return "+item, feel.Options{}, feel.Env{Vars: vars}); err != nil { // builds what is built once
				t.Fatal(err)
			}
			budget, before := feel.BudgetOf(limits.Limits{}, nil), liveBytes()
			if v, err := eval(src, feel.Options{}, feel.Env{Vars: vars, Budget: &budget}); v != true {
				t.Fatalf("got %v, %v", v, err)
			}
			// The allocator rounds sizes up, by an eighth at most.
			_, charged := budget.Close()
			if built := alive - before; built > charged+charged/8+8<<10 {
				t.Errorf("%d bytes are alive, and %d were charged", built, charged)
			}
			small := feel.BudgetOf(limits.Limits{ExpressionBytes: charged / 2}, nil)
			if _, err := eval(src, feel.Options{}, feel.Env{Vars: vars, Budget: &small}); !errors.Is(err, fault.LimitExceeded) {
				t.Errorf("with half of the bytes, got %v", err)
			}
		})
	}
}

// These are small or cheap until the moment at which they would be built.
func TestVastValuesAreRefusedBeforeTheyAreBuilt(t *testing.T) {
	const limit = 4 << 20
	const shared = `{a: for i in 1..1000 return %s, b: for i in 1..1000 return a, r: %s}.r`
	for _, src := range []string{
		"for i in 1..1000000000 return i",
		fmt.Sprintf(shared, `now()`, "b"),
		fmt.Sprintf(shared, `"\u0001\u0001\u0001"`, "b"),
		fmt.Sprintf(shared, "1234567890123", "string length(to json(b))"),
		fmt.Sprintf(shared, "1234567890123", "string length(string(b))"),
		fmt.Sprintf(shared, "1", "count(flatten(b))"),
		fmt.Sprintf(shared, "1", "count(concatenate("+strings.Repeat("a, ", 1000)+"a))"),
		fmt.Sprintf(shared, `"0123456789"`, "string length(string join(a, string join(a)))"),
		fmt.Sprintf(shared, `"0123456789"`, `string length(replace(string join(a), "0", string join(a)))`),
		`matches(string join(for i in 1..1000 return "` + strings.Repeat("a", 500) + `"), "(a|b)*c")`,
		`matches("a", "` + strings.Repeat("(abcdefgh){1000}", 50) + `")`,
		"for i in 1..1000 return 10 ** 6000",
	} {
		budget := feel.BudgetOf(limits.Limits{ExpressionBytes: limit}, nil)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := eval(src, feel.Options{}, feel.Env{Budget: &budget})
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), "builds more than 4194304 bytes") {
			t.Errorf("%.100s: got %v, want the limit on bytes", src, err)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4*limit && !strings.Contains(src, "**") {
			t.Errorf("%.100s allocated %d bytes", src, allocated)
		}
	}
}

func TestDecodedSizeIsAnEstimateFromAbove(t *testing.T) {
	wide := "{"
	for i := range 20 {
		wide += fmt.Sprintf(`"%d":{"a":5000},`, i)
	}
	for _, item := range []string{
		"0", "5000", "0.5", "1e5", "123456789012345678901", "true", `""`, `"a"`, `"\n"`, "[]", "[5000]", "[[[0]]]", "[0,0,0,0,0]", "{}", `{"a":0}`, `{"a":{"a":{}}}`,
		`{"a":"","b":"","c":"","d":"","e":"","f":"","g":"","h":"","i":"","j":"","k":"","l":"","m":""}`, wide + `"z":0}`,
	} {
		json := []byte("[" + strings.Repeat(item+",", 5000) + "0]")
		before := liveBytes()
		v, err := feel.FromJSON(json, 0)
		alive := liveBytes() - before
		runtime.KeepAlive(v)
		if estimate := limits.DecodedSize(json); err != nil || alive > estimate+estimate/8 {
			t.Errorf("a list of %.40s takes %d bytes, and the estimate is %d (%v)", item, alive, estimate, err)
		}
		if item == `{"a":0}` && alive > 12*len(json) {
			t.Errorf("small objects take %d times their text", alive/len(json))
		}
	}
}
