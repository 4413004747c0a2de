package tasks

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Complete completes a user task with variables, each of which replaces the stored one. The
// first completion wins. A person's values must fit the task's form, unless they are an operator's.
func Complete(ctx context.Context, r *step.Runner, tenant string, key int64, data []byte) error {
	variables, held, err := r.ReadPayload(ctx, tenant, data)
	if err != nil {
		return err
	}
	defer held.Close()
	person := auth.PersonOf(ctx)
	return complete(ctx, r, tenant, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) (completion, error) {
		asGiven := func() (completion, error) {
			edits, err := fieldsAmong(s, in, w, variables)
			if err != nil {
				return completion{}, err
			}
			result, err := unchecked(s, in.Root, variables)
			return completion{Result: result, edits: edits}, err
		}
		if !isBoundByForms(person) {
			return asGiven()
		}
		rules, err := rulesOf(s, in, w, person)
		switch {
		case !person.IsClerk() && errors.Is(err, fault.NotFound), err == nil && rules == nil:
			return asGiven()
		case err != nil:
			return completion{}, err
		}
		return decideResult(s, in, w, person, rules, namesOf(variables), nil, func(stored *feel.Context) (*feel.Context, error) {
			proposed := stored.Clone()
			for name, value := range variables.All() {
				proposed.Set(name, value)
			}
			return proposed, nil
		})
	})
}

// Submit completes a user task with changes, which it merges into the variables as they are now
// and checks against the task's form. Data is a JSON list of objects with path, from and to.
// It reports whether listeners have yet to agree.
func Submit(ctx context.Context, r *step.Runner, tenant string, key int64, data []byte) (pending bool, err error) {
	held, err := r.AdmitPayload(ctx, tenant, data)
	if err != nil {
		return false, err
	}
	defer held.Close()
	changes, names, err := parseChanges(r, data)
	if err != nil {
		return false, err
	}
	person := auth.PersonOf(ctx)
	// A repeat of the request is answered from its idempotency key, which does not say.
	pending = true
	var (
		outdated []string
		unseen   []fault.Problem
	)
	err = complete(ctx, r, tenant, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) (completion, error) {
		pending = interpreter.HasCompletingListener(w.Element)
		rules, err := rulesOf(s, in, w, person)
		if err != nil {
			return completion{}, err
		}
		// An edit of a copy goes back to its origin, so it is merged with what is there now.
		writable := names
		if rules != nil {
			writable = rules.Writes()
		}
		renewed, err := in.Interpreter.RenewedCopies(w.ID, writable, s.EnvOf(in))
		if err != nil {
			return completion{}, err
		}
		outdated = namesOf(renewed)
		unseen, err = in.Interpreter.UnseenConflicts(w.ID, changes, s.EnvOf(in))
		if err != nil {
			return completion{}, err
		}
		return decideResult(s, in, w, person, rules, names, renewed, func(stored *feel.Context) (*feel.Context, error) {
			merged, conflicts := form.Merge(stored, changes)
			if len(conflicts) == 0 {
				conflicts = unseen
			}
			if len(conflicts) > 0 {
				return nil, fault.New(fault.Conflict, "task %d was not completed, because somebody else has changed the same values", key).With(conflicts...)
			}
			return merged, nil
		})
	})
	if errors.Is(err, fault.Conflict) && len(outdated)+len(unseen) > 0 {
		return false, cmp.Or(refreshCopies(ctx, r, tenant, key, outdated, changes), err)
	}
	if err != nil || !pending {
		return false, err
	}
	open, err := records.Get(ctx, r.Conn, tenant, key)
	return open != nil || err != nil, nil
}

// completion is what a task is completed with.
type completion struct {
	Result
	// base holds the variables that the result was made from, unless it replaces them whatever they are.
	base  *feel.Context
	edits edits
}

func complete(ctx context.Context, r *step.Runner, tenant string, key int64, decide func(*step.Step, *step.Instance, interpreter.Wait) (completion, error)) error {
	return request(ctx, r, tenant, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		if err := checkHolder(auth.PersonOf(ctx), key, w.Task); err != nil {
			return err
		}
		c, err := decide(s, in, w)
		if err == nil {
			err = s.ApplyExternal(in, interpreter.Complete{Wait: w.ID, Variables: c.Variables, Base: c.base, Edits: c.edits.names, Fields: c.edits.fields, Action: actionOf(ctx)})
		}
		if err != nil {
			return err
		}
		c.KeepFiles(s, in)
		return noteCompletion(ctx, s, key)
	})
}

// decideResult reads the variables concerned, lets propose change those that are named, and
// checks the outcome against the rules, if there are any. Renewed outranks what is stored.
func decideResult(s *step.Step, in *step.Instance, w interpreter.Wait, person *auth.Person, rules *form.Form, names []string,
	renewed *feel.Context, propose func(stored *feel.Context) (*feel.Context, error),
) (c completion, err error) {
	if rules != nil {
		// This comes first, so that no conflict tells a person the value of a variable that they may not see.
		if err := rules.CheckNames(names); err != nil {
			return c, err
		}
		names = rules.Reads()
	}
	if c.base, err = in.Interpreter.NamedVariables(w.ID, names, s.EnvOf(in)); err != nil {
		return c, err
	}
	for name, value := range renewed.All() {
		c.base.Set(name, value)
	}
	proposed, err := propose(c.base)
	switch {
	case err != nil:
	case rules == nil:
		c.Result, err = unchecked(s, in.Root, proposed)
	default:
		c.Result, err = check(s, rules, person, in.Root, c.base, proposed)
	}
	c.edits = editable(rules, namesOf(c.Variables))
	c.edits.markUntouched(rules, c.base, proposed)
	return c, err
}

func check(s *step.Step, rules *form.Form, person *auth.Person, root int64, stored, proposed *feel.Context) (r Result, err error) {
	err = s.Budgets()(func(budget *feel.Budget) (err error) {
		r.Variables, err = rules.Check(stored, proposed, s.Now, budget)
		return err
	})
	if err == nil {
		r.uploads, err = findUploads(s, person, root, rules.NewFiles(stored, r.Variables))
	}
	return r, err
}

// isBoundByForms is false for an application and for an operator, who may set any variable anyway.
func isBoundByForms(person *auth.Person) bool { return person != nil && person.Role != auth.Operator }

// rulesOf returns the form that a task's values must fit, or nil.
func rulesOf(s *step.Step, in *step.Instance, w interpreter.Wait, person *auth.Person) (*form.Form, error) {
	if w.Task.FormKey == "" && w.Task.FormID == "" {
		return rulesWithoutForm(person), nil
	}
	found, err := formAt(s, in, w)
	if err != nil {
		return nil, err
	}
	return form.Parse(found.Schema)
}

// rulesWithoutForm lets a clerk write nothing, and anybody else everything.
func rulesWithoutForm(person *auth.Person) *form.Form {
	if person.IsClerk() {
		return &form.Form{}
	}
	return nil
}

func namesOf(variables *feel.Context) (names []string) {
	for name := range variables.All() {
		names = append(names, name)
	}
	return names
}

// parseChanges also returns the names of the variables that the changes are to, each once.
func parseChanges(r *step.Runner, data []byte) (changes []form.Change, names []string, err error) {
	if err := r.Limits.Payload("the changes", data); err != nil {
		return nil, nil, err
	}
	value, err := feel.FromJSON(data, r.Limits.Nesting+2)
	if err != nil {
		return nil, nil, fault.New(fault.InvalidRequest, "the changes are not valid JSON: %w", err)
	}
	items, _ := value.([]feel.Value)
	for i, item := range items {
		members, _ := item.(*feel.Context)
		path, _ := members.Get("path")
		parts, _ := path.([]feel.Value)
		if len(parts) == 0 || len(parts) > r.Limits.Nesting {
			return nil, nil, fault.New(fault.InvalidRequest, "the path of change %d has %d names, and must have from 1 to %d", i+1, len(parts), r.Limits.Nesting)
		}
		var c form.Change
		for _, part := range parts {
			name, _ := part.(string)
			c.Path = append(c.Path, name)
		}
		c.From, _ = members.Get("from")
		c.To, _ = members.Get("to")
		changes, names = append(changes, c), append(names, c.Path[0])
	}
	slices.Sort(names)
	return changes, slices.Compact(names), nil
}
