package simulation

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) {
	// Only one goroutine has work at a time. With one thread they take turns cheaply, and nearly always in the same order.
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(400)
	slog.SetDefault(quiet())
	ok(os.Setenv("GODEBUG", "tracebacklabels=1")) // so that a panic in the engine's own goroutines names its seed
	os.Exit(m.Run())
}

// runner runs one seed, and adds the events that it has reached to counts.
type runner func(seed uint64, counts map[string]int) result

type result struct {
	violation violation
	trace     func() []string
}

// story is one kind of run.
type story struct {
	name string
	open func(t *testing.T, store string) runner
	// long says how many of each 10,000 seeds it gets on the stores, and short how many seeds it runs there by default.
	long, short [4]uint64
	// reaches lists what must happen at least once in so many seeds.
	reaches []event
	within  int
}

func stores() [4]string { return [4]string{inMemory, testdb.SQLite, testdb.Postgres, testdb.MongoDB} }

func stories() []story {
	commits := []event{"conflict", "preemption", "fails", "is lost on its way", "loses its answer", "loses its answer for good", "is the node's last"}
	return []story{
		{"loops", withTenants(loops), [4]uint64{9550, 160, 25, 10}, [4]uint64{500, 10, 4, 2}, []event{
			callIsLate, answerIsLate, callFails, answerIsLost, commitLandsLate, crashAfterWrite, lockTimesOut, outcomeUnknown,
			twoFlushes, flushOvertakes, flushFailsBesideAnother, flushLostBesideAnother, fromCrashed, fromStalled, fromLeft, toJoined, sharesOverlap,
			timerFires, eventIsDelivered, handlerRuns, leaseIsRenewed, jobIsTakenOver, pauseHolds, projectorWrites, projectorsCollide,
		}, 500},
		{"retention", withTenants(retention), [4]uint64{140, 8, 2, 1}, [4]uint64{20, 1, 0, 0}, []event{retentionDeletes}, 10},
		{"upgrade", upgrades, [4]uint64{0, 15, 2, 1}, [4]uint64{0, 4, 1, 0}, []event{crashInPrepare, crashInFinish, writeInFinish, backfillLoses}, 30},
		{"calls", byHand(calls), [4]uint64{35, 5, 2, 1}, [4]uint64{20, 2, 1, 1}, commits, 20},
		{"limits", byHand(jobLimits), [4]uint64{35, 5, 2, 1}, [4]uint64{20, 2, 1, 0},
			append(commits, "the concurrency is reached", "the key is reached", "the rate is reached"), 20},
	}
}

const period = 10_000

// seedsOf returns the seeds of a story on a store, which has those from offset on in each period.
func seedsOf(t *testing.T, offset, long, short uint64) (seeds []uint64) {
	first, last, text := uint64(0), period*short, os.Getenv("MORTISE_SEEDS")
	if n, _ := fmt.Sscanf(text, "%d-%d", &first, &last); n == 1 {
		last = first
	} else if n == 0 && text != "" {
		t.Fatalf("MORTISE_SEEDS is %q, and must be N or FIRST-LAST", text)
	}
	for seed := first; seed <= last && (text != "" || uint64(len(seeds)) < short); seed++ {
		if seed%period-offset < long {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// TestSimulation runs each seed once. Its number decides the story and the store.
func TestSimulation(t *testing.T) {
	var offset uint64
	for _, s := range stories() {
		counts, ran := map[string]int{}, 0
		for i, store := range stores() {
			seeds := seedsOf(t, offset, s.long[i], s.short[i])
			offset += s.long[i]
			if len(seeds) == 0 {
				continue
			}
			t.Run(s.name+"/"+store, func(t *testing.T) {
				run := s.open(t, store)
				for _, seed := range seeds {
					ran++
					if !passes(t, seed, run, counts) {
						t.FailNow()
					}
				}
				t.Logf("%d seeds", len(seeds))
			})
		}
		for _, e := range slices.Sorted(maps.Keys(counts)) {
			t.Logf("%s, %d seeds: %9d  %s", s.name, ran, counts[e], e)
		}
		for _, e := range s.reaches {
			if ran >= s.within && !t.Failed() && counts[string(e)] == 0 {
				t.Errorf("%s: in %d seeds it never happened that %s", s.name, ran, e)
			}
		}
	}
	if offset != period {
		t.Errorf("the stories have %d of each %d seeds", offset, period)
	}
}

func passes(t *testing.T, seed uint64, run runner, counts map[string]int) bool {
	stuck := time.AfterFunc(5*time.Minute, func() {
		debug.SetTraceback("all")
		panic(fmt.Sprintf("seed %d is stuck; the virtual clock stops if a goroutine waits for a mutex that is held during a call to the store", seed))
	})
	defer stuck.Stop()
	var r result
	pprof.Do(t.Context(), pprof.Labels("seed", fmt.Sprint(seed)), func(context.Context) { r = run(seed, counts) })
	if r.violation != "" {
		t.Errorf("%s\n\n%s\nrun it again with MORTISE_SEEDS=%d", strings.Join(r.trace(), "\n"), r.violation, seed)
	}
	return r.violation == ""
}

// A seed of the story "calls" repeats exactly, so it also shows that the store in memory answers as SQLite does.
func TestASeedReplays(t *testing.T) {
	onSQLite, onMemory := byHand(calls)(t, testdb.SQLite), byHand(calls)(t, inMemory)
	for seed := range uint64(3) {
		if diff := cmp.Diff(onSQLite(seed, map[string]int{}).trace(), onMemory(seed, map[string]int{}).trace()); diff != "" {
			t.Fatalf("two runs of seed %d differ:\n%s", seed, diff)
		}
	}
}
