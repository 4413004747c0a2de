package feel

import "slices"

// Function is a function value: built in, written in FEEL, or given by the host.
type Function struct {
	name   string
	params []Param
	result *Type
	body   func(r *run, args []Value) Value
	// optional counts the last parameters, which a call may leave out.
	optional int
	// overloads is set for a built-in function, in place of the fields above.
	overloads []overload
	// counted marks a built-in function that returns a part of an argument, or that
	// charges for its result before it builds it.
	counted bool
}

// NewFunction returns a function that runs body. Body gets one argument for each
// parameter, coerced to its type, and the caller's Env, whose Budget is set: it
// should evaluate with that Env, changing only Vars. Its value is coerced to
// result, and its error ends the whole evaluation.
func NewFunction(name string, params []Param, result *Type, body func(env Env, args []Value) (Value, error)) *Function {
	return &Function{name: name, params: params, result: result, body: func(r *run, args []Value) Value {
		v, err := body(r.env, args)
		if err != nil {
			panic(abort{err})
		}
		return v
	}}
}

// Optional returns f with its last n parameters null if a call leaves them out.
func (f Function) Optional(n int) *Function {
	f.optional = n
	return &f
}

// Params returns the parameters, or nil for a built-in function.
func (f *Function) Params() []Param { return f.params }

func (f *Function) String() string {
	if f.overloads != nil {
		return f.name
	}
	return "function(" + describeParams(f.params) + ")"
}

// Call calls f with positional arguments. Arguments that do not fit give null
// and a warning.
func (f *Function) Call(env Env, args ...Value) (Value, error) {
	return f.CallNamed(env, nil, args)
}

// CallNamed calls f with args[i] as the parameter names[i]. A parameter that is
// not named is null.
func (f *Function) CallNamed(env Env, names []string, args []Value) (Value, error) {
	return evaluate(env, "", func(r *run) Value { return r.call(f, names, slices.Clone(args)) })
}

// call may change args. Names is empty for a positional call.
func (r *run) call(f *Function, names []string, args []Value) Value {
	r.spend(1 + len(args))
	if f.overloads != nil {
		return r.callBuiltin(f, names, args)
	}
	if len(names) > 0 {
		ordered := make([]Value, len(f.params))
		for i, name := range names {
			r.spend(len(f.params))
			at := slices.IndexFunc(f.params, func(p Param) bool { return p.Name == name })
			if at < 0 {
				return r.null("%s has no parameter %q", f, name)
			}
			ordered[at] = args[i]
		}
		args = ordered
	}
	if missing := len(f.params) - len(args); missing > 0 && missing <= f.optional {
		args = append(args, make([]Value, missing)...)
	}
	if len(args) != len(f.params) {
		return r.null("%s takes %d arguments, not %d", f, len(f.params), len(args))
	}
	for i, p := range f.params {
		v, ok := r.coerce(p.Type, args[i])
		if !ok {
			return r.null("the parameter %q must be of type %s, not %s", p.Name, p.Type, shown{args[i]})
		}
		args[i] = v
	}
	r.check(r.env.Budget.Enter())
	src, pos, standard := r.src, r.pos, r.standard
	v := f.body(r, args)
	r.src, r.pos, r.standard = src, pos, standard
	r.env.Budget.Leave()
	result, ok := r.coerce(f.result, v)
	if !ok {
		return r.null("the result of %s must be of type %s, not %s", f, f.result, shown{v})
	}
	return result
}

func (r *run) coerce(t *Type, v Value) (Value, bool) {
	if t == nil {
		return v, true
	}
	r.spendOnValue(v)
	return t.Coerce(v)
}
