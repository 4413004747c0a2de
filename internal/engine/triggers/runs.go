package triggers

import (
	"math"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// An occurrence becomes a run in two stages. First it is claimed, by the timer or by a
// backfill, and waits in a backlog. Later a step takes it from there and starts its instance.
// Both stages rewrite the trigger on condition of its revision, and a claim outlasts the
// instance. So each occurrence runs once, whoever asks and whatever retention deletes.

// maxWaiting is how many runs a backfill may leave waiting, and how many one step claims.
const maxWaiting = 100_000

// runs is what a schedule has run, and has yet to run.
type runs struct {
	// Claimed has the occurrences that have run or are waiting, each as its millisecond.
	Claimed spans     `json:"claimed,omitempty"`
	Waiting []backlog `json:"waiting,omitempty"`
	Last    Run       `json:"last,omitzero"`
}

// runsThrough returns runs in which all occurrences up to a time count as run.
func runsThrough(end int64) *runs { return &runs{Claimed: spans{{math.MinInt64, end}}} }

// Run is one run of a schedule. Instance and Started are zero while it waits.
type Run struct {
	ScheduledAt time.Time `json:"scheduledAt"`
	Instance    int64     `json:"instance,omitempty"`
	Started     time.Time `json:"started,omitzero"`
}

// backlog is consecutive occurrences that wait to run, from its Due to its End. It has its own
// copy of the schedule, so a new version changes nothing about it.
type backlog struct {
	schedule.Schedule
	Count  int    `json:"count"`
	Origin origin `json:"origin"`
}

// origin says who asked for a run.
type origin string

const (
	byTimer origin = "timer"
	// overdue is the timer's too. It was due when the schedule was changed or paused.
	overdue    origin = "overdue"
	byBackfill origin = "backfill"
	// byHand is no occurrence, and claims none.
	byHand origin = "hand"
)

func (r *runs) waiting() (n int) {
	for _, b := range r.Waiting {
		n += b.Count
	}
	return n
}

// claim puts up to limit occurrences in a backlog, of those in a range that nobody has
// claimed. It returns their number, and the first one that it had to leave, or zero.
func (t *startTimer) claim(from, to time.Time, limit int, by origin) (n int, left time.Time) {
	if from.Before(t.First) {
		from = t.First
	}
	for _, gap := range t.Runs.Claimed.gaps(span{from.UnixMilli(), to.UnixMilli()}) {
		b := backlog{Schedule: t.Schedule, Origin: by}
		for at := range t.From(time.UnixMilli(gap[0])) {
			if at.UnixMilli() > gap[1] {
				break
			}
			if n == limit {
				left = at
				break
			}
			if b.Count == 0 {
				b.Due = at
			}
			b.End, b.Count, n = at, b.Count+1, n+1
		}
		if b.Count > 0 {
			t.Runs.Claimed = t.Runs.Claimed.add(b.span(), t.hasNoneIn)
			t.enqueue(b)
		}
		if !left.IsZero() {
			break
		}
	}
	t.Runs.Claimed = t.Runs.Claimed.bounded()
	return n, left
}

func (b backlog) span() span { return span{b.Due.UnixMilli(), b.End.UnixMilli()} }

// hasNoneIn reports whether a cycle has no occurrence in a span.
func (t *startTimer) hasNoneIn(s span) bool {
	at, found := t.FirstFrom(time.UnixMilli(s[0]))
	return t.repeats() && found && at.UnixMilli() > s[1]
}

// enqueue adds a backlog, as part of the one that it continues if there is one.
func (t *startTimer) enqueue(b backlog) {
	for i := len(t.Runs.Waiting) - 1; i >= 0; i-- {
		earlier := &t.Runs.Waiting[i]
		if earlier.Origin != b.Origin {
			continue
		}
		alike := earlier.Cron == b.Cron && earlier.Period == b.Period && earlier.Zone == b.Zone && earlier.Start.Format(time.RFC3339Nano) == b.Start.Format(time.RFC3339Nano)
		if alike && earlier.End.Before(b.Due) && t.hasNoneIn(span{earlier.End.UnixMilli() + 1, b.Due.UnixMilli() - 1}) {
			earlier.End, earlier.Count = b.End, earlier.Count+b.Count
			return
		}
		break
	}
	t.Runs.Waiting = append(t.Runs.Waiting, b)
}

// drop gives up the backlogs that match, so that a backfill can claim their occurrences again.
func (r *runs) drop(matches func(backlog) bool) {
	r.Waiting = slices.DeleteFunc(r.Waiting, func(b backlog) bool {
		if matches(b) && b.Origin != byHand {
			r.Claimed = r.Claimed.without(b.span())
		}
		return matches(b)
	})
}

// passDue moves the timer over the occurrences that are due, and claims those that its policy
// lets run. Busy says that the previous run is active.
func (t *startTimer) passDue(now time.Time, busy bool, by origin) {
	if t.Paused || t.Stopped != 0 || t.Spent || t.Due.After(now) {
		return
	}
	policy, through := t.policy(), now
	skips := busy && policy.Overlap == schedule.Skip
	switch {
	case policy.Missed == schedule.Each:
		end := now
		// What was missed before the previous run began does not overlap it.
		if began := t.Runs.Last.Started; skips && !began.After(now) {
			end = began.Add(-time.Millisecond)
		}
		if _, left := t.claim(t.Due, end, maxWaiting, by); !left.IsZero() {
			through = left.Add(-1)
		}
	case !skips:
		t.Runs.drop(func(b backlog) bool { return b.Origin == overdue && !busy }) // it was missed too
		if latest := t.Latest(now); policy.Missed == schedule.Once || now.Sub(latest) <= t.grace(latest) {
			t.claim(latest, latest, 1, by)
		}
	}
	t.Reached = now.UTC()
	t.skipThrough(through)
}

// grace is how late an occurrence may fire and not count as missed.
func (t *startTimer) grace(at time.Time) time.Duration {
	endless := t.Schedule
	endless.End = time.Time{}
	if next, found := endless.FirstFrom(at.Add(1)); found {
		return min(max(next.Sub(at)/10, time.Second), time.Minute)
	}
	return time.Minute
}

// setAside keeps what is due from being lost, as the timer is changed, paused or retracted.
func (t *startTimer) setAside(now time.Time) { t.passDue(now, false, overdue) }

// nextBacklog returns the index of the backlog whose run is the next to start, or -1.
// Runs that take turns go oldest first. Otherwise the timer does not wait for a backfill.
func (t *startTimer) nextBacklog() int {
	next, inTurn := -1, t.policy().Overlap != schedule.Allow
	for i, b := range t.Runs.Waiting {
		switch {
		case t.Paused && (b.Origin == byTimer || b.Origin == overdue):
		case !inTurn && b.Origin != byBackfill:
			return i
		case next < 0 || b.Due.Before(t.Runs.Waiting[next].Due):
			next = i
		}
	}
	return next
}

// take removes the first run of a backlog, and returns its time.
func (r *runs) take(i int) time.Time {
	b := &r.Waiting[i]
	at := b.Due
	if next, found := b.FirstFrom(at.Add(1)); found && b.Count > 1 {
		b.Due, b.Count = next, b.Count-1
	} else {
		r.Waiting = slices.Delete(r.Waiting, i, i+1)
	}
	return at
}
