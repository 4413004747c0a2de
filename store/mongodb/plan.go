package mongodb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/store"
)

// parallelCommands is how many collections are inspected or created at once.
const parallelCommands = 8

// index is an index as the commands createIndexes and listIndexes write it.
type index struct {
	Name      string `bson:"name"`
	Key       bson.D `bson:"key"`
	Partial   bson.D `bson:"partialFilterExpression,omitempty"`
	Collation bson.D `bson:"collation,omitempty"`
	Expiry    int32  `bson:"expireAfterSeconds,omitempty"`
}

func fields(doc bson.D) (names []string) {
	for _, e := range doc {
		names = append(names, e.Key)
	}
	return names
}

// same ignores the names, since MongoDB refuses the same index under two.
func (i index) same(other index) bool {
	return slices.Equal(fields(i.Key), fields(other.Key)) && slices.Equal(fields(i.Partial), fields(other.Partial))
}

// indexFor renders a declared index. A list breaks ties by the key, and MongoDB sorts in
// memory unless the index has it all.
func indexFor(kind *store.Kind, declared store.Index) index {
	i := index{Name: "by_" + strings.Join(declared.Columns, "_"), Collation: bson.D{{Key: "locale", Value: simple().Locale}}}
	for _, column := range slices.Concat(declared.Columns, keyColumns(kind)) {
		if !slices.Contains(fields(i.Key), column) {
			i.Key = append(i.Key, bson.E{Key: column, Value: 1})
		}
	}
	if declared.Sparse != "" {
		i.Name, i.Partial = i.Name+"_if_"+declared.Sparse, filter(kind, store.Set(declared.Sparse))
	}
	return i
}

func keyColumns(kind *store.Kind) (names []string) {
	for _, c := range kind.Columns[:kind.KeyLen] {
		names = append(names, c.Name)
	}
	return names
}

// indexes includes one on the key's columns, since _id serves only a whole key.
func indexes(kind *store.Kind) (all []index) {
	for _, declared := range append([]store.Index{store.On(keyColumns(kind)...)}, kind.Indexes...) {
		if i := indexFor(kind, declared); !slices.ContainsFunc(all, i.same) {
			all = append(all, i)
		}
	}
	return all
}

// isOurs reports whether some declaration renders as i. Any other index is the user's.
func (i index) isOurs(kind *store.Kind) bool {
	columns, sparse := fields(i.Key), strings.Join(fields(i.Partial), "")
	if sparse != "" && kind.Column(sparse) < 0 {
		return false
	}
	for n := range columns {
		if ours := indexFor(kind, store.On(columns[:n+1]...).Where(sparse)); ours.Name == i.Name && ours.same(i) {
			return true
		}
	}
	return false
}

// Plan adds no columns. Older documents get those from Fill.
func (d *driver) Plan(ctx context.Context, kinds []*store.Kind) ([]store.Change, error) {
	ctx = d.withSession(ctx)
	collections, err := d.database.ListCollectionNames(ctx, bson.D{})
	if err != nil {
		return nil, classify(ctx, err)
	}
	var (
		missing []string
		create  []bson.D
		group   errgroup.Group
	)
	group.SetLimit(parallelCommands)
	byKind := make([][]store.Change, len(kinds))
	for i, kind := range kinds {
		if !slices.Contains(collections, kind.Name) {
			missing, create = append(missing, kind.Name), append(create, createIndexes(kind.Name, indexes(kind)...))
			continue
		}
		group.Go(func() (err error) {
			byKind[i], err = d.planIndexes(ctx, kind)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, classify(ctx, err)
	}
	changes := slices.Concat(byKind...)
	if len(missing) > 0 {
		create = append(create, createIndexes(notices, index{Name: "at_1", Key: bson.D{{Key: "at", Value: 1}}, Expiry: 3600}))
		changes = append(changes, d.change(store.CreateTables, store.Describe("create", "collection", missing...), create...))
	}
	slices.SortStableFunc(changes, func(a, b store.Change) int { return int(a.Action) - int(b.Action) })
	return changes, nil
}

func createIndexes(collection string, all ...index) bson.D {
	return bson.D{{Key: "createIndexes", Value: collection}, {Key: "indexes", Value: all}}
}

// planIndexes takes an index that is still being built for missing: the server lists it in
// another form, and a second createIndexes waits for the first. A build holds up writers
// only as it starts and ends.
func (d *driver) planIndexes(ctx context.Context, kind *store.Kind) (changes []store.Change, err error) {
	var existing []index
	cursor, err := d.database.RunCommandCursor(ctx, bson.D{{Key: "listIndexes", Value: kind.Name}, {Key: "includeBuildUUIDs", Value: true}})
	if err == nil {
		err = cursor.All(ctx, &existing)
	}
	if err != nil {
		return nil, err
	}
	declared := indexes(kind)
	var names []string
	var build []index
	for _, i := range declared {
		if !slices.ContainsFunc(existing, i.same) {
			names, build = append(names, i.Name), append(build, i)
		}
	}
	if len(build) > 0 {
		changes = append(changes, d.change(store.BuildIndex, store.Describe("build", "index", names...)+" of "+kind.Name, createIndexes(kind.Name, build...)))
	}
	for _, i := range existing {
		if i.isOurs(kind) && !slices.ContainsFunc(declared, i.same) {
			drop := bson.D{{Key: "dropIndexes", Value: kind.Name}, {Key: "index", Value: i.Name}}
			changes = append(changes, d.change(store.DropIndex, store.Describe("drop", "index", i.Name)+" of "+kind.Name, drop))
		}
	}
	return changes, nil
}

// change runs its commands in order, except that it creates collections side by side.
func (d *driver) change(action store.Action, description string, commands ...bson.D) store.Change {
	c := store.Change{Action: action, Description: description, Optional: action == store.DropIndex}
	for i := range commands {
		commands[i] = append(commands[i], bson.E{Key: "writeConcern", Value: bson.M{"w": "majority"}})
		text, _ := bson.MarshalExtJSON(commands[i], false, false) // the driver made every value
		literal, _ := json.Marshal(string(text))
		c.Script += fmt.Sprintf("db.getSiblingDB(%q).runCommand(EJSON.parse(%s, {relaxed: false}));\n", d.databaseFor(commands[i]).Name(), literal)
	}
	c.Apply = func(ctx context.Context) error {
		group, running := errgroup.WithContext(d.withSession(ctx))
		group.SetLimit(1)
		if action == store.CreateTables {
			group.SetLimit(parallelCommands)
		}
		for _, command := range commands {
			group.Go(func() error { return d.databaseFor(command).RunCommand(running, command).Err() })
		}
		err := group.Wait()
		switch server, answered := errors.AsType[mongo.CommandError](err); {
		case answered && server.Code == indexNotFound:
			return nil
		case answered && (server.Code == unauthorized || server.Name == "AtlasError"):
			return fmt.Errorf("%w (%s)", store.ErrDenied, server.Message)
		}
		return classify(ctx, err)
	}
	return c
}

func (d *driver) databaseFor(command bson.D) *mongo.Database {
	if command[0].Key == "renameCollection" {
		return d.admin()
	}
	return d.database
}
