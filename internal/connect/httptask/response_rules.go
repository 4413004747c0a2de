package httptask

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// responseRules holds the task headers that turn a response into a result, an error or a retry.
type responseRules struct {
	variable        string
	result, onError *feel.Expr
	// codes holds a BPMN error's code by status, such as "404", or class, such as "4xx".
	codes map[string]string
}

var errorCode = regexp.MustCompile(`^\s*([345](?:\d\d|xx))\s*(?:=\s*(\S.*?))?\s*$`)

func (c *call) readResponseRules() (j responseRules, err error) {
	expression := func(name string) *feel.Expr {
		if strings.Trim(c.header(name), "= \n") == "" {
			return nil
		}
		e, problem := c.compile(c.header(name))
		if problem != nil {
			err = invalid("the task header %s is not valid FEEL: %v", name, problem)
		}
		return e
	}
	j = responseRules{variable: c.header("resultVariable"), result: expression("resultExpression"), onError: expression("errorExpression"), codes: map[string]string{}}
	if j.variable == "" && j.result == nil && c.Type == Type {
		j.variable = "response"
	}
	for entry := range strings.SplitSeq(c.header("errorCodes"), ",") {
		if m := errorCode.FindStringSubmatch(entry); m != nil {
			j.codes[m[1]] = m[2]
		} else if strings.TrimSpace(entry) != "" {
			return j, invalid("the task header errorCodes has %q; write a list such as 404=NOT_FOUND, 409, 4xx=REJECTED", entry)
		}
	}
	return j, cmp.Or(err, c.checkBackoff())
}

// outcome decides what becomes of the job after a response, a failure, or both. Secrets have
// been redacted from both.
func (j responseRules) outcome(c *call, response *feel.Context, f *failure) (Outcome, error) {
	visible, withResponse := c.Variables.Clone(), feel.NewContext()
	for name, value := range response.All() {
		visible.Set(name, value)
	}
	if response != nil {
		withResponse.Set("response", response)
	}
	visible.Set("response", member(withResponse, "response"))
	visible.Set("error", nil)

	var (
		result    *feel.Context
		badResult error
	)
	if f == nil {
		result, badResult = j.resultOf(c, response, visible)
		for name, value := range result.All() {
			visible.Set(name, value)
		}
		if c.Type == CamundaType && result.Len() > 0 {
			visible.Set("response", mappedResponse(result, response, c.header("errorExpression")))
		}
	} else {
		e := feel.NewContext()
		e.Set("code", f.code)
		e.Set("message", f.message)
		e.Set("final", c.Retries <= 1 || !f.retry)
		e.Set("variables", withResponse)
		visible.Set("error", e)
	}
	if outcome, decided, err := j.evalErrorExpression(c, visible, f); decided || err != nil {
		return outcome, err
	}
	if f == nil {
		return Outcome{Variables: result}, badResult
	}
	for _, status := range []string{f.code, f.code[:1] + "xx"} {
		if code, ok := j.codes[status]; ok {
			return Outcome{Throw: cmp.Or(code, f.code), Message: f.message, Variables: withResponse}, nil
		}
	}
	return c.failed(f), nil
}

func (j responseRules) resultOf(c *call, response, visible *feel.Context) (*feel.Context, error) {
	result := feel.NewContext()
	if j.variable != "" {
		result.Set(j.variable, response)
	}
	if j.result == nil {
		return result, nil
	}
	value, err := j.result.Eval(c.env(visible))
	members, ok := value.(*feel.Context)
	switch {
	case err != nil:
		return nil, invalid("the call succeeded, but its resultExpression failed: %v", err)
	case !ok && value != nil:
		return nil, invalid("the call succeeded, but its resultExpression gives a %s; give a context, such as ={id: response.body.id}", feel.TypeName(value))
	}
	for name, value := range members.All() {
		result.Set(name, value)
	}
	return result, nil
}
