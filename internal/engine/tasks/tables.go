package tasks

import "github.com/mortise-engine/mortise/internal/store"

// Tables returns the tables of the open and of the ended tasks, to read from. They are not filtered for a clerk.
func Tables() (*store.Table[Task], *store.Table[Task]) { return records, ended }
