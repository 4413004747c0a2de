package outbound

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Rules holds the task headers that turn a response into a result, an error or a retry.
type Rules struct {
	variable        string
	result, onError *feel.Expr
	// codes holds a BPMN error's code by status, such as "404", or class, such as "4xx".
	codes map[string]string
}

var errorCode = regexp.MustCompile(`^\s*([345](?:\d\d|xx))\s*(?:=\s*(\S.*?))?\s*$`)

// ReadRules reads the task's headers. Call it first, so that a typo in them fails the job
// before anything is sent.
func (c *Try) ReadRules() (j Rules, err error) {
	expression := func(name string) *feel.Expr {
		if strings.Trim(c.Header(name), "= \n") == "" {
			return nil
		}
		e, problem := c.compile(c.Header(name))
		if problem != nil {
			err = Invalid("the task header %s is not valid FEEL: %v", name, problem)
		}
		return e
	}
	j = Rules{variable: c.Header("resultVariable"), result: expression("resultExpression"), onError: expression("errorExpression"), codes: map[string]string{}}
	if j.variable == "" && j.result == nil && !c.camunda() {
		j.variable = "response"
	}
	for entry := range strings.SplitSeq(c.Header("errorCodes"), ",") {
		if m := errorCode.FindStringSubmatch(entry); m != nil {
			j.codes[m[1]] = m[2]
		} else if strings.TrimSpace(entry) != "" {
			return j, Invalid("the task header errorCodes has %q; write a list such as 404=NOT_FOUND, 409, 4xx=REJECTED", entry)
		}
	}
	return j, cmp.Or(err, c.checkBackoff())
}

// Outcome decides what becomes of the job after a response, an error, or both. Secrets must
// have been redacted from the response. An error that is no [Failure] with a code is returned as it is.
func (j Rules) Outcome(ctx context.Context, c *Try, response *feel.Context, err error) (Outcome, error) {
	f, ok := errors.AsType[*Failure](err)
	if err != nil && (!ok || f.Code == "" || ctx.Err() != nil) {
		return Outcome{}, err
	}
	f = c.describe(f)
	visible, withResponse := c.Variables.Clone(), feel.NewContext()
	for name, value := range response.All() {
		visible.Set(name, value)
	}
	if response != nil {
		withResponse.Set("response", response)
	}
	visible.Set("response", Member(withResponse, "response"))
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
		if c.camunda() && result.Len() > 0 {
			visible.Set("response", mappedResponse(result, response, c.Header("errorExpression")))
		}
	} else {
		e := feel.NewContext()
		e.Set("code", f.Code)
		e.Set("message", f.Message)
		e.Set("final", c.Retries <= 1 || !f.Retry)
		e.Set("variables", withResponse)
		visible.Set("error", e)
	}
	if outcome, decided, err := j.evalErrorExpression(c, visible, f); decided || err != nil {
		return outcome, err
	}
	if f == nil {
		return Outcome{Variables: result}, badResult
	}
	for _, status := range []string{f.Code, f.Code[:1] + "xx"} {
		if code, ok := j.codes[status]; ok {
			return Outcome{Throw: cmp.Or(code, f.Code), Message: f.Message, Variables: withResponse}, nil
		}
	}
	return c.failed(f), nil
}

func (j Rules) resultOf(c *Try, response, visible *feel.Context) (*feel.Context, error) {
	result := feel.NewContext()
	if j.variable != "" {
		result.Set(j.variable, response)
	}
	if j.result == nil {
		return result, nil
	}
	value, err := j.result.Eval(c.Env(visible))
	members, ok := value.(*feel.Context)
	switch {
	case err != nil:
		return nil, Invalid("the call succeeded, but its resultExpression failed: %v", err)
	case !ok && value != nil:
		return nil, Invalid("the call succeeded, but its resultExpression gives a %s; give a context, such as ={id: response.body.id}", feel.TypeName(value))
	}
	for name, value := range members.All() {
		result.Set(name, value)
	}
	return result, nil
}
