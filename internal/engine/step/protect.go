package step

import (
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
)

// When a name becomes sensitive in an instance that has run for a while, what the instance has
// stored is protected too. Each of its commits does a slice of that, and it is due until nothing
// is left, even if it is suspended or has ended. For a small instance the first commit does all.

// Unprotected says how far that work has come. A further name starts it again.
type Unprotected struct {
	Stage int `json:"stage,omitempty"`
	Progress
	// Results has the result variable of each business rule task in the versions that the instance has left.
	Results map[string]string `json:"results,omitempty"`
	// Calls means that the other ends of its calls must follow, as after a migration.
	Calls bool `json:"calls,omitempty"`
}

// Protector is one stage. It protects the next few records, and reports whether none is left.
type Protector func(*Step, *Instance, *Progress) (done bool, err error)

// Progress is the place within one stage. Each stage uses the fields that it needs.
type Progress struct {
	After int64  `json:"after,omitempty"`
	Scope int64  `json:"scope,omitempty"`
	UpTo  int64  `json:"upTo,omitempty"`
	Name  string `json:"name,omitempty"`
}

const (
	// protectBytes bounds a slice, in which a record counts for at least protectRecordBytes.
	protectBytes       = 4 << 20
	protectRecordBytes = protectBytes / bulkSlice
	// largeAtOnce is how many records of up to a megabyte one query reads.
	largeAtOnce  = 8
	protectTally = "protected bytes"
)

// CountProtected adds a record of some size to the step's slice.
func (s *Step) CountProtected(bytes int) { s.Tally(protectTally, max(bytes, protectRecordBytes)) }

func (s *Step) protectedEnough() bool { return s.Tally(protectTally, 0) >= s.shrink(protectBytes) }

// setSensitive takes the sorted names, which include all that were sensitive before.
func (s *Step) setSensitive(in *Instance, names []string) {
	if len(names) == len(in.Sensitive) {
		return
	}
	in.Sensitive = names
	s.noteFamily(in)
	if in.Interpreter == nil { // it is being created
		return
	}
	next := new(Unprotected)
	if old := in.Unprotected; old != nil {
		next.Results, next.Calls = old.Results, old.Calls
	}
	in.Unprotected, in.Changed = next, true
	delete(*Local[earlierValues](s), in.Key)
}

// followModel adds what is sensitive in the model to which in is being migrated.
func (s *Step) followModel(in *Instance, to *bpmn.Process) {
	names := slices.Concat(in.Sensitive, to.Sensitive)
	if len(names) == 0 {
		return
	}
	from, had := in.Model.Process, len(in.Sensitive)
	// What the old version has computed from those names is still there.
	computed := slices.DeleteFunc(from.WithDerived(names), func(name string) bool { return !to.MayDeriveSensitive(name) })
	s.setSensitive(in, to.WithDerived(append(names, computed...)))
	u := in.Unprotected
	if u == nil {
		return
	}
	results := map[string]string{}
	for _, e := range from.Elements {
		if e.Decision != nil {
			results[e.ID] = e.Decision.ResultVariable
		}
	}
	maps.Copy(results, u.Results)
	u.Results, u.Calls = results, u.Calls || len(in.Sensitive) > had
}

// protectEarlier does a slice for the instances that the step writes. One may add work for another.
func (s *Step) protectEarlier() error {
	for {
		i := slices.IndexFunc(s.Loaded, func(in *Instance) bool { return in.Unprotected != nil && in.Changed })
		if i < 0 || s.protectedEnough() {
			return nil
		}
		if err := s.protectSlice(s.Loaded[i]); err != nil {
			return RetryStep(err)
		}
	}
}

func (s *Step) protectSlice(in *Instance) error {
	// The waits come before the history, which gets their messages when they end.
	stages := slices.Concat([]Protector{(*Step).protectWaits, (*Step).protectHistory, (*Step).protectParts, (*Step).protectShared}, s.Wiring.Protect, []Protector{(*Step).protectCalled, (*Step).protectCaller})
	for u := in.Unprotected; u.Stage < len(stages); u = in.Unprotected {
		if s.protectedEnough() {
			return nil
		}
		done, err := stages[u.Stage](s, in, &u.Progress)
		if err != nil {
			return err
		}
		if done {
			u.Stage, u.Progress = u.Stage+1, Progress{}
		}
	}
	in.Unprotected = nil
	in.Protections++
	return nil
}

func (s *Step) protectWaits(in *Instance, p *Progress) (done bool, err error) {
	const atOnce = 32
	if in.State != Active {
		return true, nil
	}
	waits, err := in.Interpreter.Waits(interpreter.ID(p.After), atOnce, s.EnvOf(in))
	for _, w := range waits {
		p.After = int64(w.ID)
		s.CountProtected(0)
		if err := s.Wiring.Waits[w.Kind].Protect.Do(s, in, w); err != nil {
			return false, err
		}
	}
	return len(waits) < atOnce, err
}

func (s *Step) protectParts(in *Instance, p *Progress) (done bool, err error) {
	parts, err := Parts.Find(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key), store.Gt("name", p.Name)}, Order: store.Asc("name"), Limit: largeAtOnce,
	})
	for _, part := range parts {
		p.Name = part.Name
		s.CountProtected(len(part.Data))
		if !secret.IsEncrypted(part.Data) {
			if part.Data, err = s.Encrypt(in, part.Data); err != nil {
				return false, err
			}
			Parts.Put(s.Batch, part)
		}
	}
	return len(parts) < largeAtOnce, err
}

// protectShared encrypts the next of the family's values that the instance was started with.
func (s *Step) protectShared(in *Instance, p *Progress) (done bool, err error) {
	if p.After >= int64(len(in.Shared)) {
		return true, nil
	}
	pieces, err := sharedPieces(s.Ctx, s.Batch, in.Record, in.Shared[p.After])
	p.After++
	for _, piece := range pieces {
		s.CountProtected(len(piece.Data))
		if len(piece.Data) > 0 && !secret.IsEncrypted(piece.Data) {
			if piece.Data, err = s.Cipher.Encrypt(s.Ctx, s.Conn, ownerOf(in.Tenant, in.Root), piece.Data); err != nil {
				return false, err
			}
			sharedValues.Replace(s.Batch, piece)
		}
	}
	return false, err
}

// protectCalled hands the names on to the instances that in has called, whether or not they have ended.
func (s *Step) protectCalled(in *Instance, p *Progress) (done bool, err error) {
	if !in.Unprotected.Calls {
		return true, nil
	}
	called, err := Records.Find(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(in.Tenant), store.Set("parent"), store.Eq("parent", in.Key), store.Gt("call", p.After)},
		Order: store.Asc("call"), Omit: LargeColumns(), Limit: largeAtOnce,
	})
	if err != nil {
		return false, err
	}
	done = len(called) < largeAtOnce
	if !done {
		// A call that was tried again has several instances, which must not fall between two pages.
		p.After = called[len(called)-1].Call
		ties, err := Records.Find(s.Ctx, s.Batch, store.Query{
			Where: []store.Cond{store.Tenant(in.Tenant), store.Set("parent"), store.Eq("parent", in.Key), store.Eq("call", p.After)}, Omit: LargeColumns(),
		})
		if err != nil {
			return false, err
		}
		called = append(called, ties...)
	}
	for _, other := range s.Loaded {
		if other.Parent == in.Key && other.Rev == 0 { // this step has created it
			called = append(called, other.Record)
		}
	}
	for _, rec := range called {
		s.CountProtected(0)
		child, err := s.Load(rec.Key)
		if err == nil {
			err = s.handOn(in, child, child)
		}
		if err != nil && !IsOutOfReach(err) {
			return false, err
		}
	}
	return done, nil
}

// protectCaller hands the names on to the caller of an instance that has returned its variables.
func (s *Step) protectCaller(in *Instance, _ *Progress) (done bool, err error) {
	if !in.Unprotected.Calls || in.Parent == 0 || in.State != Completed {
		return true, nil
	}
	caller, err := s.Load(in.Parent)
	if err == nil {
		err = s.handOn(in, caller, in)
	}
	if IsOutOfReach(err) {
		err = nil
	}
	return true, err
}

// handOn protects in one end of a call what is sensitive in the other, and has passed through the called one.
func (s *Step) handOn(from, to, called *Instance) error {
	passed, err := called.Interpreter.NamedVariables(0, from.Sensitive, s.EnvOf(called))
	if err != nil {
		return err
	}
	for name := range passed.All() {
		if !to.IsSensitive(name) {
			if err := s.Protect(to, name); err != nil {
				return err
			}
			to.Unprotected.Calls = true
		}
	}
	return nil
}
