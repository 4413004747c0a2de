package feel

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"
)

// javaMethod returns the body of a method of java.lang, or nil. Params has its
// types with commas between them.
func javaMethod(class, name, params string) javaBody {
	primitive := map[string]string{
		"Byte": "byte", "Short": "short", "Integer": "int", "Long": "long", "Float": "float", "Double": "double", "Boolean": "boolean", "Character": "char",
	}[class]
	format, rest, _ := strings.Cut(params, ",")
	switch {
	case class == "Math" || class == "StrictMath":
		return javaMath(name, params)
	case class == "String" && name == "format" && format == "String" && isJavaArray(rest):
		return javaFormat
	case class == "String" && name == "valueOf" && slices.Contains([]string{"char", "boolean", "int", "long"}, params),
		name == "toString" && params == primitive && primitive != "" && primitive != "float" && primitive != "double":
		return javaString
	case primitive == "":
	case name == "valueOf" && params == primitive:
		return func(a []any) any { return a[0] }
	case params == "String" && primitive != "char" && (name == "valueOf" || name == "parse"+strings.ToUpper(primitive[:1])+primitive[1:]):
		return func(a []any) any { return parseJava(class, a[0].(string)) }
	}
	return nil
}

func javaString(a []any) any {
	switch v := a[0].(type) {
	case int64:
		return strconv.FormatInt(v, 10)
	case bool:
		return strconv.FormatBool(v)
	}
	return a[0]
}

func javaMath(name, params string) javaBody {
	switch params {
	case "int", "long", "int,int", "long,long":
		return javaArithmetic[int64](name, strings.Contains(params, ","))
	case "float", "float,float":
		return javaArithmetic[float64](name, strings.Contains(params, ","))
	case "double":
		if f := map[string]func(float64) float64{
			"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
			"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh, "sqrt": math.Sqrt, "cbrt": math.Cbrt,
			"exp": math.Exp, "log": math.Log, "log10": math.Log10, "floor": math.Floor, "ceil": math.Ceil, "rint": math.RoundToEven,
			"round":     func(x float64) float64 { return math.Floor(x + 0.5) },
			"signum":    func(x float64) float64 { return float64(cmp.Compare(x, 0)) },
			"toRadians": func(x float64) float64 { return x * (math.Pi / 180) },
			"toDegrees": func(x float64) float64 { return x * (180 / math.Pi) },
		}[name]; f != nil {
			return func(a []any) any { return f(a[0].(float64)) }
		}
		return javaArithmetic[float64](name, false)
	case "double,double":
		if f := map[string]func(x, y float64) float64{"pow": math.Pow, "atan2": math.Atan2, "hypot": math.Hypot}[name]; f != nil {
			return func(a []any) any { return f(a[0].(float64), a[1].(float64)) }
		}
		return javaArithmetic[float64](name, true)
	}
	return nil
}

// javaArithmetic has the methods that Math defines for every type of number.
func javaArithmetic[T int64 | float64](name string, binary bool) javaBody {
	switch {
	case name == "abs" && !binary:
		return func(a []any) any { return max(a[0].(T), -a[0].(T)) }
	case name == "min" && binary:
		return func(a []any) any { return min(a[0].(T), a[1].(T)) }
	case name == "max" && binary:
		return func(a []any) any { return max(a[0].(T), a[1].(T)) }
	}
	return nil
}

var javaConversion = regexp.MustCompile(`%(\.\d\d?f|.|$)`)

// javaFormat is String.format with %s, %d, %f, %.2f, %n and %%. Any other
// conversion, or a value that is missing or does not fit, gives nil.
func javaFormat(a []any) any {
	values, fits := a[1].([]Value), true
	text := javaConversion.ReplaceAllStringFunc(a[0].(string), func(conversion string) string {
		if fixed, ok := map[string]string{"%%": "%", "%n": "\n"}[conversion]; ok {
			return fixed
		}
		if len(values) == 0 {
			fits = false
			return ""
		}
		piece, ok := javaPiece(conversion, values[0])
		values, fits = values[1:], fits && ok
		return piece
	})
	return valid(text, fits)
}

func javaPiece(conversion string, v Value) (string, bool) {
	n, isNumber := v.(Number)
	switch {
	case conversion == "%s":
		return asText(v), true
	case conversion == "%d":
		return n.String(), isNumber && n.isWhole()
	case !strings.HasSuffix(conversion, "f") || !isNumber:
		return "", false
	}
	scale := int(field(cmp.Or(strings.Trim(conversion, "%.f"), "6")))
	n, ok := n.round(int32(scale), apd.RoundHalfUp)
	whole, fraction, _ := strings.Cut(n.String(), ".")
	return strings.TrimSuffix(whole+"."+fraction+strings.Repeat("0", max(0, scale-len(fraction))), "."), ok
}
