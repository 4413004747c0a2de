package interpreter

import (
	"math"
	"strconv"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const (
	loopCounter = "loopCounter"
	// maxIterations bounds a multi-instance activity.
	maxIterations = 1_000_000
)

// repetition is the state of a multi-instance activity or a standard loop. Its size
// does not depend on the number of iterations: items and output slots are records.
type repetition struct {
	total, started, active, completed int
	// items and outputs are the ids of the first records of their runs, or 0. An item's
	// record is deleted when its iteration starts, and an output slot's record is written
	// when it ends.
	items, outputs ID
	outputBytes    int
}

func (r *repetition) code(c *codec) {
	for _, n := range [...]*int{&r.total, &r.started, &r.active, &r.completed, &r.outputBytes} {
		number(c, n)
	}
	number(c, &r.items)
	number(c, &r.outputs)
	c.require(r.started >= 0 && (r.total <= maxIterations || r.items == 0 && r.outputs == 0), "repetition")
}

func (in *Instance) beginRepetition(t *token) error {
	mi := t.element.MultiInstance
	if mi == nil {
		t.repeat = &repetition{total: t.element.Loop.Maximum}
		if t.repeat.total < 0 {
			t.repeat.total = math.MaxInt
		}
		return nil
	}
	total, items, err := in.visibleFrom(t).iterations(mi)
	if err != nil {
		return err
	}
	if limit := in.env.Limits.FamilySize; t.element.Call != nil && !mi.Sequential && total > limit {
		return fault.New(fault.LimitExceeded, "there are %d parallel calls, and a family may have %d called instances active at once; make the calls sequential, or fewer", total, limit)
	}
	t.repeat = &repetition{total: total}
	if !mi.Sequential && (t.element.Kind == bpmn.KindUserTask || t.element.Kind.IsScope()) {
		t.answers = &firstAnswers{fromStart: true}
	}
	if len(items) > 0 {
		t.repeat.items = in.records.reserve(total)
		for i := range items {
			in.records.put(in, t.repeat.items+ID(i), &items[i])
		}
	}
	if mi.OutputCollection != "" {
		t.repeat.outputs = in.records.reserve(total)
	}
	return nil
}

// iterations evaluates how many there are, and their items if they have any.
func (s visibleVariables) iterations(mi *bpmn.MultiInstance) (total int, items []value, err error) {
	var collection []feel.Value
	if mi.Collection != nil {
		collection, err = evalAs[[]feel.Value](s, "input collection", mi.Collection, "a list")
		total = len(collection)
	} else {
		total, err = s.whole("loop cardinality", mi.Cardinality, 0)
		if total < 0 {
			err = s.mismatch("loop cardinality", mi.Cardinality, feel.Int(int64(total)), "zero or more")
		}
	}
	if total > maxIterations {
		err = fault.New(fault.LimitExceeded, "there are %d iterations, and the limit is %d", total, maxIterations)
	}
	if err != nil || mi.InputElement == "" {
		return total, nil, err
	}
	if room := s.in.maxValueBytes(); !fits(collection, &room, storedNesting) {
		return 0, nil, fault.New(fault.LimitExceeded, "the input collection has more than %d bytes", s.in.maxValueBytes())
	}
	items = make([]value, len(collection))
	for i, item := range collection {
		if items[i], err = s.in.newValue(mi.InputElement, item); err != nil {
			return 0, nil, err
		}
	}
	return total, items, nil
}

// iterate starts one iteration if one is due, or completes the body after the last.
func (in *Instance) iterate(body *token) error {
	r, mi := body.repeat, body.element.MultiInstance
	parallel := mi != nil && !mi.Sequential
	if !parallel && r.active > 0 {
		return nil
	}
	more := !body.done && r.started < r.total
	if loop := body.element.Loop; more && loop != nil && loop.Condition != nil && (r.started > 0 || loop.TestBefore) {
		s := visibleVariables{in, body, feel.NewContext()}
		s.extra.Set(loopCounter, feel.Int(int64(r.started)))
		var err error
		if more, err = s.holds("loop condition", loop.Condition); err != nil {
			return err
		}
	}
	switch {
	case !more && body.first == 0:
		body.phase = completing
	case more && !in.parkAtLimit(body):
		in.allowForIterations(body)
		in.startIteration(body)
		if parallel {
			in.wake(body)
		}
	}
	return nil
}

func (in *Instance) startIteration(body *token) {
	r := body.repeat
	r.started++
	r.active++
	t := in.add(body, body.element, roleIteration, entering)
	t.iteration = r.started
	in.wake(t)
	t.vars.list = append(make([]variable, 0, 3), variable{loopCounter, value{json: strconv.AppendInt(nil, int64(r.started), 10)}})
	mi := body.element.MultiInstance
	if mi == nil {
		return
	}
	if name := mi.OutputElement.RootName(); name != "" && name != loopCounter {
		in.merge(&t.vars, []variable{nullVariable(name)})
	}
	if r.items != 0 {
		id := r.items + ID(r.started-1)
		item, ok := in.records.get(in, id).(*value)
		if !ok {
			in.corrupt("item %d is missing", id)
			return
		}
		in.records.remove(in, id)
		in.merge(&t.vars, []variable{{mi.InputElement, *item}})
	}
}

func nullVariable(name string) variable { return variable{name, value{json: []byte("null")}} }

func (in *Instance) leaveIteration(t *token) error {
	body := in.token(t.parent)
	var milestones []*bpmn.Element
	if mi := t.element.MultiInstance; mi != nil {
		// The slot is filled first, for the conditions to see. A retry fills it again.
		err := in.fillSlot(body.repeat, t, mi)
		if err != nil {
			return err
		}
		s := in.withCounts(body.repeat, t)
		if milestones, err = s.milestones(body); err != nil {
			return err
		}
		if mi.CompletionCondition != nil {
			if body.done, err = s.holds("completion condition", mi.CompletionCondition); err != nil {
				return err
			}
		}
		if body.done {
			in.tearDownChildren(body)
		}
	}
	body.repeat.completed++
	in.notify(in.finish(t))
	for _, event := range milestones {
		if !in.isBeingTerminated(body) {
			in.trigger(body, event, nil)
		}
	}
	return nil
}

func (in *Instance) fillSlot(r *repetition, t *token, mi *bpmn.MultiInstance) error {
	if r.outputs == 0 {
		return nil
	}
	v, err := in.visibleFrom(t).eval("output element", mi.OutputElement)
	if err != nil {
		return err
	}
	output, err := in.newValue(mi.OutputCollection, v)
	if err != nil {
		return err
	}
	id := r.outputs + ID(t.iteration-1)
	r.outputBytes -= in.dropValue(id)
	if r.outputBytes+len(output.json) > in.maxValueBytes() {
		return fault.New(fault.LimitExceeded, "the output collection %q would have more than %d bytes", mi.OutputCollection, in.maxValueBytes())
	}
	r.outputBytes += len(output.json)
	in.records.put(in, id, &output)
	return nil
}

// withCounts is what the conditions after an iteration see, counting t as completed.
func (in *Instance) withCounts(r *repetition, t *token) visibleVariables {
	s := visibleVariables{in, t, feel.NewContext()}
	s.extra.Set("numberOfInstances", feel.Int(int64(r.total)))
	s.extra.Set("numberOfActiveInstances", feel.Int(int64(r.active-1)))
	s.extra.Set("numberOfCompletedInstances", feel.Int(int64(r.completed+1)))
	s.extra.Set("numberOfTerminatedInstances", feel.Int(int64(r.started-r.active-r.completed)))
	return s
}

// gatherOutputs returns the output collection as it stands.
func (in *Instance) gatherOutputs(body *token) value {
	r := body.repeat
	json := []byte{'['}
	for i := range r.total {
		if i > 0 {
			json = append(json, ',')
		}
		if slot, ok := in.records.get(in, r.outputs+ID(i)).(*value); ok {
			json = append(json, in.json(slot)...)
		} else {
			json = append(json, "null"...)
		}
	}
	return value{json: append(json, ']')}
}

func (in *Instance) publishOutputs(body *token) {
	if body.repeat.outputs != 0 {
		body.published = true
		outputs := []variable{{body.element.MultiInstance.OutputCollection, in.gatherOutputs(body)}}
		if e := body.element; e.Parent.RepeatsInParallel() && e.HasUserTask() {
			in.hideFromSiblings(in.token(body.parent), e.MultiInstance.OutputCollection, true)
		}
		in.propagate(body, in.token(body.parent), in.withoutAnswered(body, outputs))
	}
}

func (in *Instance) dropRepetition(body *token) {
	r := body.repeat
	if r == nil {
		return
	}
	for i := r.started; r.items != 0 && i < r.total; i++ {
		in.dropValue(r.items + ID(i))
	}
	for i := 0; r.outputs != 0 && i < min(r.started, r.total); i++ {
		in.dropValue(r.outputs + ID(i))
	}
}

// shrinkRepetition drops a page of the items and output slots of a body that is about to
// be terminated. It reports false if so few are left that they can go with the body.
func (in *Instance) shrinkRepetition(body *token) bool {
	r := body.repeat
	if r == nil || r.items == 0 && r.outputs == 0 || r.total <= pageSpan {
		return false
	}
	for range pageSpan {
		r.total--
		for _, first := range [...]ID{r.items, r.outputs} {
			if first != 0 {
				in.dropValue(first + ID(r.total))
			}
		}
	}
	in.made += 8 * unitBytes // its pages weigh as much as several tokens
	return true
}

// dropValue removes a record if it exists, and returns the size that it had.
func (in *Instance) dropValue(id ID) int {
	v, ok := in.records.get(in, id).(*value)
	if !ok {
		return 0
	}
	size := max(len(v.json), v.blob.size)
	in.dropBlob(&v.blob)
	in.records.remove(in, id)
	return size
}
