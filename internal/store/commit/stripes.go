package commit

import (
	"context"
	"sync"

	"github.com/mortise-engine/mortise/internal/store"
)

// maxSpareRuns bounds the unused runs of keys that a node keeps for one partition.
const maxSpareRuns = 1024

// spareRuns holds reserved runs of KeyAlign keys, by the partition that they name. Keys
// are reserved for all partitions alike, so what one does not use is kept for the others.
type spareRuns struct {
	mu   sync.Mutex
	runs [store.Partitions][]int64
}

// take returns a run in a partition, or 0. For any partition it draws on the one that
// has the most, which spreads the instances evenly.
func (s *spareRuns) take(partition int64) (first int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if partition == store.AnyPartition {
		partition = 0
		for p, runs := range s.runs {
			if len(runs) > len(s.runs[partition]) {
				partition = int64(p)
			}
		}
	}
	if runs := s.runs[partition]; len(runs) > 0 {
		first, s.runs[partition] = runs[0], runs[1:]
	}
	return first
}

// keep adds the runs among n consecutive keys, but for those of one partition.
func (s *spareRuns) keep(first, n, used int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for run := first; run < first+min(n, maxSpareRuns*store.KeyRound); run += store.KeyAlign {
		if p := store.PartitionOfKey(run); p != used && len(s.runs[p]) < maxSpareRuns {
			s.runs[p] = append(s.runs[p], run)
		}
	}
}

// KeysIn implements store.Conn.
func (db *DB) KeysIn(ctx context.Context, n, partition int64) (first int64, striped bool, err error) {
	if db.Layout() == nil {
		first, err = db.Keys(ctx, n)
		return first, false, err
	}
	if n, err = aligned(n); err != nil {
		return 0, false, err
	}
	if n == store.KeyAlign {
		if first := db.spare.take(partition); first > 0 {
			return first, true, nil
		}
	}
	span, err := db.Keys(ctx, n*store.Partitions)
	if err != nil {
		return 0, false, err
	}
	first = span
	for partition != store.AnyPartition && store.PartitionOfKey(first) != partition {
		first += store.KeyAlign
	}
	db.spare.keep(span, n*store.Partitions, store.PartitionOfKey(first))
	return first, true, nil
}
