package mongodb

import (
	"context"
	"errors"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/store"
)

// idIndex, as a hint, spares the server a look at the other indexes for each write.
const idIndex = "_id_"

// Apply sends one command for each kind and Op, since a command gives one count.
func (s *session) Apply(ctx context.Context, writes []*store.Write) error {
	err := s.writable()
	for group := range store.Groups(writes) {
		if err == nil {
			err = s.send(ctx, group)
		}
	}
	return s.observe(err)
}

func (s *session) send(ctx context.Context, group []*store.Write) error {
	op := group[0].Op
	if op == store.Verify {
		return s.findConflicts(ctx, group, func(w *store.Write) int64 { return w.Expect })
	}
	models := make([]mongo.WriteModel, len(group))
	for i, w := range group {
		models[i] = s.driver.model(w)
	}
	result, err := s.collection(group[0].Kind).BulkWrite(s.withSession(ctx), models)
	if failed, ok := errors.AsType[mongo.BulkWriteException](err); ok && op == store.Insert && failed.HasErrorCode(duplicateKey) {
		// Only a duplicate _id is another writer's record. An index of the user's own is not.
		if first := failed.WriteErrors[0]; !first.Raw.Lookup("keyPattern", "_id").IsZero() {
			return &store.ConflictError{Writes: group[first.Index : first.Index+1], Exact: true}
		}
	}
	switch {
	case err != nil:
		return classify(ctx, err)
	case op == store.Remove, result.InsertedCount+result.UpsertedCount+result.MatchedCount+result.DeletedCount == int64(len(group)):
		return nil
	case len(group) > 1 && op == store.Replace:
		// The count shows that a condition failed. Reading only finds out which.
		if err := s.findConflicts(ctx, group, func(w *store.Write) int64 { return w.Row.Rev }); err != nil {
			return err
		}
	}
	return &store.ConflictError{Writes: group, Exact: len(group) == 1}
}

func (d *driver) model(w *store.Write) mongo.WriteModel {
	where := d.target(w.Kind, w.Key(), w.Partition())
	and := func(key string, value any) bson.D { return append(where, bson.E{Key: key, Value: value}) }
	// $set keeps the fields that this version does not know.
	set := func() bson.D { return bson.D{{Key: "$set", Value: encode(w)}} }
	switch w.Op {
	case store.Insert, store.InsertFresh:
		return &mongo.InsertOneModel{Document: encode(w)}
	case store.Put:
		return &mongo.UpdateOneModel{Filter: where, Update: set(), Upsert: new(true), Hint: idIndex}
	case store.Replace:
		return &mongo.UpdateOneModel{Filter: and(revision, w.Expect), Update: set(), Hint: idIndex}
	case store.ReplaceSnapshot:
		same := bson.M{"$eq": bson.A{"$$ROOT", bson.M{"$literal": w.Row.Snapshot}}}
		return &mongo.UpdateOneModel{Filter: and("$expr", same), Update: set(), Collation: simple()}
	case store.Check:
		return &mongo.UpdateOneModel{Filter: and(revision, w.Expect), Update: bson.M{"$inc": bson.M{locks: int64(1)}}, Hint: idIndex}
	case store.Delete:
		return &mongo.DeleteOneModel{Filter: and(revision, w.Expect), Hint: idIndex}
	case store.Take:
		return &mongo.DeleteOneModel{Filter: append(where, filter(w.Kind, missingAsZero(w.Kind, store.And(w.Where...)))...), Collation: simple()}
	default:
		return &mongo.DeleteOneModel{Filter: where, Hint: idIndex}
	}
}

// findConflicts returns a conflict on the writes whose records lack the wanted revision,
// which is 0 for no record.
func (s *session) findConflicts(ctx context.Context, group []*store.Write, want func(*store.Write) int64) error {
	kind, ids, partitions := group[0].Kind, make(bson.A, len(group)), make([]int64, len(group))
	for i, w := range group {
		ids[i], partitions[i] = id(w.Key()), w.Partition()
	}
	where := bson.D{{Key: "_id", Value: bson.M{"$in": ids}}}
	if len(group) == 1 { // the server finds one _id without planning
		where = s.driver.target(kind, group[0].Key(), partitions[0])
	} else if s.driver.isSharded(kind) && !slices.Contains(partitions, store.AnyPartition) {
		where = shardKey(bson.M{"$in": partitions}, where[0].Value)
	}
	stored := map[string]int64{}
	cursor, err := s.collection(kind).Find(s.withSession(ctx), where,
		mongooptions.Find().SetProjection(bson.M{revision: 1}).SetBatchSize(int32(len(ids)+1)).SetHint(idIndex))
	err = s.each(ctx, cursor, err, func(doc bson.Raw) error {
		_, key, _ := doc.Lookup("_id").BinaryOK()
		stored[string(key)], _ = doc.Lookup(revision).AsInt64OK()
		return nil
	})
	failed := slices.DeleteFunc(slices.Clone(group), func(w *store.Write) bool { return stored[string(id(w.Key()))] == want(w) })
	if err != nil || len(failed) == 0 {
		return err
	}
	return &store.ConflictError{Writes: failed, Exact: true}
}

func (s *session) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	if err := s.writable(); err != nil {
		return 0, err
	}
	last := len(kind.Columns) - 1
	counter, initial := kind.Columns[last].Name, bson.D{}
	for i, value := range kind.FirstCount(key, delta)[:last] {
		initial = append(initial, bson.E{Key: kind.Columns[i].Name, Value: value})
	}
	// Adding 0 alone would be no write, and so no lock.
	update := bson.M{"$inc": bson.M{counter: delta, locks: int64(1)}, "$setOnInsert": append(initial, bson.E{Key: revision, Value: int64(1)})}
	doc, err := s.collection(kind).FindOneAndUpdate(s.withSession(ctx), s.driver.target(kind, key, kind.PartitionOf(key)), update,
		mongooptions.FindOneAndUpdate().SetUpsert(true).SetReturnDocument(mongooptions.After).SetHint(idIndex)).Raw()
	if err != nil {
		return 0, s.observe(classify(ctx, err))
	}
	sum, _ := doc.Lookup(counter).AsInt64OK()
	return sum, nil
}
