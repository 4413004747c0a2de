package commit

import (
	"context"
	"time"
)

// A restore or an asynchronous failover sets the key counter back, so keys could
// repeat. It does not set the clock back. So each moment has a floor, a key that
// grows with time, and no reservation starts below the current floor.
const (
	// keysPerMilli has room for 16,000 instances a second, at KeyAlign keys each.
	// That reaches 2^53 after 278 years.
	keysPerMilli = 1 << 10
	// keyEpoch is the start of 2025, in Unix milliseconds.
	keyEpoch = 1_735_689_600_000
	// maxFloor leaves half of the keys, whatever a clock says.
	maxFloor = keyLimit / 2
	// The database's clock is taken to be wrong if it is this far ahead of the node's.
	maxSkew = 24 * time.Hour
)

// floorAt returns the floor for a time, or 0 if the time cannot be right.
func floorAt(t time.Time) int64 {
	if since := t.UnixMilli() - keyEpoch; since > 0 && since < maxFloor/keysPerMilli {
		return since * keysPerMilli
	}
	return 0
}

// timeToPass returns how long the floor takes to rise by so many keys.
func timeToPass(keys int64) time.Duration { return time.Duration(keys/keysPerMilli) * time.Millisecond }

// floor uses the database's clock, which all nodes share, unless that is far ahead
// of the node's. The counter never goes back, so one wrong reading would use up
// keys for good.
func floor(database, node time.Time) int64 {
	theirs, ours := floorAt(database), floorAt(node)
	if theirs == 0 || ours != 0 && database.Sub(node) > maxSkew {
		return ours
	}
	return theirs
}

// keyFloor returns the current floor. It never asks the engine's
// clock, which a test may stop or set to any year.
func (db *DB) keyFloor(ctx context.Context) (int64, error) {
	now, err := db.driver.Now(ctx)
	return floor(now, time.Now()), err
}

// warnIfAhead logs a warning when the counter gets more than a minute ahead of the
// floor. After a quick failover, the floor would then not prevent repeated keys.
func (db *DB) warnIfAhead(lead time.Duration) {
	ahead := lead > time.Minute
	if was := db.keys.ahead.Swap(ahead); ahead && !was {
		db.logger().Warn("keys are ahead of the clock, so a restore or a failover could repeat some; check the clocks of the database and this node", "lead", lead)
	}
}
