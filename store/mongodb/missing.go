package mongodb

import (
	"context"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/store"
)

// fillBatch is how many documents one call of Fill looks at.
const fillBatch = 1000

var _ store.Filler = (*driver)(nil)

func (d *driver) ExpectMissing(expect bool) { d.expectMissing.Store(expect) }

// where translates a query's conditions.
func (s *session) where(q store.Query) bson.D {
	all := store.And(q.Where...)
	if s.driver.expectMissing.Load() {
		all = missingAsZero(q.Kind, all)
	}
	return filter(q.Kind, all)
}

// missingAsZero rewrites c so that it holds for a missing field exactly if it holds for
// the zero value. It uses only forms that an index can serve.
func missingAsZero(kind *store.Kind, c store.Cond) store.Cond {
	if c.Op == store.OpAnd || c.Op == store.OpOr || c.Op == store.OpNot {
		c.Conds = slices.Clone(c.Conds)
		for i, sub := range c.Conds {
			c.Conds[i] = missingAsZero(kind, sub)
		}
		return c
	}
	column := kind.Column(c.Column)
	if column < kind.KeyLen {
		return c
	}
	blank := zero(kind.Columns[column].Type)
	orNull := func(values ...any) store.Cond {
		return store.Cond{Op: store.OpIn, Column: c.Column, Values: append(slices.Clip(values), nil)}
	}
	// Of MongoDB's operators, only $ne matches a missing field by itself.
	switch holds := c.HoldsFor(blank); {
	case c.Op == store.OpNe && !holds:
		return store.Not(orNull(blank))
	case c.Op == store.OpNe || !holds:
		return c
	case c.Op == store.OpEq:
		return orNull(blank)
	case c.Op == store.OpIn:
		return orNull(c.Values...)
	case c.Op == store.OpPrefix || c.Op == store.OpContains: // of the empty text
		return store.And()
	}
	c.Op = [...]store.Operator{store.OpLt: store.OpGe, store.OpLe: store.OpGt, store.OpGt: store.OpLe, store.OpGe: store.OpLt}[c.Op]
	return store.Not(c)
}

// Fill goes by _id, which is its cursor.
func (d *driver) Fill(ctx context.Context, kind *store.Kind, cursor []byte) (next []byte, records int, err error) {
	ctx = d.withSession(ctx)
	collection, ids := d.collection(kind), bson.M{"$gt": append([]byte{}, cursor...)}
	found, err := collection.Find(ctx, bson.M{"_id": ids},
		mongooptions.Find().SetSort(bson.M{"_id": 1}).SetProjection(bson.M{"_id": 1}).SetLimit(fillBatch).SetBatchSize(fillBatch))
	err = d.each(ctx, found, err, func(doc bson.Raw) error {
		_, id := doc.Lookup("_id").Binary()
		next, records = append(next[:0], id...), records+1
		return nil
	})
	if err != nil || records == 0 || len(kind.Columns) == kind.KeyLen {
		return next, records, err
	}
	ids["$lte"] = next
	var lacking bson.A
	var defaults bson.D
	for _, c := range kind.Columns[kind.KeyLen:] {
		lacking = append(lacking, bson.M{c.Name: bson.M{"$exists": false}})
		defaults = append(defaults, bson.E{Key: c.Name, Value: bson.M{"$ifNull": bson.A{"$" + c.Name, zero(c.Type)}}})
	}
	_, err = collection.UpdateMany(ctx, bson.M{"_id": ids, "$or": lacking}, bson.A{bson.M{"$set": defaults}}, mongooptions.UpdateMany().SetHint(idIndex))
	if records < fillBatch {
		next = nil
	}
	return next, records, classify(ctx, err)
}
