package search

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// A row for each run, try and change would cost several times what the instance itself does.
// So they are packed. A run lies in the pack that its token's number names, and the rest in that of
// its history entry's number. A short instance has only pack 0, which is part of its own row.
const (
	tokensPerPack  = 64
	entriesPerPack = 256
	// maxChangeBytes bounds a pack's changes. The history has those that find no room.
	maxChangeBytes = 1 << 20
)

// Pack holds some of an instance's runs, tries and changes.
type Pack struct {
	Runs    []Run
	Tries   []Try
	Changes []VariableChange
}

// Terminated is the state of a run that did not complete. The others are step.Active and step.Completed.
const Terminated = "terminated"

// Run is one activation of an element.
type Run struct {
	// Key is its token's, and Scope is that of the token around it, or 0 for the process.
	Key, Scope int64
	Element    string
	State      string
	// Body marks a multi-instance activity or loop as a whole.
	Body           bool
	Started, Ended int64
	// early means that an incident came before the activation, which is yet to be.
	early bool
}

// The outcomes of a try. The other two are step.Completed and Canceled.
const (
	Failed   = "failed"
	TimedOut = "timed-out"
	Threw    = "threw"
)

// Try is one try at a job that has come to an end. A job that was canceled before any has one too.
type Try struct {
	// Entry is the number of the history entry.
	Entry, Job, Token int64
	Element, Type     string
	// Listener is the event that a listener's job is for.
	Listener string
	// Number counts from 1, and Retries is the number of tries that were left.
	Number, Retries int
	Outcome, Worker string
	// Created is the job's creation.
	Created, Ended int64
	Code, Message  string
	// Version and Definition are the instance's at the time.
	Version    int
	Definition int64
}

// EndsJob reports whether the try is its job's last.
func (t *Try) EndsJob() bool { return t.Outcome != Failed && t.Outcome != TimedOut }

// VariableChange is a variable's new value.
type VariableChange struct {
	// Scope is the key of the instance, or of the token whose variable it is.
	Entry, Scope int64
	Name         string
	// JSON is empty if the value is sensitive or large.
	JSON           string
	Element, Actor string
	Time           int64
}

// packed is a Pack as it is stored. The views depend on the order of the fields.
type packed struct {
	Runs    string `store:"runs,large"`
	Tries   string `store:"tries,large"`
	Changes string `store:"changes,large"`
}

// pack stores keys and times as their distance from those of the instance.
func (p *Pack) pack(key, started int64) (text packed) {
	w := make(packer, 0, 512)
	for i := range p.Runs {
		r := &p.Runs[i]
		w = w.item().offset(r.Key, key).text(r.Element).text(r.State).flag(r.Body).offset(r.Started, started).offset(r.Ended, started).flag(r.early).offset(r.Scope, key)
	}
	text.Runs, w = string(w), w[:0]
	for i := range p.Tries {
		t := &p.Tries[i]
		w = w.item().number(t.Entry).offset(t.Job, key).offset(t.Token, key).text(t.Element).text(t.Type).text(t.Listener).
			number(int64(t.Number)).number(int64(t.Retries)).text(t.Outcome).text(t.Worker).offset(t.Created, started).offset(t.Ended, started).
			text(t.Code).text(t.Message).number(int64(t.Version)).offset(t.Definition, key)
	}
	text.Tries, w = string(w), w[:0]
	for i := 0; i < len(p.Changes) && len(w) < maxChangeBytes; i++ {
		c := &p.Changes[i]
		w = w.item().number(c.Entry).offset(c.Scope, key).text(c.Name).text(c.JSON).text(c.Element).text(c.Actor).offset(c.Time, started)
	}
	text.Changes = string(w)
	return text
}

func (text packed) unpack(key, started int64) *Pack {
	p := &Pack{}
	for f := range items(text.Runs) {
		p.Runs = append(p.Runs, Run{Key: f.offset(key), Element: f.text(), State: f.text(), Body: f.flag(), Started: f.offset(started), Ended: f.offset(started), early: f.flag(), Scope: f.offset(key)})
	}
	for f := range items(text.Tries) {
		p.Tries = append(p.Tries, Try{
			Entry: f.number(), Job: f.offset(key), Token: f.offset(key), Element: f.text(), Type: f.text(), Listener: f.text(),
			Number: int(f.number()), Retries: int(f.number()), Outcome: f.text(), Worker: f.text(), Created: f.offset(started), Ended: f.offset(started),
			Code: f.text(), Message: f.text(), Version: int(f.number()), Definition: f.offset(key),
		})
	}
	for f := range items(text.Changes) {
		p.Changes = append(p.Changes, VariableChange{Entry: f.number(), Scope: f.offset(key), Name: f.text(), JSON: f.text(), Element: f.text(), Actor: f.text(), Time: f.offset(started)})
	}
	return p
}

// terminate ends the runs that an ended instance has left active, as one does that was damaged.
func (p *Pack) terminate(ended int64) {
	for i := range p.Runs {
		if r := &p.Runs[i]; r.Ended == 0 && ended != 0 {
			r.State, r.Ended = Terminated, max(ended, r.Started)
		}
	}
}

// Packs visits an instance's packs in order. Call it within [Index.Search].
func (x *Index) Packs(ctx context.Context, in *Instance, visit func(*Pack) error) error {
	if err := visit(in.unpack(in.Key, in.Started)); err != nil || !in.Paged {
		return err
	}
	const atOnce = 64
	for after := int64(0); ; {
		some, err := pages.Find(ctx, x.Conn, store.Query{
			Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key), store.Gt("number", after)}, Order: store.Asc("number"), Limit: atOnce,
		})
		for i := 0; i < len(some) && err == nil; i++ {
			p := some[i].unpack(in.Key, in.Started)
			p.terminate(in.Ended)
			after, err = some[i].Number, visit(p)
		}
		if err != nil || len(some) < atOnce {
			return err
		}
	}
}
