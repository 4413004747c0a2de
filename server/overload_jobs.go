package server

import "time"

// AdmitJobs implements rest.JobAdmitter. The request itself has paid for the first result.
func (t *ticket) AdmitJobs(reports, types int) (admitted, mayPoll int, refusal error) {
	l, now := t.load, time.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	admitted = min(reports, 1)
	if reports > 1 {
		var further int
		further, refusal = t.takeMore(results, reports-1, now)
		admitted += further
	}
	if types > 0 {
		mayPoll, _ = t.takeMore(polls, types, now) // its long polls tell the worker why it gets no jobs
	}
	return admitted, mayPoll, refusal
}

// takeMore counts up to n more requests of a class for as long as t counts. It needs the lock.
func (t *ticket) takeMore(c class, n int, now time.Time) (taken int, refusal error) {
	more := t.load.placeOf(c, t.caller, t.tenant)
	taken, refusal = t.load.take(&more, n, now)
	t.more = append(t.more, more)
	return taken, refusal
}
