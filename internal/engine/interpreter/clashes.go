package interpreter

import (
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// A model that was published before the check edit-shared can have parallel iterations which all put a
// person's answer in one place. The first answer then stays. A different one is refused, and an iteration
// that gives none does not write there.

// firstAnswers is what a parallel body knows of the answers at such places.
type firstAnswers struct {
	// fromStart says that it has noted them since the activity began. Otherwise the variables are all there is to go by.
	fromStart bool
	list      []firstAnswer
}

// firstAnswer says which iteration has answered at a place, and has a digest of the answer. The
// iteration is 0 if the answer was given before the body began to note them.
type firstAnswer struct {
	place     string
	iteration int
	digest    string
}

func (f *firstAnswers) code(c *codec) {
	c.flags(&f.fromStart)
	list(c, &f.list, func(c *codec, a *firstAnswer) {
		c.text(&a.place)
		number(c, &a.iteration)
		c.text(&a.digest)
	})
}

func (f *firstAnswers) at(place string) *firstAnswer {
	if f != nil {
		if i := slices.IndexFunc(f.list, func(a firstAnswer) bool { return a.place == place }); i >= 0 {
			return &f.list[i]
		}
	}
	return nil
}

// clash is one such place, with what a completion does to the fields that lead there.
type clash struct {
	bpmn.Clash
	iteration *token
	changes   []form.Change
}

func (c *clash) place() string { return strings.Join(c.Path, ".") }

// answers returns the changes that give an answer. To leave a box unticked is one.
func (c *clash) answers() []form.Change {
	return slices.DeleteFunc(slices.Clone(c.changes), func(edit form.Change) bool { return edit.From == nil && form.IsBlank(edit.To) })
}

func (c *clash) digest() string {
	var text []byte
	for _, edit := range c.answers() {
		text = feel.AppendJSON(text, []feel.Value{strings.Join(edit.Path, "."), edit.To})
	}
	sum := sha256.Sum256(text)
	return string(sum[:16])
}

// findClashes returns the places that the pending completion shares with other iterations.
func (r *editRouter) findClashes() (all []*clash) {
	for _, field := range r.t.change.shared {
		_, found := r.t.element.LossOf(field)
		edit := r.enteredAt(field)
		for _, at := range found {
			i := slices.IndexFunc(all, func(c *clash) bool { return c.IsAt(at) })
			if i < 0 {
				iteration := r.in.iterationOf(r.t, at.Activity)
				if iteration == nil {
					continue
				}
				i, all = len(all), append(all, &clash{Clash: at, iteration: iteration})
			}
			if !feel.Equal(edit.From, edit.To) {
				all[i].changes = append(all[i].changes, edit)
			}
		}
	}
	return all
}

// iterationOf returns the iteration of an activity that t is or lies in, or nil.
func (in *Instance) iterationOf(t *token, activity *bpmn.Element) *token {
	for at := range in.lineage(t) {
		if at.role == roleIteration && at.element == activity {
			return at
		}
	}
	return nil
}

// otherAnswer returns the answer that another iteration has given, or nil, and what is at its place now.
func (r *editRouter) otherAnswer(c *clash) (*firstAnswer, feel.Value) {
	body := r.in.token(c.iteration.parent)
	now, _ := form.ValueAt(r.in.storedValue(r.in.around(c.iteration), c.Path[0]), c.Path[1:])
	switch noted := body.answers.at(c.place()); {
	case noted != nil && noted.iteration != c.iteration.iteration:
		return noted, now
	case noted != nil, body.answers != nil && body.answers.fromStart, form.IsBlank(now), c.iteration == r.t && body.repeat.completed == 0:
		return nil, now
	}
	return &firstAnswer{place: c.place()}, now
}

// checkClashes refuses an answer that would replace another which the person has not seen.
func (r *editRouter) checkClashes(clashes []*clash) {
	const why = "the process keeps only one answer, and somebody else has given a different one; if you cannot leave this unanswered, ask an operator to finish the task"
	for _, c := range clashes {
		other, now := r.otherAnswer(c)
		if other == nil {
			continue
		}
		edits := c.changes
		if c.Derived {
			edits = c.answers()
		}
		for _, edit := range edits {
			differs := !form.IsBlank(now) && !feel.Equal(now, edit.From) && !feel.Equal(now, edit.To)
			if c.Derived && other.iteration != 0 { // it may still be on its way, and may not look like the field's value
				differs = other.digest != c.digest()
			}
			if differs {
				r.lose(edit.Path, why)
			}
		}
	}
}

// noteAnswers is for a completion that is about to commit.
func (r *editRouter) noteAnswers(clashes []*clash) {
	for _, c := range clashes {
		answer, _ := r.otherAnswer(c)
		if len(c.answers()) > 0 && (answer == nil || answer.iteration == 0 || !c.Derived) {
			answer = &firstAnswer{c.place(), c.iteration.iteration, c.digest()}
		}
		if answer == nil {
			continue
		}
		body := r.in.token(c.iteration.parent)
		if body.answers == nil {
			body.answers = &firstAnswers{}
		}
		if noted := body.answers.at(answer.place); noted != nil {
			*noted = *answer
		} else {
			body.answers.list = append(body.answers.list, *answer)
		}
	}
}

// withoutAnswered drops those of t's outputs whose place has the answer of another iteration.
func (in *Instance) withoutAnswered(t *token, outputs []variable) []variable {
	for at := range in.lineage(t) {
		if at.role != roleIteration {
			continue
		}
		answers := in.token(at.parent).answers
		outputs = slices.DeleteFunc(outputs, func(v variable) bool {
			noted := answers.at(v.name)
			return noted != nil && noted.iteration != at.iteration
		})
	}
	return outputs
}
