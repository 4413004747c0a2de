package outbound

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// errorFunctionParameters lists the functions of an errorExpression, with Camunda's
// names for their parameters. The result has a member of the same name for each.
var errorFunctionParameters = map[string][]string{
	"bpmnError":   {"errorCode", "errorMessage", "variables"},
	"jobError":    {"errorMessage", "variables", "retries", "retryBackoff"},
	"ignoreError": {"variables"},
}

// olderNames holds what earlier versions of Camunda call a parameter or a member.
var olderNames = map[string]string{"errorCode": "code", "errorMessage": "message", "retryBackoff": "timeout"}

// evalErrorExpression evaluates errorExpression, which decides unless it gives null or {}.
func (j Rules) evalErrorExpression(c *Try, visible *feel.Context, f *Failure) (_ Outcome, decided bool, _ error) {
	if j.onError == nil {
		return Outcome{}, false, nil
	}
	for name, parameters := range errorFunctionParameters {
		visible.Set(name, errorFunction(name, parameters))
	}
	if c.camunda() || Member(visible, "job") == nil {
		visible.Set("job", feel.WithMember(nil, []string{"retries"}, feel.Int(int64(c.Retries))))
	}
	// A FEEL call with wrong arguments gives null, which would be taken for success here.
	var badCall error
	env := c.Env(visible)
	env.Warn = func(warning *feel.Error) {
		if isBadCall(warning) {
			badCall = warning
		}
	}
	value, err := j.onError.Eval(env)
	if value == nil {
		err = cmp.Or(err, badCall)
	}
	v, isContext := value.(*feel.Context)
	switch {
	case err != nil:
		return Outcome{}, false, Invalid("its errorExpression failed: %v", err)
	case value == nil || isContext && v.Len() == 0:
		return Outcome{}, false, nil
	}
	text := func(name string) string { return cmp.Or(Field(v, name), Field(v, olderNames[name])) }
	variables, _ := Member(v, "variables").(*feel.Context)
	f = cmp.Or(f, &Failure{})
	message := cmp.Or(text("errorMessage"), f.Message)
	kind := Field(v, "errorType")
	switch {
	case kind == "ignoreError":
		return Outcome{Variables: variables}, true, nil
	case kind == "jobError":
		retries, _ := strconv.ParseFloat(Field(v, "retries"), 64) // a value that is not a number means no retries
		outcome := c.failed(&Failure{Message: message, Retry: retries > 0, After: f.After})
		if d, err := schedule.ParseWait(text("retryBackoff")); err == nil {
			outcome.Backoff, outcome.Exact = d, true
		}
		return outcome, true, nil
	case text("errorCode") != "":
		return Outcome{Throw: text("errorCode"), Message: message, Variables: variables}, true, nil
	}
	return Outcome{}, false, Invalid("its errorExpression must give null, bpmnError(code, message) with a code, jobError(message) or ignoreError()")
}

func isBadCall(warning *feel.Error) bool {
	return slices.ContainsFunc([]string{"no function named", "has no parameter", "arguments, not"},
		func(cause string) bool { return strings.Contains(warning.Error(), cause) })
}

// errorFunction returns a function that gives its arguments as a context.
func errorFunction(name string, parameters []string) *feel.Function {
	var params, older []feel.Param
	for _, p := range parameters {
		params = append(params, feel.Param{Name: p})
		if other, ok := olderNames[p]; ok {
			older = append(older, feel.Param{Name: other})
		}
	}
	params = append(params, older...)
	return feel.NewFunction(name, params, nil, func(_ feel.Env, args []feel.Value) (feel.Value, error) {
		v := feel.NewContext()
		v.Set("errorType", name)
		for i, p := range params {
			if args[i] != nil {
				v.Set(p.Name, args[i])
			}
		}
		return v, nil
	}).Optional(len(params))
}

// mappedResponse is the response that Camunda shows an errorExpression once there
// are result variables: those variables. Camunda's own examples still read
// response.body, and must not miss a failure, so a member that is named stays.
func mappedResponse(result, response *feel.Context, expression string) *feel.Context {
	mapped := result.Clone()
	for name, value := range response.All() {
		if _, taken := mapped.Get(name); !taken && strings.Contains(expression, "response."+name) {
			mapped.Set(name, value)
		}
	}
	return mapped
}
