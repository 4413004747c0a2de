package mongodb

import (
	"context"
	"errors"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"

	"github.com/mortise-engine/mortise/internal/store"
)

func (d *driver) PlanViews(ctx context.Context, views []store.View) ([]store.Change, error) {
	ctx = d.withSession(ctx)
	existing, err := d.database.ListCollectionNames(ctx, bson.D{})
	var names []string
	var commands []bson.D
	for _, view := range views {
		if slices.Contains(existing, view.Name) {
			continue
		}
		pipeline := partPipeline(view.Parts[0])
		for _, part := range view.Parts[1:] {
			pipeline = append(pipeline, one("$unionWith", bson.D{{Key: "coll", Value: part.Table}, {Key: "pipeline", Value: partPipeline(part)}}))
		}
		names = append(names, view.Name)
		commands = append(commands, bson.D{{Key: "create", Value: view.Name}, {Key: "viewOn", Value: view.Parts[0].Table}, {Key: "pipeline", Value: pipeline}})
	}
	if err != nil || names == nil {
		return nil, classify(ctx, err)
	}
	change := d.change(store.CreateViews, store.Describe("create", "view", names...), commands...)
	apply := change.Apply
	change.Optional, change.Apply = true, func(ctx context.Context) error {
		const namespaceExists = 48 // a process that was killed has made it, and older servers mind that
		err := apply(ctx)
		if server, ok := errors.AsType[mongo.CommandError](err); ok && server.Code == namespaceExists {
			return nil
		}
		return err
	}
	return []store.Change{change}, nil
}

func one(key string, value any) bson.D { return bson.D{{Key: key, Value: value}} }

func partPipeline(part store.ViewPart) (pipeline bson.A) {
	if part.Split != "" {
		pipeline = bson.A{
			one("$set", bson.D{{Key: "_item", Value: one("$split", bson.A{"$" + part.Split, store.ItemMark})}, {Key: part.Split, Value: "$$REMOVE"}}),
			one("$unwind", "$_item"),
			one("$match", one("_item", one("$ne", ""))),
			one("$set", one("_item", one("$split", bson.A{"$_item", store.FieldMark}))),
		}
	}
	columns := one("_id", 0)
	for _, c := range part.Columns {
		value := viewValue(c.ViewValue, c.Type)
		switch {
		case c.Since != nil:
			value = one("$subtract", bson.A{value, viewValue(*c.Since, c.Type)})
		case c.Type == store.ViewTime:
			value = one("$toDate", value)
		}
		columns = append(columns, bson.E{Key: c.Name, Value: value})
	}
	return append(pipeline, one("$project", columns))
}

func viewValue(v store.ViewValue, typ store.ViewType) any {
	// A missing value sorts below any other, so it becomes null too.
	above := func(zero, value any) any { return one("$cond", bson.A{one("$gt", bson.A{value, zero}), value, nil}) }
	column, field := "$"+v.Column, above("", one("$arrayElemAt", bson.A{"$_item", v.Field - 1}))
	switch {
	case v.Field > 0 && typ == store.ViewText:
		return field
	case v.Field > 0 && typ == store.ViewBool:
		return one("$eq", bson.A{field, "1"})
	case v.Field > 0 && v.Column != "":
		return one("$add", bson.A{column, one("$toLong", field)})
	case v.Field > 0:
		return one("$toLong", field)
	case v.Column == "":
		return above("", one("$literal", v.Constant))
	case typ == store.ViewText:
		return above("", column)
	case typ == store.ViewKey, typ == store.ViewTime:
		return above(0, column)
	}
	return column
}
