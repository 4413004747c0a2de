package feel_test

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

func evalWith(t *rapid.T, src string, args ...feel.Value) feel.Value {
	vars := feel.NewContext()
	for i, v := range args {
		vars.Set(string(rune('a'+i)), v)
	}
	v, err := eval(src, feel.Options{}, feel.Env{Vars: vars})
	if err != nil {
		t.Fatalf("%s: %v", src, err)
	}
	return v
}

func drawValue(t *rapid.T, depth int) feel.Value {
	switch rapid.IntRange(0, 4+2*min(depth, 1)).Draw(t, "kind") {
	case 0:
		return nil
	case 1:
		return rapid.Bool().Draw(t, "boolean")
	case 2:
		return rapid.String().Draw(t, "string")
	case 3:
		return evalWith(t, fmt.Sprintf("%de%d", rapid.Int64().Draw(t, "digits"), rapid.IntRange(-200, 200).Draw(t, "exponent")))
	case 4:
		return evalWith(t, `@"2000-01-01T00:00:00+02:00" + @"PT0.001S" * a`, feel.Int(rapid.Int64Range(-1e15, 1e15).Draw(t, "ms")))
	case 5:
		list := []feel.Value{}
		for range rapid.IntRange(0, 3).Draw(t, "items") {
			list = append(list, drawValue(t, depth-1))
		}
		return list
	}
	c := feel.NewContext()
	for range rapid.IntRange(0, 3).Draw(t, "entries") {
		c.Set(rapid.String().Draw(t, "key"), drawValue(t, depth-1))
	}
	return c
}

func TestValuesSurviveFormatAndJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := drawValue(t, 3)
		if back := evalWith(t, feel.Format(v)); !feel.Equal(v, back) {
			t.Fatalf("%s evaluates to %s", feel.Format(v), feel.Format(back))
		}
		if back, err := feel.FromJSON(feel.AppendJSON(nil, v), 0); err != nil || !feel.Equal(feel.Plain(v), back) {
			t.Fatalf("%s reads back as %s, %v", feel.Format(v), feel.Format(back), err)
		}
	})
}

func TestWholeNumbersAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.Int64().Draw(t, "a"), rapid.Int64Range(1, 1e14).Draw(t, "b")
		x, y := big.NewInt(a), big.NewInt(b)
		want := fmt.Sprintf("[%d, %d, %d, %d, %d]", new(big.Int).Add(x, y), new(big.Int).Sub(y, x), new(big.Int).Mul(x, y), new(big.Int).Mod(x, y), new(big.Int).Div(x, y))
		if got := feel.Format(evalWith(t, "[a + b, b - a, a * b, modulo(a, b), floor(a / b)]", feel.Int(a), feel.Int(b))); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestPatternsAgreeWithGo(t *testing.T) {
	patterns := rapid.StringMatching(`\^?(([ab.]|\[\^a\]|\((a|ab)\|b\+?\))([*+?]\??|\{1,2\})?){1,4}\$?`)
	rapid.Check(t, func(t *rapid.T) {
		pattern, input := patterns.Draw(t, "pattern"), rapid.StringMatching("[abé]{0,8}").Draw(t, "input")
		want := regexp.MustCompile(pattern).FindStringIndex(input)
		got := evalWith(t, "extract(a, b)[1]", input, pattern)
		if want == nil && got != nil || want != nil && got != input[want[0]:want[1]] {
			t.Fatalf("got %v, want the match at %v", got, want)
		}
	})
}

func TestContextKeepsItsOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c *feel.Context
		var want, got []string
		for _, op := range rapid.SliceOfN(rapid.IntRange(-20, 40), 30, 80).Draw(t, "ops") {
			key := strconv.Itoa(max(op, -op))
			c = c.Clone()
			if op < 0 {
				c.Delete(key)
				want = slices.DeleteFunc(want, func(k string) bool { return k == key })
			} else {
				c.Set(key, key)
				if !slices.Contains(want, key) {
					want = append(want, key)
				}
			}
		}
		for key := range c.All() {
			v, _ := c.Get(key)
			got = append(got, fmt.Sprint(v))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// FuzzExpression checks that any text gives a value or an error with a place.
func FuzzExpression(f *testing.F) {
	for _, c := range examples(f, "both.txt") {
		f.Add(c[0], len(c[0])%2 == 0)
	}
	f.Fuzz(func(t *testing.T, src string, standard bool) {
		o, env := feel.Options{Standard: standard}, testEnv()
		env.MaxSteps, env.Warn = 50_000, func(*feel.Error) {}
		v, err := eval(src, o, env)
		if e, ok := errors.AsType[*feel.Error](err); err != nil && (!ok || e.Line < 1 || e.Offset > len(src)) {
			t.Fatalf("the error has no place: %v", err)
		}
		if _, err := feel.FromJSON(feel.AppendJSON(nil, v), 20_000); err != nil {
			t.Fatalf("%s is not JSON: %v", feel.Format(v), err)
		}
		if tests, err := feel.CompileTests(src, o); err == nil {
			match, err1 := tests.Match(feel.Int(1), env)
			index, err2 := tests.Index(feel.Int(1), env)
			if err1 == nil && err2 == nil && match != (index >= 0) {
				t.Fatalf("match is %v, and the index is %d", match, index)
			}
		}
	})
}
