package mongodb_test

import (
	"context"
	"log"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/mongodb"
)

func ExampleStore_Transact() {
	ctx := context.Background()
	db, err := mongodb.Open(ctx, "mongodb://localhost/shop?replicaSet=rs0")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	engine, err := mortise.New(ctx, db)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = engine.Close() }()

	err = db.Transact(ctx, func(ctx context.Context, loan mortise.Loan) error {
		if _, err := db.Database().Collection("orders").InsertOne(ctx, bson.M{"_id": "A-17"}); err != nil {
			return err
		}
		_, err := engine.Tenant("acme").In(loan).Start(ctx, "order", map[string]any{"order": "A-17"})
		return err
	})
	if err != nil {
		log.Print(err)
	}
}
