package search

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// apply brings entries into the rows, and returns those that the hooks have not had.
func (j *projection) apply(entries []Entry) (unseen []Entry, err error) {
	var model *bpmn.Process
	for i := range entries {
		e := &entries[i]
		if i == 0 || e.Version != entries[i-1].Version {
			if model, err = j.model(e.Version); err != nil {
				return nil, err
			}
		}
		if model != nil && e.Kind != step.EntryFlow {
			e.Node = model.Element(e.Element)
		}
		if err := j.applyOne(e); err != nil {
			return nil, err
		}
		j.row.Read, j.size = e.Number, j.size+32
	}
	for len(entries) > 0 && entries[0].Number <= j.row.Counted {
		entries = entries[1:]
	}
	j.row.Counted = max(j.row.Counted, j.row.Read)
	return entries, nil
}

func (j *projection) applyOne(e *Entry) error {
	switch e.Kind {
	case step.EntryActivated, step.EntryCompleted, step.EntryTerminated, step.EntryIncident:
		return j.updateRun(e)
	case step.EntryJobCompleted:
		return j.addTry(e, step.Completed)
	case step.EntryJobCanceled:
		return j.addTry(e, Canceled)
	case step.EntryJobThrew:
		return j.addTry(e, Threw)
	case step.EntryFailed:
		return j.addTry(e, Failed)
	case step.EntryTimedOut:
		return j.addTry(e, TimedOut)
	case step.EntryVariables:
		return j.addChanges(e)
	case step.EntryCorrelated:
		j.addCorrelation(e)
	case step.EntryMigrated:
		j.migrated = true
	case step.EntryIncidentCanceled, step.EntryResolved, step.EntryDecided:
		at := Origin{Source: j.in.Key, Instance: j.in.Key, Root: j.in.Root, Process: clean(e.Version.ID), Version: e.Version.Version, Definition: e.Version.Definition, Token: e.Token}
		if err := j.addEnded(j.in.Tenant, at, e.Entry, j.in.ReadValue); err != nil || e.Kind != step.EntryIncidentCanceled {
			return err
		}
		return j.updateRun(e)
	}
	return nil
}

// packAt returns one of the instance's packs, which is then written.
func (j *projection) packAt(number int64) (*Pack, error) {
	if number <= 0 {
		return j.first, nil
	}
	if pack := j.further[number]; pack != nil {
		return pack, nil
	}
	pack := &Pack{}
	if j.row.Paged {
		stored, err := pages.Get(j.ctx, j.Conn, j.in.Tenant, j.in.Key, number)
		if err != nil {
			return nil, err
		} else if stored != nil {
			pack = stored.unpack(j.in.Key, j.in.Started)
		}
	}
	if j.further == nil {
		j.further = map[int64]*Pack{}
	}
	j.further[number] = pack
	return pack, nil
}

// runOf returns a token's pack, and the place that its run has or would have there.
func (j *projection) runOf(token int64) (pack *Pack, at int, found bool, err error) {
	if pack, err = j.packAt(int64(j.in.IDOf(token)) / tokensPerPack); err != nil {
		return nil, 0, false, err
	}
	at, found = slices.BinarySearchFunc(pack.Runs, token, func(r Run, key int64) int { return cmp.Compare(r.Key, key) })
	return pack, at, found, nil
}

func (j *projection) updateRun(e *Entry) error {
	if e.Token == j.in.Key || e.Token == 0 { // the process itself
		return nil
	}
	pack, at, found, err := j.runOf(e.Token)
	if err != nil || !found && e.Kind == step.EntryIncidentCanceled {
		return err
	}
	now := max(e.Time, j.in.Started)
	if !found {
		pack.Runs = slices.Insert(pack.Runs, at, Run{Key: e.Token, Element: e.Element, State: step.Active, Started: now, early: true})
	}
	switch run := &pack.Runs[at]; {
	case e.Kind == step.EntryActivated:
		*run = Run{Key: e.Token, Scope: e.Scope, Element: e.Element, State: step.Active, Body: e.Body, Started: now}
		j.reach(e)
	case e.Kind == step.EntryIncident:
		j.elements = addName(j.elements, e.Element)
	case e.Kind != step.EntryIncidentCanceled:
		if !run.early {
			e.Activated = run.Started
		}
		j.elements = addName(j.elements, e.Element) // it may have been migrated, or ended before its activation
		run.Element, run.State, run.Body, run.Ended = e.Element, e.Type, e.Body, max(now, run.Started)
	case run.early:
		run.State, run.Ended = Terminated, max(now, run.Started)
	}
	return nil
}

func addName(names []string, name string) []string {
	at, found := slices.BinarySearch(names, name)
	if found {
		return names
	}
	return slices.Insert(names, at, name)
}

// reach notes that the instance has come to an element.
func (j *projection) reach(e *Entry) {
	j.elements = addName(j.elements, e.Element)
	node := e.Node
	if node == nil || node.Parent == nil {
		return
	}
	undoes := node.ForCompensation || node.TriggeredByEvent && len(node.Starts) > 0 && node.Starts[0].Event != nil && node.Starts[0].Event.Type == bpmn.EventCompensation
	if undoes && j.row.Compensated == 0 {
		j.row.Compensated = e.Time
	}
	// An event sub-process that interrupts the process ends it too.
	scope := node.Parent
	if scope.TriggeredByEvent && len(scope.Starts) > 0 && scope.Starts[0].Interrupting && scope.Starts[0].Event.Type != bpmn.EventCompensation {
		scope = scope.Parent
	}
	if node.Kind == bpmn.KindEndEvent && scope.Parent == nil {
		j.row.LastEnd = node.ID
	}
}

// relabelRuns gives the active runs the ids that their elements have after a migration.
func (j *projection) relabelRuns() error {
	for after := interpreter.ID(0); j.in.Interpreter != nil && j.in.State == step.Active; {
		tokens, err := step.Inspect(j.ctx, j.Runner, j.in.Record, func(in *step.Instance) ([]interpreter.Token, error) {
			return in.Interpreter.Tokens(after, maxTokens, j.EnvFor(j.ctx, j.Conn, in, j.Clock()))
		})
		if err != nil && (step.IsOutage(err) || j.ctx.Err() != nil) { // with damage, the runs keep their ids
			return err
		}
		for _, t := range tokens {
			after = t.ID
			if t.ID >= step.FirstRange<<len(j.in.Ranges) { // it is newer than the record
				return nil
			}
			pack, at, found, err := j.runOf(j.in.KeyOf(t.ID))
			if err != nil {
				return err
			} else if found && pack.Runs[at].Ended == 0 {
				pack.Runs[at].Element, j.elements = t.Element.ID, addName(j.elements, t.Element.ID)
			}
		}
		if len(tokens) < maxTokens {
			break
		}
	}
	return nil
}

func (j *projection) addTry(e *Entry, outcome string) error {
	if e.Key == 0 { // format 1 does not say which job
		return nil
	}
	pack, err := j.packAt((e.Number - 1) / entriesPerPack)
	if err != nil {
		return err
	}
	for n := len(pack.Tries); n > 0 && pack.Tries[n-1].Entry >= e.Number; n-- { // from before a rebuild
		pack.Tries = pack.Tries[:n-1]
	}
	pack.Tries = append(pack.Tries, Try{
		Entry: e.Number, Job: e.Key, Token: e.Token, Element: e.Element, Type: e.Name, Listener: e.Listener, Number: e.Try, Retries: e.Retries,
		Outcome: outcome, Worker: e.Worker, Created: e.Since, Ended: e.Time, Code: e.Code, Message: e.Message, Version: e.Version.Version, Definition: e.Version.Definition,
	})
	j.outcomes = addName(j.outcomes, outcome)
	return nil
}

func (j *projection) addChanges(e *Entry) error {
	if len(e.Changes) == 0 {
		return nil
	}
	pack, err := j.packAt((e.Number - 1) / entriesPerPack)
	if err != nil {
		return err
	}
	for n := len(pack.Changes); n > 0 && pack.Changes[n-1].Entry >= e.Number; n-- { // from before a rebuild
		pack.Changes = pack.Changes[:n-1]
	}
	for _, c := range e.Changes {
		pack.Changes = append(pack.Changes, VariableChange{
			Entry: e.Number, Scope: e.Token, Name: c.Name, JSON: string(c.JSON), Element: cmp.Or(e.Source, e.Element), Actor: e.Actor, Time: e.Time,
		})
	}
	return nil
}

// addEnded writes the row of an incident's end or of an evaluation.
func (p *piece) addEnded(tenant string, at Origin, e *step.Entry, read func(context.Context, store.Reader, step.Value) ([]byte, error)) error {
	meta := store.Meta{Tenant: tenant}
	at.Element, at.Actor, p.size = clean(e.Element), clean(e.Actor), p.size+rowBytes
	switch {
	case e.Key == 0: // format 1 says too little
	case e.Kind == step.EntryResolved, e.Kind == step.EntryIncidentCanceled:
		row := &Incident{Meta: meta, Key: e.Key, Origin: at, Job: e.Job, Code: clean(e.Code), Message: clean(e.Message), State: Resolved, Created: e.Since, Ended: e.Time}
		if e.Kind == step.EntryIncidentCanceled {
			row.State = Canceled
		}
		Incidents.Put(p.batch, row)
	case e.Kind == step.EntryDecided:
		data, err := read(p.ctx, p.Conn, e.Evaluation)
		if err != nil {
			return err
		}
		row := &Evaluation{Meta: meta, Key: e.Key, Origin: at, Decision: clean(e.To.ID), DecisionVersion: e.To.Version, DecisionDefinition: e.To.Definition, Time: e.Time, Failure: clean(e.Message), Entry: e.Number}
		row.setValues(data)
		p.size += len(data)
		Evaluations.Put(p.batch, row)
	}
	return nil
}

func (row *Evaluation) setValues(data []byte) {
	var e step.Evaluation
	if json.Unmarshal(data, &e) != nil {
		return
	}
	text := func(value any, ifNull string) string {
		data, _ := json.Marshal(value) // it was just decoded
		if string(data) == "null" {
			return ifNull
		}
		return clean(string(data))
	}
	row.Inputs, row.Result, row.Matched, row.Steps = text(e.Inputs, "{}"), text(e.Result, "null"), "[]", text(e.Steps, "[]")
	if n := len(e.Steps); n > 0 {
		row.Matched = text(e.Steps[n-1].Rules, "[]")
	}
	if len(row.Inputs)+len(row.Result)+len(row.Matched)+len(row.Steps) > store.MaxRecordBytes/2 {
		row.Inputs, row.Result, row.Matched, row.Steps = "", "", "", ""
	}
}
