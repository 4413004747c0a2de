package schedule

import "time"

// maxBackoff ends the doubling. A longer first wait stays as it is.
const maxBackoff = 10 * time.Minute

// Backoff returns the wait after a failed try. It is first, doubled for each earlier
// failure, plus up to a quarter by the random number. So the jobs that one outage hit
// do not return together.
func Backoff(first time.Duration, earlierFailures int64, random uint64) time.Duration {
	wait := first
	for ; earlierFailures > 0 && wait > 0 && wait < maxBackoff; earlierFailures-- {
		wait = min(2*wait, maxBackoff)
	}
	jitter := time.Duration(random % uint64(wait/4+1))
	return max(wait, wait+jitter) // the sum may overflow
}
