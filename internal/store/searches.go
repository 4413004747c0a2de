package store

import "context"

// SearchConnections is how many searches a node runs at once.
const SearchConnections = 4

type searchKey struct{}

// ForSearch returns a context whose reads outside a transaction use connections that are set
// aside for searches. So a slow one keeps no step and no commit waiting for a connection.
func ForSearch(ctx context.Context) context.Context { return context.WithValue(ctx, searchKey{}, true) }

// IsSearch reports whether ctx comes from [ForSearch].
func IsSearch(ctx context.Context) bool { return ctx.Value(searchKey{}) != nil }
