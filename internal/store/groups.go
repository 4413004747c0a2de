package store

import "iter"

// Groups yields the writes of one Apply by kind, in their order, and within a
// kind by Op, for a driver that sends each group as one statement.
func Groups(writes []*Write) iter.Seq[[]*Write] {
	return func(yield func([]*Write) bool) {
		for rest := writes; len(rest) > 0; {
			var byOp [Verify + 2][]*Write
			for kind := rest[0].Kind; len(rest) > 0 && rest[0].Kind == kind; rest = rest[1:] {
				turn := rest[0].Op
				if turn == InsertFresh {
					// Its key may be free only for the winner of another write. That one
					// goes first, or the loser would get an error in place of its conflict.
					turn = Verify + 1
				}
				byOp[turn] = append(byOp[turn], rest[0])
			}
			for _, group := range byOp {
				if len(group) > 0 && !yield(group) {
					return
				}
			}
		}
	}
}
