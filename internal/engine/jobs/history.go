package jobs

import (
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// localWorker is the name under which a handler in the engine's own process has its jobs.
const localWorker = "local"

// maxLapsed bounds the tries that wait in a job's record. The newest stay.
const maxLapsed = 32

// lapsedTry is a try whose lease ran out before another worker took the job. That changes
// no instance, so the try waits in the job's record until the job fails or ends.
type lapsedTry struct {
	Lease  int64  `json:"lease"`
	Try    int    `json:"try"`
	Worker string `json:"worker,omitempty"`
}

// try is the number of the job's latest try, or 0 if no worker has had it.
func (j *Job) try() int { return int(max(j.Lease-j.Releases, min(j.Lease, 1))) }

func (j *Job) lapsedTries() (tries []lapsedTry) {
	if len(j.Lapsed) > 0 {
		_ = json.Unmarshal(j.Lapsed, &tries) // damage here must not keep the job from ending
	}
	return tries
}

// noteLapse is for a job that is about to be leased, and may never have been given back.
func (j *Job) noteLapse() {
	if j.Leased {
		tries := append(j.lapsedTries(), lapsedTry{j.Lease, j.try(), j.Worker})
		j.Lapsed, _ = json.Marshal(tries[max(len(tries)-maxLapsed, 0):]) // numbers and strings always encode
	}
}

func (j *Job) facts(w interpreter.Wait) step.Facts {
	return step.Facts{Name: w.Name, Listener: w.Listener, Since: j.Created, Try: j.try(), Worker: j.Worker, Retries: j.Retries}
}

func recordCreation(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job) {
	s.AddFacts(in, step.EntryJobCreated, w, step.Facts{Name: w.Name, Listener: w.Listener, Retries: job.Retries})
}

func recordLapses(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job, tries []lapsedTry) {
	author := s.Author
	s.Author = step.Author{} // nobody asked for these
	for _, t := range tries {
		f := job.facts(w)
		f.Try, f.Worker = t.Try, t.Worker
		s.AddFacts(in, step.EntryTimedOut, w, f)
	}
	s.Author = author
}

// recordFailure adds the job's latest try to the history. The caller saves the job.
func recordFailure(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job, code, message string) {
	recordLapses(s, in, w, job, job.lapsedTries())
	job.Lapsed = nil
	actAs(s, job.Worker)
	f := job.facts(w)
	f.Code, f.Message = code, message
	s.AddFacts(in, step.EntryFailed, w, f)
}

// recordEnd adds a job's end to the history.
func recordEnd(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job, withdrawn bool) {
	f, lapsed := job.facts(w), job.lapsedTries()
	// The first result wins, even that of a worker whose lease ran out.
	if i := slices.IndexFunc(lapsed, func(t lapsedTry) bool { return t.Lease == s.Lease }); i >= 0 && !withdrawn {
		f.Try, f.Worker = lapsed[i].Try, lapsed[i].Worker
		lapsed = slices.Delete(lapsed, i, i+1)
	}
	recordLapses(s, in, w, job, lapsed)
	kind := step.EntryJobCanceled
	if !withdrawn {
		actAs(s, f.Worker)
		kind = step.EntryJobCompleted
		if w.Code != "" {
			kind, f.Code, f.Message = step.EntryJobThrew, w.Code, w.Message
		}
	}
	s.AddFacts(in, kind, w, f)
}

// actAs makes a worker the actor of what follows from its answer, if the caller has no name.
func actAs(s *step.Step, worker string) {
	if s.Author.Actor == "" {
		s.Author.Actor = worker
	}
}
