package feel

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// JavaMethod stands in for a pure static method of java.lang, the kind that DMN
// gives as its example of an external function. No Java runs.
type JavaMethod struct {
	name string
	// params are Java's types, without their package.
	params []string
	body   javaBody
}

// javaBody gets a float64, an int64, a bool or a string for each parameter, and
// a list for an array. It returns one of the first four, or nil.
type javaBody = func(a []any) any

// FindJavaMethod returns the method of a class such as java.lang.Math with a
// signature such as max(double, double).
func FindJavaMethod(class, signature string) (*JavaMethod, error) {
	bare := strings.NewReplacer("java.lang.", "", " ", "")
	name, list, _ := strings.Cut(bare.Replace(signature), "(")
	list, closed := strings.CutSuffix(list, ")")
	m := &JavaMethod{name: class + "." + signature, params: strings.Split(list, ",")}
	if class, ok := strings.CutPrefix(class, "java.lang."); ok && closed {
		m.body = javaMethod(class, name, list)
	}
	if m.body == nil {
		return nil, fmt.Errorf("no Java runs here, and %.120q is not among the built-in methods of java.lang; rewrite it in FEEL, or compute its value in a service task", m.name)
	}
	return m, nil
}

// Call returns the method's value. Arguments that do not fit are an error.
func (m *JavaMethod) Call(env Env, args []Value) (Value, error) {
	return evaluate(env, "", func(r *run) Value { return m.call(r, args) })
}

func (m *JavaMethod) call(r *run, args []Value) Value {
	r.spendOnValue(args)
	r.spend(4 * decimalCost)
	if last := len(m.params) - 1; isJavaArray(m.params[last]) && len(args) >= last {
		args = append(args[:last:last], args[last:])
	}
	if len(args) != len(m.params) {
		r.fail(fault.InvalidRequest, fmt.Sprintf("%s takes %d arguments, not %d", m.name, len(m.params), len(args)))
	}
	converted := make([]any, len(args))
	for i, param := range m.params {
		converted[i] = toJava(param, args[i])
		if converted[i] == nil {
			r.fail(fault.InvalidRequest, fmt.Sprintf("%s needs a value of type %s, not %s", m.name, param, shown{args[i]}))
		}
	}
	switch v := m.body(converted).(type) {
	case bool, string:
		return v
	case int64:
		return Int(v)
	case float64:
		// FEEL has no number for NaN or an infinity.
		if n, ok := parseNumber(strconv.FormatFloat(v, 'e', -1, 64)); ok {
			return n
		}
	}
	return r.null("%s has no value", shownCall{m.name, nil, args})
}

// callExternal calls the method that the body of an external function describes.
func (r *run) callExternal(description Value, args []Value) Value {
	java, _ := property(description, "java")
	text := func(key string) string {
		v, _ := property(java, key)
		r.spendOnValue(v)
		s, _ := v.(string)
		return s
	}
	if java == nil {
		r.fail(fault.InvalidRequest, "of the external functions, only some of Java's are built in; rewrite this one in FEEL")
	}
	m, err := FindJavaMethod(text("class"), text("method signature"))
	if err != nil {
		r.fail(fault.InvalidRequest, err.Error())
	}
	return m.call(r, args)
}

func isJavaArray(param string) bool {
	return param == "[LObject;" || param == "Object[]" || param == "Object..."
}

// javaBits returns the size of a type of whole numbers, or 0.
func javaBits(name string) int {
	return map[string]int{"byte": 8, "short": 16, "int": 32, "integer": 32, "long": 64}[strings.ToLower(name)]
}

// toJava converts v to a parameter's type, or returns nil.
func toJava(param string, v Value) any {
	switch v := v.(type) {
	case Number:
		i, whole := v.Int64()
		spare := 64 - javaBits(param)
		switch {
		case param == "double":
			return v.Float64()
		case param == "float":
			return parseJava("Float", v.String())
		case spare < 64 && whole && i<<spare>>spare == i:
			return i
		}
	case string:
		return valid(v, param == "String" || param == "char" && utf8.RuneCountInString(v) == 1)
	case bool:
		return valid(v, param == "boolean")
	case []Value:
		return valid(v, isJavaArray(param))
	}
	return nil
}

// parseJava reads text as a value of a class such as Integer, or returns nil.
func parseJava(class, text string) any {
	if class == "Boolean" {
		return strings.EqualFold(text, "true")
	}
	if bits := javaBits(class); bits > 0 {
		i, err := strconv.ParseInt(text, 10, bits)
		return valid(i, err == nil)
	}
	f, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if class == "Float" && err == nil {
		// By way of its shortest digits, so that 0.1 stays 0.1.
		f, err = strconv.ParseFloat(strconv.FormatFloat(float64(float32(f)), 'e', -1, 32), 64)
	}
	return valid(f, err == nil && !math.IsNaN(f))
}
