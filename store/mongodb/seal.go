package mongodb

import (
	"context"
	"slices"
	"strings"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// sealedRevision holds the revision that a document of format 1 had at the seal. It keeps
// the document valid until its revision changes, so that a backup can be restored.
const sealedRevision = "sealed_revision"

// refusal is a validator that no document passes. The error quotes its title.
func refusal() bson.M {
	return bson.M{"$jsonSchema": bson.D{{Key: "title", Value: store.Format1Refusal}, {Key: "not", Value: bson.M{}}}}
}

// guard is a rule for one collection, which the writes of format 1 break.
type guard struct {
	collection string
	valid      bson.M
	// repair is the update that makes the documents that are there keep the rule.
	repair any
}

func guards() []guard {
	all := []guard{{store.Format1Slots, bson.M{locks: bson.M{"$exists": false}}, bson.M{"$unset": bson.M{locks: ""}}}}
	for _, name := range store.Format1Guarded() {
		valid := bson.M{"$or": bson.A{bson.M{"$nor": bson.A{olderRevision()}}, bson.M{"$expr": bson.M{"$eq": bson.A{"$" + revision, "$" + sealedRevision}}}}}
		all = append(all, guard{name, valid, bson.A{bson.M{"$set": bson.M{sealedRevision: "$" + revision}}}})
	}
	return all
}

func olderRevision() bson.M {
	return bson.M{revision: bson.D{{Key: "$gt", Value: 1}, {Key: "$lt", Value: int64(store.FirstRevision)}}}
}

// PlanSeal needs only the role readWrite, unless a node of format 1 is running. No such
// node can join once the lanes are sealed, so a plan made after that is complete.
func (d *driver) PlanSeal(ctx context.Context) (changes []store.Change, err error) {
	ctx = d.withSession(ctx)
	collections, err := d.database.ListCollectionSpecifications(ctx, bson.D{})
	if err != nil {
		return nil, classify(ctx, err)
	}
	validators := map[string]bson.Raw{}
	for _, c := range collections {
		validators[c.Name], _ = c.Options.Lookup("validator").DocumentOK()
	}
	sealed := func(name string) bool { return strings.Contains(string(validators[name]), store.Format1Refusal) }
	exists := func(collection string, where bson.M) bool {
		n, failed := d.database.Collection(collection).CountDocuments(ctx, where, mongooptions.Count().SetLimit(1))
		if failed != nil {
			err = failed
		}
		return n > 0
	}

	const nodes = store.Prefix + "nodes"
	registered := exists(nodes, olderRevision())
	alive := exists(nodes, bson.M{"$and": bson.A{olderRevision(), bson.M{"seen_ms": bson.M{"$gt": time.Now().Add(-commit.AliveFor).UnixMilli()}}}})
	var commands []bson.D
	for _, g := range guards() {
		if registered && !sealed(g.collection) {
			validator := bson.M{"$or": bson.A{g.valid, refusal()}}
			if users := validators[g.collection]; len(users) > 0 {
				validator = bson.M{"$and": bson.A{users, validator}}
			}
			commands = append(commands, bson.D{{Key: "collMod", Value: g.collection}, {Key: "validator", Value: validator}})
		}
	}
	// These come first, so that a role without the right to them has stopped nobody.
	if len(commands) > 0 {
		guarding := d.change(store.Seal, "stop the edits of the running nodes of format 1", commands...)
		guarding.Optional = !alive
		changes = append(changes, guarding)
	}
	if !sealed(store.Format1Lanes) {
		// The renaming waits for the flushes under way.
		empty, in := store.Format1Lanes+"_sealed", d.database.Name()+"."
		changes = append(changes, d.change(store.Seal, store.Format1Sealing,
			bson.D{{Key: "create", Value: empty}, {Key: "validator", Value: refusal()}},
			bson.D{{Key: "renameCollection", Value: in + empty}, {Key: "to", Value: in + store.Format1Lanes}, {Key: "dropTarget", Value: true}}))
	}
	unmarked := slices.ContainsFunc(guards(), func(g guard) bool {
		return (registered || sealed(g.collection)) && exists(g.collection, bson.M{"$nor": bson.A{g.valid}})
	})
	if unmarked || exists(store.Prefix+"schema", bson.M{"shape": bson.M{"$type": "string"}}) {
		changes = append(changes, store.Change{Action: store.Seal, Description: "fail their readiness, and mark the documents that they wrote as valid", Apply: d.markSealed})
	}
	return changes, classify(ctx, err)
}

// markSealed also gives the schema's record a shape that format 1 cannot read. As one of its
// nodes starts, that repairs a record that lacks a field, so it still gets to read the version.
func (d *driver) markSealed(ctx context.Context) error {
	ctx = d.withSession(ctx)
	for _, g := range guards() {
		if _, err := d.database.Collection(g.collection).UpdateMany(ctx, bson.M{"$nor": bson.A{g.valid}}, g.repair); err != nil {
			return classify(ctx, err)
		}
	}
	_, err := d.database.Collection(store.Prefix+"schema").UpdateOne(ctx, bson.M{"_id": id([]any{store.Cluster})},
		bson.M{"$set": bson.M{"shape": bson.Undefined{}}, "$unset": bson.M{"tenant": ""}})
	return classify(ctx, err)
}
