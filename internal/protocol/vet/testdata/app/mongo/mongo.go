package mongo

import (
	"context"

	"example.test/app/helper"
	_ "github.com/mortise-engine/mortise/examples/orders"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

type repository struct{ orders, parcels *mongo.Collection }

func open(db *mongo.Database) repository {
	return repository{orders: db.Collection("orders"), parcels: db.Collection("parcels")}
}

func collection(db *mongo.Database) *mongo.Collection { return db.Collection("orders") }

func writes(ctx context.Context, db *mongo.Database, r repository) {
	c, all, ship := db.Collection("orders"), bson.M{}, bson.M{"$set": bson.M{"status": "Shipped"}}
	c.UpdateMany(ctx, all, ship)                                                                   // want MongoDB updates orders.status
	r.orders.UpdateByID(ctx, 1, bson.D{{"$inc", bson.D{{Key: "revision", Value: 1}}}})             // want MongoDB updates orders.revision
	collection(db).FindOneAndUpdate(ctx, all, mongo.Pipeline{{{"$unset", "status"}}})              // want MongoDB updates
	c.UpdateOne(ctx, all, bson.M{"$rename": bson.M{"note": "status"}})                             // want MongoDB updates
	c.UpdateOne(ctx, all, bson.M{"$set": struct{ Status string }{"Shipped"}})                      // want MongoDB updates
	c.UpdateOne(ctx, all, bson.M{}, options.UpdateOne().SetUpsert(true))                           // want MongoDB upserts
	c.ReplaceOne(ctx, all, all)                                                                    // want MongoDB replaces
	c.FindOneAndDelete(ctx, all)                                                                   // want MongoDB deletes
	c.InsertOne(ctx, all)                                                                          // want MongoDB inserts
	c.Drop(ctx)                                                                                    // want MongoDB drops
	c.BulkWrite(ctx, []mongo.WriteModel{mongo.NewUpdateOneModel().SetUpdate(ship).SetFilter(all)}) // want MongoDB updates
	var models []mongo.WriteModel
	models = append(models, &mongo.DeleteManyModel{})
	c.BulkWrite(ctx, models) // want MongoDB deletes
	purge(ctx, c)

	r.parcels.UpdateMany(ctx, all, ship)
	r.parcels.DeleteMany(ctx, all)
	c.Find(ctx, bson.M{"status": "Draft"})
	c.UpdateOne(ctx, bson.M{"status": "Draft"}, bson.M{"$set": bson.M{"note": "status", "parcel": bson.M{"status": 1}}})
	c.BulkWrite(ctx, []mongo.WriteModel{mongo.NewUpdateOneModel().SetUpdate(bson.M{"$inc": bson.M{"total": 1}})})
	c.Indexes().DropAll(ctx)
	c = db.Collection("parcels")
	c.DeleteMany(ctx, all)
}

func purge(ctx context.Context, c *mongo.Collection) {
	c.DeleteMany(ctx, bson.M{}) // want MongoDB deletes
}

func elsewhere(ctx context.Context, db *mongo.Database, s *helper.Store) {
	s.Orders.DeleteMany(ctx, bson.M{}) // want MongoDB deletes
	s.Parcels.DeleteMany(ctx, bson.M{})

	set := bson.M{"total": 1}
	update := bson.M{"$set": set}
	db.Collection("orders").UpdateOne(ctx, bson.M{}, update)
	db.Collection("orders").UpdateOne(ctx, bson.M{}, bson.M{"$set": bson.M{"Status": 1}}) // another field
	db.Collection("Orders").DeleteMany(ctx, bson.M{})                                     // another collection
	set["status"] = "Shipped"
	db.Collection("orders").UpdateOne(ctx, bson.M{}, bson.M{"$set": set}) // want MongoDB updates

	db.Collection("parcels").Aggregate(ctx, mongo.Pipeline{{{"$out", "orders"}}})               // want MongoDB replaces
	db.Collection("parcels").Aggregate(ctx, bson.A{bson.M{"$merge": bson.M{"into": "orders"}}}) // want MongoDB replaces
	db.Collection("orders").Aggregate(ctx, bson.A{bson.M{"$set": bson.M{"status": 1}}, bson.M{"$out": "report"}})
}

func named(db *mongo.Database, name string) *mongo.Collection { return db.Collection(name) }

func byName(ctx context.Context, db *mongo.Database) {
	named(db, "orders").Drop(ctx) // want MongoDB drops
	named(db, "parcels").Drop(ctx)
}
