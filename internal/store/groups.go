package store

import "iter"

// Groups yields the writes of one Apply by kind, in their order, and within a
// kind by Op, for a driver that sends each group as one statement.
func Groups(writes []*Write) iter.Seq[[]*Write] {
	return func(yield func([]*Write) bool) {
		for rest := writes; len(rest) > 0; {
			var byOp [Verify + 2][]*Write
			for kind := rest[0].Kind; len(rest) > 0 && rest[0].Kind == kind; rest = rest[1:] {
				order := rest[0].Op
				if order == InsertFresh {
					// Its key may be free only if another write of the batch succeeds. That
					// one goes first, so that a lost race is a conflict and not a duplicate key.
					order = Verify + 1
				}
				byOp[order] = append(byOp[order], rest[0])
			}
			for _, group := range byOp {
				if len(group) > 0 && !yield(group) {
					return
				}
			}
		}
	}
}
