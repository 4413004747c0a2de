package onmongodb

import (
	"context"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// title tells the protocol's rule from the application's own.
const title = "mortise protocol"

// validator sees only the new document, so it cannot tell an edge from a jump.
// That is the audit's work.
func validator(t *entity.Table) bson.D {
	text := bson.M{"bsonType": "string"}
	return bson.D{{Key: "$jsonSchema", Value: bson.D{
		{Key: "title", Value: title},
		{Key: "required", Value: []string{t.ID, t.Tenant, t.State, t.Revision}},
		{Key: "properties", Value: bson.D{
			{Key: t.ID, Value: text},
			{Key: t.Tenant, Value: text},
			{Key: t.State, Value: bson.M{"enum": t.States}},
			{Key: t.Revision, Value: bson.M{"bsonType": []string{"int", "long"}}},
		}},
	}}}
}

func (backend) Schema(t *entity.Table) (string, error) {
	text, err := bson.MarshalExtJSONIndent(validator(t), false, false, "", "  ")
	return string(text), err
}

func (b backend) Install(ctx context.Context, t *entity.Table) error {
	ctx = b.join(ctx)
	for _, name := range []string{t.Name, t.Log} {
		if err := b.db.CreateCollection(ctx, name); err != nil && !hasCode(err, namespaceExists) {
			return classify(err)
		}
	}
	if err := b.installValidator(ctx, t); err != nil {
		return classify(err)
	}
	unique := options.Index().SetUnique(true).SetCollation(exact())
	if _, err := b.db.Collection(t.Name).Indexes().CreateOne(ctx, mongo.IndexModel{Keys: ascending(t.Tenant, t.ID), Options: unique}); err != nil {
		return classify(err)
	}
	return classify(b.installLog(ctx, t))
}

// installValidator replaces the protocol's rule, and keeps the application's.
func (b backend) installValidator(ctx context.Context, t *entity.Table) error {
	specs, err := b.db.ListCollectionSpecifications(ctx, bson.M{"name": t.Name})
	if err != nil {
		return err
	}
	rules := bson.A{validator(t)}
	for _, spec := range specs {
		existing := []bson.RawValue{spec.Options.Lookup("validator")}
		if all, ok := spec.Options.Lookup("validator", "$and").ArrayOK(); ok && isOurs(all.Index(0)) {
			if existing, err = all.Values(); err != nil {
				return err
			}
		}
		for _, rule := range existing {
			if !rule.IsZero() && !isOurs(rule) {
				rules = append(rules, rule)
			}
		}
	}
	return b.db.RunCommand(ctx, bson.D{
		{Key: "collMod", Value: t.Name}, {Key: "validator", Value: bson.M{"$and": rules}},
		{Key: "validationLevel", Value: "strict"}, {Key: "validationAction", Value: "error"},
	}).Err()
}

func isOurs(rule bson.RawValue) bool {
	document, _ := rule.DocumentOK()
	name, _ := document.Lookup("$jsonSchema", "title").StringValueOK()
	return name == title
}

// installLog adopts the documents that are older than the log. The index comes
// last and marks that as done, so an adoption that was cut short is repeated,
// and a later Install never hides an outside write from the audit.
func (b backend) installLog(ctx context.Context, t *entity.Table) error {
	const index = "mortise_entity"
	indexes := b.db.Collection(t.Log).Indexes()
	specs, err := indexes.ListSpecifications(ctx)
	if err != nil || slices.ContainsFunc(specs, func(s mongo.IndexSpecification) bool { return s.Name == index }) {
		return err
	}
	cursor, err := b.db.Collection(t.Name).Aggregate(ctx, bson.A{asEntry(t), bson.M{"$merge": bson.M{"into": t.Log, "whenMatched": "keepExisting"}}},
		options.Aggregate().SetCollation(exact()))
	if err != nil {
		return err
	}
	if err := cursor.Close(ctx); err != nil {
		return err
	}
	_, err = indexes.CreateOne(ctx, mongo.IndexModel{Keys: ascending("tenant", "id", "revision"), Options: options.Index().SetName(index)})
	return err
}
