package store

import "context"

// LogKeeper is a driver that is in charge of its database's write-ahead log.
type LogKeeper interface {
	// EmptyLog moves the log into the database and truncates it, so that it holds no earlier
	// state of any record. It fails if a reader keeps the log in use.
	EmptyLog(ctx context.Context) error
}
