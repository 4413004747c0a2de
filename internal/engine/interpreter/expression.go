package interpreter

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// visibleVariables is the variables that a token can read, and evaluates expressions against them. Each
// method takes a description of the expression, such as "job type", for the incident's
// message if it fails.
type visibleVariables struct {
	in *Instance
	t  *token
	// extra hides the token's variables. It may be nil.
	extra *feel.Context
}

func (in *Instance) visibleFrom(t *token) visibleVariables { return visibleVariables{in: in, t: t} }

// Get implements feel.Vars.
func (s visibleVariables) Get(name string) (feel.Value, bool) {
	if v, ok := s.extra.Get(name); ok {
		return v, true
	}
	if v := s.in.lookup(s.t, name); v != nil {
		decoded, err := s.in.tryDecode(&v.value)
		if err != nil {
			s.in.cost.budget.Fail(err)
		}
		return decoded, true
	}
	return nil, false
}

// globals is Env.Globals as a feel.Vars, whose error fails the call and raises no incident.
type globals struct{ in *Instance }

func (g globals) Get(name string) (feel.Value, bool) {
	from := g.in.env.Globals
	if from == nil {
		return nil, false
	}
	v, ok := from.Get(name)
	if ok && from.Err() != nil {
		g.in.fail(from.Err())
	}
	return v, ok
}

func (s visibleVariables) env() feel.Env {
	env := &s.in.env
	return feel.Env{Vars: s, Globals: globals{s.in}, Now: env.Now, Rand: env.Rand, Budget: s.in.budget()}
}

func (s visibleVariables) eval(what string, e *bpmn.Expr) (feel.Value, error) {
	v, err := e.Eval(s.env())
	if err != nil {
		return nil, s.in.env.unusable(what, e, err)
	}
	return v, nil
}

// mismatch says that e gave v, and why if v is a null that FEEL can explain.
func (s visibleVariables) mismatch(what string, e *bpmn.Expr, v feel.Value, want string) error {
	if name := e.ReadsAny(s.in.env.Sensitive); name != "" {
		return fault.New(CodeExpression, "the %s `%.200s` must give %s, and gave a %s; its value is not shown, because %s is sensitive", what, e.Source(), want, feel.TypeName(v), name)
	}
	got := "null"
	switch v.(type) {
	case nil:
		env := s.env()
		env.Rand = nil
		env.Warn = func(warning *feel.Error) {
			if got == "null" {
				got += ": " + warning.Message
			}
		}
		_, _ = e.Eval(env) // only its warnings are of use
	case []feel.Value, *feel.Context:
		got = "a " + feel.TypeName(v)
	default:
		got = fmt.Sprintf("%.80s", feel.Format(v))
	}
	return fault.New(CodeExpression, "the %s `%.200s` must give %s, and gave %s", what, e.Source(), want, got)
}

// evalAs evaluates e, which must give a T.
func evalAs[T any](s visibleVariables, what string, e *bpmn.Expr, want string) (T, error) {
	v, err := s.eval(what, e)
	typed, ok := v.(T)
	if err == nil && !ok {
		err = s.mismatch(what, e, v, want)
	}
	return typed, err
}

func (s visibleVariables) holds(what string, e *bpmn.Expr) (bool, error) {
	return evalAs[bool](s, what, e, "a boolean")
}

// text gives a string, or a number's digits. If optional, null gives "".
func (s visibleVariables) text(what string, e *bpmn.Expr, optional bool) (string, error) {
	if err := s.checkStorable(what, e); err != nil {
		return "", err
	}
	return s.anyText(what, e, optional)
}

// anyText is text for a result that is not stored as it is.
func (s visibleVariables) anyText(what string, e *bpmn.Expr, optional bool) (string, error) {
	if literal, ok := e.Literal(); ok || e == nil {
		return literal, nil
	}
	v, err := s.eval(what, e)
	switch v := v.(type) {
	case string:
		return v, nil
	case feel.Number:
		return v.String(), nil
	}
	if err != nil || v == nil && optional {
		return "", err
	}
	return "", s.mismatch(what, e, v, "a string or a number")
}

// identifier gives text that can be part of a stored key. An expression that the
// model leaves out gives "".
func (s visibleVariables) identifier(what string, e *bpmn.Expr) (string, error) {
	id, err := s.text(what, e, false)
	if err != nil || e == nil {
		return "", err
	}
	return id, s.in.env.Limits.Identifier(what, id)
}

// whole gives a whole number, or absent if the model leaves e out.
func (s visibleVariables) whole(what string, e *bpmn.Expr, absent int) (int, error) {
	if e == nil {
		return absent, nil
	}
	text, err := s.anyText(what, e, false)
	if err != nil {
		return 0, err
	}
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return 0, s.mismatch(what, e, text, fmt.Sprintf("a whole number up to %d", math.MaxInt32))
	}
	return int(n), nil
}

// temporal gives a date, time or duration as ISO 8601 text. If optional, null gives "".
func (s visibleVariables) temporal(what string, e *bpmn.Expr, optional bool) (string, error) {
	v, err := s.eval(what, e)
	switch v := v.(type) {
	case string:
		return v, nil
	case feel.DateTime:
		return v.Time().Format(time.RFC3339Nano), nil
	case feel.Date:
		return v.Time().Format(time.RFC3339), nil
	case feel.Duration:
		return v.String(), nil
	case feel.Period:
		return v.String(), nil
	}
	if err != nil || v == nil && optional {
		return "", err
	}
	return "", s.mismatch(what, e, v, "a date and time, a duration or a string")
}

// texts gives a list of strings. One string is split at its commas, and null is empty.
func (s visibleVariables) texts(what string, e *bpmn.Expr) ([]string, error) {
	if err := s.checkStorable(what, e); err != nil {
		return nil, err
	}
	v, err := s.eval(what, e)
	var texts []string
	switch v := v.(type) {
	case nil:
	case string:
		for text := range strings.SplitSeq(v, ",") {
			text = strings.TrimSpace(text)
			if text != "" {
				texts = append(texts, text)
			}
		}
	case []feel.Value:
		for _, item := range v {
			text, ok := item.(string)
			if !ok {
				return nil, s.mismatch(what, e, v, "only strings")
			}
			texts = append(texts, text)
		}
	default:
		err = s.mismatch(what, e, v, "a list of strings")
	}
	return texts, err
}
