package simulation

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// event is a kind of thing that a run of many seeds must reach.
type event string

const (
	callIsLate      event = "a call is late"
	answerIsLate    event = "an answer is late"
	callFails       event = "a call fails"
	answerIsLost    event = "a commit loses its answer"
	commitLandsLate event = "a commit lands after its connection broke"
	crashAfterWrite event = "a node crashes as its write lands"
	lockTimesOut    event = "a call gives up on a lock"
	outcomeUnknown  event = "a caller is left in doubt"

	twoFlushes              event = "a node has two flushes under way"
	flushOvertakes          event = "the later of two flushes ends first"
	flushFailsBesideAnother event = "one of two flushes fails"
	flushLostBesideAnother  event = "one of two flushes loses its answer"

	fromCrashed   event = "partitions are taken from a node that crashed"
	fromStalled   event = "partitions are taken from a node that is stalled or cut off"
	fromLeft      event = "partitions are taken from a node that left"
	toJoined      event = "partitions go to a node that joined"
	sharesOverlap event = "two nodes hold one partition"

	timerFires        event = "the scheduler fires a timer"
	eventIsDelivered  event = "the deliverer moves on in a log"
	handlerRuns       event = "a handler runs"
	leaseIsRenewed    event = "a handler outlasts its first lease"
	jobIsTakenOver    event = "a job whose holder fell silent is leased again"
	pauseHolds        event = "a pause holds"
	projectorWrites   event = "the projector writes"
	projectorsCollide event = "a projector meets a conflict"
	retentionDeletes  event = "retention deletes an instance"

	crashInPrepare event = "a node crashes before the switch"
	crashInFinish  event = "a node crashes during the backfills"
	writeInFinish  event = "a caller writes during the backfills"
	backfillLoses  event = "a batch of a backfill meets a conflict"
)

// journal is the trace of a run with real loops. Its lines are put into words only if somebody reads them.
type journal struct {
	began time.Time

	mu     sync.Mutex
	lines  []line
	counts map[string]int
}

type line struct {
	at   time.Duration
	node int
	// Either the call with its result is set, or the words.
	call  *call
	err   error
	words []any
}

func (j *journal) add(l line) {
	j.mu.Lock()
	defer j.mu.Unlock()
	l.at = time.Since(j.began)
	j.lines = append(j.lines, l)
}

// now is a place in the run, which no earlier one has.
func (j *journal) now() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.lines)
}

func (j *journal) say(p *port, words ...any) { j.add(line{node: p.id, words: words}) }

func (j *journal) count(e event) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.counts[string(e)]++
}

func (j *journal) happen(p *port, e event, details ...any) {
	j.count(e)
	j.say(p, append([]any{e}, details...)...)
}

// record notes a call that has been made, and tells from its writes which loop is at work.
func (j *journal) record(c *call, err error) {
	j.add(line{node: c.port.id, call: c, err: err})
	conflict := store.IsConflict(err)
	for _, w := range c.writes {
		switch name := strings.TrimPrefix(w.Kind.Name, store.Prefix); {
		case name == "timers" && err == nil && !w.Op.Stores() && !w.Op.Reads():
			j.count(timerFires)
		case name == "cursors" && err == nil && w.Op.Stores():
			j.count(eventIsDelivered)
		case name == "outbox" && w.Op == store.Delete && err == nil:
			j.count(projectorWrites)
		case name == "outbox" && w.Op == store.Delete && conflict:
			j.count(projectorsCollide)
		case name == "instances" && err == nil && !w.Op.Stores() && !w.Op.Reads():
			j.count(retentionDeletes)
		case name == "upgrade_steps" && conflict:
			j.count(backfillLoses)
		}
	}
}

func (j *journal) trace() (trace []string) {
	for _, l := range j.lines {
		var text strings.Builder
		fmt.Fprintf(&text, "%7.3f node %d ", l.at.Seconds(), l.node)
		for _, word := range l.words {
			fmt.Fprint(&text, word)
		}
		if c := l.call; c != nil {
			text.WriteString(string(c.op))
			for _, w := range c.writes {
				fmt.Fprint(&text, " ", sign(w.Op), strings.TrimPrefix(w.Kind.Name, store.Prefix), w.Key())
			}
			if c.writes == nil {
				fmt.Fprint(&text, " ", strings.TrimPrefix(c.table, store.Prefix), strings.Join(c.topics, " "))
			}
		}
		if l.err != nil {
			fmt.Fprint(&text, ": ", l.err)
		}
		trace = append(trace, text.String())
	}
	return trace
}

// sign marks a check with "?" and a deletion with "-".
func sign(op store.Op) string {
	switch {
	case op.Stores():
		return ""
	case op.Reads():
		return "?"
	}
	return "-"
}
