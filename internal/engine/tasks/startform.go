package tasks

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// StartFormOf returns the form of a process's none start event, or nil if that has no form of ours.
func StartFormOf(model *definition.Compiled, resolve func(definition.Ref) (*definition.Compiled, error)) (*Form, error) {
	for _, start := range model.Process.Root.Starts {
		switch f := start.Form; {
		case f == nil:
		case f.Embedded != "":
			return &Form{ID: f.Embedded, Schema: []byte(model.Document.Forms[f.Embedded])}, nil
		case f.ID != "":
			found, err := resolve(step.BoundRef(model, definition.Form, f.ID, string(f.Binding.Type), f.Binding.VersionTag))
			if err != nil {
				return nil, err
			}
			return &Form{ID: f.ID, Definition: found, Schema: found.Form}, nil
		}
	}
	return nil, nil
}

// CheckStart returns the variables that an instance starts with. It holds them to the start form
// if asked to, and for a person who is no operator. The form then adds what it supplies itself.
func CheckStart(s *step.Step, model *definition.Compiled, person *auth.Person, asked bool, variables *feel.Context) (Result, error) {
	if !asked && !isBoundByForms(person) {
		return unchecked(s, 0, variables)
	}
	found, err := StartFormOf(model, func(ref definition.Ref) (*definition.Compiled, error) {
		return s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, ref)
	})
	rules := rulesWithoutForm(person)
	switch {
	case errors.Is(err, fault.NotFound) && !asked && !person.IsClerk():
		return unchecked(s, 0, variables)
	case found != nil:
		rules, err = form.Parse(found.Schema)
	case err == nil && asked:
		err = fault.New(fault.InvalidRequest, "process %q has no start form to check the variables against", model.ID)
	}
	if err != nil {
		return Result{}, err
	}
	if rules == nil {
		return unchecked(s, 0, variables)
	}
	return check(s, rules, person, 0, nil, variables)
}
