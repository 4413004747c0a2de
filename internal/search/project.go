package search

import (
	"errors"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// pieceEntries is about the most history entries of one instance in one commit.
	pieceEntries = 8192
	// An instance that has moved more than onePageEntries out of its record likely has several pages.
	onePageEntries = 256
	// maxTokens is how many of an instance's tokens are read, to tell where it waits.
	maxTokens = 1000
)

// projection brings one instance's rows up to date.
type projection struct {
	*piece
	// in has a record and a ledger, and a model and an interpreter unless it is damaged.
	in     *step.Instance
	before *Instance
	row    *Instance
	// first is the row's own pack, and further has those of its pages that were needed.
	first   *Pack
	further map[int64]*Pack

	elements, outcomes []string
	// migrated says that the entries read have a migration.
	migrated bool
	// rebuilding says that the instance is new, or that its earlier rows are not trusted.
	rebuilding bool
}

// state is what the projector takes from the interpreter.
type state struct {
	in        *step.Instance
	variables []byte
	// unread says that this node cannot read the variables, for damage or for lack of memory or of a key.
	unread bool
	active []string
}

// projectInstance adds the writes for one instance, and reports whether it has read all its history.
func (p *piece) projectInstance(rec *step.Record, before *Instance) (all bool, err error) {
	now, err := p.readState(rec)
	if err != nil || now.in == nil {
		return true, err
	}
	j := &projection{piece: p, in: now.in, before: before, row: &Instance{Meta: store.Meta{Tenant: rec.Tenant}, Key: rec.Key}, first: p.emptyPack()}
	if before != nil {
		*j.row = *before
	}
	rewritten := j.row.Protections != j.in.Protections && !j.in.LedgerLost
	if rewritten {
		j.row.Read, j.row.Protections = 0, j.in.Protections
	}
	j.rebuilding = j.row.Read == 0
	entries, all, err := j.readEntries()
	if err != nil {
		return false, err
	}
	// A rebuild keeps what it knew of a history whose beginning retention has deleted.
	if row := j.row; j.rebuilding && len(entries) > 0 && entries[0].Number == 1 {
		row.Compensated, row.LastEnd = 0, ""
	} else {
		j.first, j.elements, j.outcomes = row.unpack(row.Key, row.Started), row.Elements.Names(), row.Outcomes.Names()
	}
	if rewritten && (len(entries) == 0 || entries[0].Number > 1) {
		if err := j.withholdBefore(entries); err != nil {
			return false, err
		}
	}
	unseen, err := j.apply(entries)
	j.noteUndoSteps(entries)
	if err == nil && j.migrated {
		err = j.relabelRuns()
	}
	if err == nil {
		err = j.describe(now, all)
	}
	if err != nil {
		return false, err
	}
	j.save()
	p.changes = append(p.changes, Change{Record: j.in.Record, Before: before, After: j.row, Entries: unseen})
	return all, nil
}

// readState returns no instance if it has just been deleted. A damaged one has no variables.
func (p *piece) readState(rec *step.Record) (state, error) {
	now, err := step.Inspect(p.ctx, p.Runner, rec, func(in *step.Instance) (s state, err error) {
		s.in = in
		s.variables, err = p.searchable(p.ctx, in)
		if err != nil || in.State != step.Active {
			return s, err
		}
		s.active, err = in.Interpreter.Active(maxTokens, p.EnvFor(p.ctx, p.Conn, in, p.Clock()))
		if len(s.active) == maxTokens {
			for id := range in.WaitCounts {
				if e := in.Model.Process.Element(id); e != nil && interpreter.WaitsItself(e) {
					s.active = append(s.active, id)
				}
			}
		}
		return s, err
	})
	switch {
	case errors.Is(err, fault.NotFound):
		return state{}, nil
	case errors.Is(err, fault.Damaged), errors.Is(err, fault.LimitExceeded):
		now = state{in: &step.Instance{Record: rec}, unread: true}
		now.in.Bookkeeping, err = rec.SalvageLedger(p.ctx, p.Conn)
	}
	p.size += rowBytes + len(now.variables)
	return now, err
}

// readEntries returns the entries that the rows lack, and reports whether those are all.
func (j *projection) readEntries() (entries []Entry, all bool, err error) {
	var page *step.HistoryPage
	if j.before == nil && j.in.Paged > 0 && j.in.Paged <= onePageEntries {
		if page, err = j.firstPage(j.in.Record); err != nil {
			return nil, false, err
		}
	}
	read, from := []step.Entry(nil), len(j.decoded)
	newest := &step.HistoryPage{Entries: j.in.History}
	switch {
	case j.row.Read >= j.in.Paged:
		j.decoded = j.in.AppendEntries(j.decoded, newest, &j.in.Bookkeeping)
		read, all = j.decoded[from:], true
		read = read[min(j.row.Read-j.in.Paged, int64(len(read))):]
	case page != nil && page.Last == j.in.Paged:
		j.decoded = j.in.AppendEntries(j.in.AppendEntries(j.decoded, page, &j.in.Bookkeeping), newest, &j.in.Bookkeeping)
		read, all = j.decoded[from:], true
	default:
		read, err = j.in.EntriesAfter(j.ctx, j.Conn, j.row.Read, pieceEntries)
		all = len(read) < pieceEntries
	}
	first := len(j.entries)
	j.entries = slices.Grow(j.entries, len(read))[:first+len(read)]
	entries = j.entries[first:len(j.entries):len(j.entries)]
	version := step.Version{ID: j.in.Process, Version: j.in.Version, Definition: j.in.Definition}
	for i := len(read) - 1; i >= 0; i-- {
		entries[i] = Entry{Entry: &read[i], Version: version}
		if read[i].Kind == step.EntryMigrated && read[i].From.ID != "" {
			version = read[i].From
		}
	}
	return entries, all, err
}

// model returns nil for a version that has been deleted.
func (j *projection) model(v step.Version) (*bpmn.Process, error) {
	if j.in.Model != nil && v.Definition == j.in.Definition {
		return j.in.Model.Process, nil
	}
	compiled, err := j.Defs.Load(j.ctx, j.Conn, j.in.Owner, v.Definition)
	if errors.Is(err, fault.NotFound) || errors.Is(err, fault.ModelInvalid) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return compiled.Process, nil
}

// describe sets what the row takes from the instance as it is now.
func (j *projection) describe(now state, all bool) (err error) {
	in, row := j.in, j.row
	row.Position = positionOf(in.Record)
	row.Process, row.Version, row.Definition, row.BusinessID = in.Process, in.Version, in.Definition, in.BusinessID
	row.ParentToken = in.CallToken
	row.Parent, row.Root, row.Started, row.Incidents = in.Parent, in.Root, in.Started, in.Incidents
	row.Suspended, row.WasCompensated = in.Suspended != 0, row.Compensated != 0
	row.Tags, row.Active, row.Elements, row.Outcomes = listOf(slices.Clone(in.Tags)), listOf(now.active), listOf(j.elements), listOf(j.outcomes)
	row.setVariables(now.variables, now.unread)
	row.Seen = 0
	switch {
	case all:
		row.Seen, row.State, row.Ended, row.EndEvent = in.Rev, in.State, 0, ""
		if in.State != step.Active {
			row.Ended, row.EndEvent = max(in.Ended, in.Started), j.endEvent()
		}
	case j.before == nil:
		row.State = step.Active
	}
	row.Codes, err = j.incidentCodes()
	row.Shape = j.shapeOf(j.sharedTraits())
	return err
}

// endEvent passes over an end event that one path had reached before the instance was canceled.
func (j *projection) endEvent() string {
	if j.in.State == step.Completed {
		return j.row.LastEnd
	}
	if j.in.Model != nil && !j.in.Canceling {
		if e := j.in.Model.Process.Element(j.row.LastEnd); e != nil && e.Event != nil && e.Event.Type == bpmn.EventError {
			return e.ID
		}
	}
	return ""
}

// incidentCodes may read newer incidents than the record counts. Their step has left a mark, too.
func (j *projection) incidentCodes() (List, error) {
	if j.in.Incidents == 0 {
		return "", nil
	}
	where := []store.Cond{store.Tenant(j.in.Tenant), store.Eq("instance", j.in.Key)}
	if j.Conn.Layout() != nil && j.in.HasOnePartition() { // so that only its own shard is asked
		where = append(where, store.Eq(store.PartitionColumn, store.PartitionOfKey(j.in.Key)))
	}
	// The order leads every database to the index on the instance.
	counts, err := incidents.Records.CountBy(j.ctx, j.Conn, store.Query{Where: where, Order: store.Asc("arrival", "key"), Limit: j.in.Incidents}, "code")
	var codes []string
	for code := range counts {
		codes = append(codes, code.(string))
	}
	return listOf(codes), err
}

func (j *projection) save() {
	row := j.row
	j.first.terminate(row.Ended)
	j.withhold(j.first)
	row.packed = j.first.pack(row.Key, row.Started)
	for _, number := range slices.Sorted(maps.Keys(j.further)) {
		pack := j.further[number]
		j.withhold(pack)
		saved := &page{Meta: store.Meta{Tenant: row.Tenant}, Instance: row.Key, Number: number, Started: row.Started, Settled: pack.settled(), packed: pack.pack(row.Key, row.Started)}
		pages.Put(j.batch, saved)
		row.Paged, j.size = true, j.size+len(saved.Runs)+len(saved.Tries)+len(saved.Changes)
	}
	j.size += len(row.Projection) + len(row.Runs) + len(row.Tries) + len(row.Changes)
	if j.before == nil && !j.overwrite {
		j.size += rowBytes * insertTerms(j.batch, row)
	} else {
		j.size += rowBytes * replaceTerms(j.batch, j.before, row, j.rebuilding)
	}
	Instances.Save(j.batch, row)
}

// withhold drops the values that a variable had before it became sensitive.
func (j *projection) withhold(p *Pack) {
	for i := range p.Changes {
		if j.in.IsSensitive(p.Changes[i].Name) {
			p.Changes[i].JSON = ""
		}
	}
}

// settled returns the time of the newest thing in the pack, or 0 if one of its runs is active.
func (p *Pack) settled() (newest int64) {
	for _, r := range p.Runs {
		if r.Ended == 0 {
			return 0
		}
		newest = max(newest, r.Ended)
	}
	if n := len(p.Tries); n > 0 {
		newest = max(newest, p.Tries[n-1].Ended)
	}
	if n := len(p.Changes); n > 0 {
		newest = max(newest, p.Changes[n-1].Time)
	}
	return newest
}
