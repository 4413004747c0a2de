package commit

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// LeaseEvery is the time between two rounds.
const LeaseEvery = leaseEvery

// Leaseholder returns the round of one more holder of a lease, for a test that brings its own clock.
func (db *DB) Leaseholder(id int64) func(context.Context, time.Time) (*store.Share, error) {
	return (&leaseholder{db: db, id: id}).round
}
