package feel

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/fault"
)

// TestBuiltinsTakeAnyArguments calls every overload with awkward values of the
// kinds that it asks for, and of others. None may panic or change its arguments.
func TestBuiltinsTakeAnyArguments(t *testing.T) {
	e, err := Compile(`[null, true, 0, 1, -1, 2.5, -0.5, 9223372036854775807, -9223372036854775808, 1e6144, 1e-6170, 1e999999,
		"", "a", "é\\", "(", "$1", "Z", "10:", "[1..", [], [null], [1, 1e6144, 1e6144], ["a", "b"], [[1], {a: 1}], {}, {a: {b: 1}},
		@"-999999999-01-01", @"999999999-12-31T23:59:59@Europe/Paris", @"10:00:00Z", @"-P13000000000000D", @"P90000000000000000Y",
		[1..2], (< "a"), (!= 1), [null..null], function(a, b) a < b, function() 1]`, Options{})
	if err != nil {
		t.Fatal(err)
	}
	v, err := e.Eval(Env{})
	if err != nil {
		t.Fatal(err)
	}
	values, before := v.([]Value), Format(v)
	functions := camundaLibrary().functions
	env := Env{MaxSteps: 100_000, Warn: func(*Error) {}}
	rapid.Check(t, func(t *rapid.T) {
		for _, name := range slices.Sorted(maps.Keys(functions)) {
			var args []Value
			for _, s := range rapid.SampledFrom(functions[name].overloads).Draw(t, name).slots {
				fitting := slices.DeleteFunc(slices.Clone(values), func(v Value) bool { _, ok := s.accept(v, true); return !ok })
				args = append(args, rapid.SampledFrom(fitting).Draw(t, s.name))
			}
			if _, err := functions[name].Call(env, args...); err != nil && name != "assert" && !errors.Is(err, fault.LimitExceeded) {
				t.Fatalf("%s%s: %v", name, Format(args), err)
			}
		}
	})
	for _, a := range values {
		for _, b := range values {
			for _, op := range []string{"+", "-", "*", "/", "**"} {
				if _, err := evaluate(env, "", func(r *run) Value { return r.arithmetic(op, a, b) }); err != nil {
					t.Errorf("%s %s %s: %v", Format(a), op, Format(b), err)
				}
			}
		}
	}
	if Format(v) != before {
		t.Errorf("the arguments became %.500s", Format(v))
	}
}
