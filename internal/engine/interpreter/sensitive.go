package interpreter

import (
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// Hidden is shown in place of a sensitive value.
const Hidden = "(sensitive)"

// hides reports whether a variable is to be shown as [Hidden].
func (env *Env) hides(name string) bool {
	return env.HideSensitive && slices.Contains(env.Sensitive, name)
}

// shown returns v as the caller may see it.
func (in *Instance) shown(v *variable) *value {
	if in.env.hides(v.name) {
		return &value{json: []byte(`"` + Hidden + `"`), decoded: Hidden}
	}
	return &v.value
}

// unusable says that e failed. It leaves out a cause that may quote a sensitive value.
func (env *Env) unusable(what string, e *bpmn.Expr, cause error) error {
	code := fault.Code(CodeExpression)
	if errors.Is(cause, fault.LimitExceeded) {
		code = fault.LimitExceeded
	}
	if name := e.ReadsAny(env.Sensitive); name != "" {
		return fault.New(code, "the %s `%.200s` failed; the cause is not shown, because %s is sensitive", what, e.Source(), name)
	}
	return fault.New(code, "the %s `%.200s` failed: %v", what, e.Source(), cause)
}

// checkStorable refuses an expression whose text would be stored unencrypted. A deployment
// does the same, but cannot know what a caller or a message makes sensitive.
func (s visibleVariables) checkStorable(what string, e *bpmn.Expr) error {
	if name := e.ReadsAny(s.in.env.Sensitive); name != "" {
		return fault.New(CodeExpression, "the %s `%.200s` is stored as plain text, so it cannot read the sensitive variable %s", what, e.Source(), name)
	}
	return nil
}
