package onmongodb

import (
	"context"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/readconcern"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// entry builds a document of the log from values, or from expressions. Its _id
// repeats the key, so that a revision is logged once even without an index.
func entry(tenant, id, revision, transition, from, to, at any) bson.D {
	key := bson.D{{Key: "tenant", Value: tenant}, {Key: "id", Value: id}, {Key: "revision", Value: revision}}
	return append(append(bson.D{{Key: "_id", Value: key}}, key...),
		bson.E{Key: "transition", Value: transition}, bson.E{Key: "from_state", Value: from},
		bson.E{Key: "to_state", Value: to}, bson.E{Key: "at", Value: at})
}

// asEntry is the stage that turns a document into its Adopt entry, whatever
// types an outside writer has left in it.
func asEntry(t *entity.Table) bson.M {
	convert := func(field, to string, otherwise any) bson.M {
		return bson.M{"$convert": bson.M{"input": "$" + field, "to": to, "onError": otherwise, "onNull": otherwise}}
	}
	return bson.M{"$replaceWith": entry(convert(t.Tenant, "string", ""), convert(t.ID, "string", ""),
		convert(t.Revision, "long", 0), entity.Adopt, "", convert(t.State, "string", ""), "$$NOW")}
}

func (b backend) Trail(ctx context.Context, t *entity.Table, only *entity.Key, visit func(entity.Entry, bool)) error {
	entries, documents := bson.D{}, bson.D{}
	if only != nil {
		entries, documents = bson.D{{Key: "tenant", Value: only.Tenant}, {Key: "id", Value: only.ID}}, keyFilter(t, *only)
	}
	pipeline := bson.A{bson.M{"$match": entries}}
	// $unionWith is not allowed in a transaction, and History needs only the log.
	if only == nil || !b.Lent(ctx) {
		pipeline = append(pipeline, bson.M{"$unionWith": bson.M{"coll": t.Name, "pipeline": bson.A{
			bson.M{"$match": documents}, asEntry(t), bson.M{"$set": bson.M{"row": true}},
		}}})
	}
	pipeline = append(pipeline, bson.M{"$sort": ascending("tenant", "id", "row", "revision")})
	log := b.db.Collection(t.Log, options.Collection().SetReadConcern(readconcern.Snapshot()))
	ctx = b.join(ctx)
	cursor, err := log.Aggregate(ctx, pipeline, options.Aggregate().SetAllowDiskUse(true).SetCollation(exact()))
	if err != nil {
		return classify(err)
	}
	defer cursor.Close(ctx) //nolint:errcheck // it was only read
	for cursor.Next(ctx) {
		var e struct {
			Tenant, ID, Transition string
			Revision               int64
			From                   string `bson:"from_state"`
			To                     string `bson:"to_state"`
			At                     time.Time
			Row                    bool
		}
		if err := cursor.Decode(&e); err != nil {
			return err
		}
		visit(entity.Entry{
			Key: entity.Key{Tenant: e.Tenant, ID: e.ID}, Revision: e.Revision, At: e.At,
			Edge: entity.Edge{Transition: e.Transition, From: e.From, To: e.To},
		}, e.Row)
	}
	return classify(cursor.Err())
}

func ascending(fields ...string) (keys bson.D) {
	for _, field := range fields {
		keys = append(keys, bson.E{Key: field, Value: 1})
	}
	return keys
}
