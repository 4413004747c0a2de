package dmn

import (
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// function is a boxed function, or the logic of a knowledge model.
type function struct {
	name   string
	params []member
	result *shape
	body   logic
}

func (c *compiler) function(n *xmldoc.Node, s names) *function {
	f := &function{params: c.parameters(n, "formalParameter"), result: c.typeOf(n).returns(), body: null}
	// DMN 1.1 has no kind attribute, and modelers put it in their own namespace.
	for _, a := range n.Attrs {
		kind := strings.ToUpper(a.Value)
		switch {
		case a.Name != "kind" || strings.HasPrefix(kind, "F"):
		case strings.HasPrefix(kind, "J"):
			f.body = c.java(n, f.params)
			return f
		default:
			c.report(n, CodeUnsupported, "the function is of kind %s, and only FEEL runs here; rewrite it in FEEL, or compute its value in a service task", a.Value)
			return f
		}
	}
	for _, p := range f.params {
		s = s.with(p.name)
	}
	f.body = c.required(n, s)
	return f
}

// java compiles the body of a Java function: a context of its class and its method's signature.
func (c *compiler) java(n *xmldoc.Node, params []member) logic {
	given := map[string]string{}
	for _, entry := range c.all(c.child(n, "context"), "contextEntry") {
		given[nameOf(c.child(entry, "variable"))] = strings.Trim(c.child(c.boxIn(entry), "text").Trimmed(), `"`)
	}
	method, err := feel.FindJavaMethod(given["class"], given["method signature"])
	if err != nil {
		// The problem stops a deployment. The element stays usable all the same,
		// because in DMN a method that cannot be found is an error of the call.
		c.note(n, CodeUnsupported, "%v", err)
		return func(*evaluation, *scope) (feel.Value, error) { return nil, err }
	}
	return func(e *evaluation, s *scope) (feel.Value, error) {
		args := make([]feel.Value, len(params))
		for i, p := range params {
			args[i], _ = s.Get(p.name)
		}
		return method.Call(e.env, args)
	}
}

// bind returns f as a value that sees the variables of s.
func (f *function) bind(e *evaluation, s *scope) *feel.Function {
	return feel.NewFunction(f.name, paramsOf(f.params), f.result.typ(), func(_ feel.Env, args []feel.Value) (feel.Value, error) {
		inner := s.child()
		for i, p := range f.params {
			if err := e.check(p.shape, args[i], ""); err != nil {
				return e.orNull(nil, err)
			}
			inner.vars.Set(p.name, args[i])
		}
		v, err := f.body(e, inner)
		if err != nil {
			return nil, err
		}
		return e.orNull(e.conform(f.result, v))
	})
}

func (c *compiler) invocation(n *xmldoc.Node, s names) logic {
	callee := c.required(n, s)
	var labels []string
	var arguments []logic
	for _, binding := range c.all(n, "binding") {
		label := nameOf(c.child(binding, "parameter"))
		if label == "" {
			c.report(binding, CodeStructure, "the binding names no parameter; add one")
		}
		labels, arguments = append(labels, label), append(arguments, c.optional(binding, s))
	}
	return func(e *evaluation, s *scope) (feel.Value, error) {
		v, err := callee(e, s)
		if err != nil {
			return nil, err
		}
		f, ok := v.(*feel.Function)
		if !ok {
			return nil, fmt.Errorf("the invocation calls %s, which is not a function; check its name and the knowledge requirement", brief(v))
		}
		if len(arguments) == 0 {
			return f.Call(e.env, make([]feel.Value, len(f.Params()))...)
		}
		args, err := e.each(arguments, s)
		if err != nil {
			return nil, err
		}
		return f.CallNamed(e.env, labels, args)
	}
}

// parameters are those of a knowledge model or decision service.
func (el *element) parameters() []member {
	if el.function != nil {
		return el.function.params
	}
	params := make([]member, len(el.arguments))
	for i, a := range el.arguments {
		params[i] = member{a.variable, a.shape}
	}
	return params
}

// service returns a decision service as a function.
func (e *evaluation) service(f *frame, el *element) (feel.Value, error) {
	// Checked now, so that a call that is refused cannot hide an unreadable output.
	for _, output := range el.outputs {
		if err := usable(output.element); err != nil {
			return nil, err
		}
	}
	params := el.parameters()
	return feel.NewFunction(el.Name, paramsOf(params), el.shape.returns().typ(), func(_ feel.Env, args []feel.Value) (feel.Value, error) {
		for i, p := range params {
			if err := e.check(p.shape, args[i], ""); err != nil {
				return e.orNull(nil, err)
			}
		}
		v, err := e.serve(f, el, args)
		if err != nil {
			return nil, err
		}
		return e.orNull(e.conform(el.shape.returns(), v))
	}), nil
}

// serve evaluates the outputs of a service in a frame of their own, in which
// the arguments stand in for the input data and input decisions.
func (e *evaluation) serve(caller *frame, el *element, args []feel.Value) (feel.Value, error) {
	f := newFrame(caller.inputs.child())
	for i, a := range el.arguments {
		f.values[a.element] = args[i]
	}
	outputs := feel.NewContext()
	for _, output := range el.outputs {
		v, err := e.value(f, output.element)
		if err != nil || len(el.outputs) == 1 {
			return v, err
		}
		outputs.Set(output.variable, v)
	}
	return outputs, nil
}

// invoke calls a service or knowledge model with the evaluation's inputs. Unlike
// a call from FEEL, a value of the wrong type is an error here.
func (e *evaluation) invoke(el *element, f *feel.Function) (feel.Value, error) {
	params := el.parameters()
	args := make([]feel.Value, 0, len(params))
	for i, p := range params {
		given, _ := e.top.inputs.Get(p.name)
		if el.role == roleService {
			given, _ = e.top.through(el.arguments[i].prefix).input(el.arguments[i].element)
		}
		v, err := e.accept(p.name, p.shape, given)
		if err != nil {
			return nil, err
		}
		args = append(args, v)
	}
	if el.role == roleKnowledge {
		return f.Call(e.env, args...)
	}
	v, err := e.serve(e.top, el, args)
	if err != nil {
		return nil, err
	}
	return e.resultOf(el.shape.returns(), v)
}
