package definition

import (
	"context"
	"strings"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// operator connects to a database as its owner would, past the engine.
func operator(t *testing.T, url string) *mongo.Database {
	t.Helper()
	client := must(mongo.Connect(options.Client().ApplyURI(url)))(t)
	t.Cleanup(func() { _ = client.Disconnect(context.Background()) })
	return client.Database(must(connstring.Parse(url))(t).Database)
}

func setField(t *testing.T, db *mongo.Database, field string, value any) {
	t.Helper()
	result := must(db.Collection(rows.Name).UpdateOne(t.Context(), bson.M{"latest": true}, bson.M{"$set": bson.M{field: value}}))(t)
	equal(t, result.ModifiedCount, 1)
}

// losesTo checks that an edit conflicts with an operator's, made while it runs.
func (n *node) losesTo(outside func()) {
	n.t.Helper()
	is(n.t, failure(n.UpdateLatest(n.ctx, own("p"), nil, func(v *Version) error {
		outside()
		return setDocument(process("p", "lost"))(v)
	})), fault.Conflict)
}

func TestMongoDBComparesAndKeepsUnknownFields(t *testing.T) {
	url := testdb.URL(t, testdb.MongoDB)
	n, db := newNode(t, url), operator(t, url)
	n.seed("p", false)
	n.losesTo(func() { setField(t, db, "future", bson.D{{Key: "a", Value: 1}}) })

	v := must(n.SaveDraft(n.ctx, own("p"), n.latest("p").ETag, process("p", "2")))(t)
	v = must(n.Publish(n.ctx, own("p"), v.ETag))(t)
	must(n.SaveDraft(n.ctx, own("p"), v.ETag, process("p", "3")))(t)
	equal(t, must(db.Collection(rows.Name).CountDocuments(n.ctx, bson.M{"future.a": 1, "latest": false}))(t), 1)
}

func TestMongoDBSeesAChangeOfCaseUnderAnyCollation(t *testing.T) {
	url := testdb.Fresh(t, testdb.MongoDB)
	db := operator(t, url)
	ok(t, db.CreateCollection(t.Context(), rows.Name, options.CreateCollection().SetCollation(&options.Collation{Locale: "en", Strength: 2})))
	n := newNode(t, url)
	name := strings.ToUpper(n.seed("p", true).Name)
	n.losesTo(func() { setField(t, db, "name", name) })
	equal(t, n.latest("p").Name, name)
	n.history("p", "1PL")
	is(t, failure(n.Get(n.ctx, own("P"), 0)), fault.NotFound)
}

func TestMongoDBCommitWhoseAnswerIsLost(t *testing.T) {
	url := testdb.StartReplicaSet(t, 1).URL
	n, admin := newNode(t, url), operator(t, url).Client().Database("admin")
	n.seed("p", true)
	failCommits := func(mode string) {
		ok(t, admin.RunCommand(n.ctx, bson.D{{Key: "configureFailPoint", Value: "failCommand"}, {Key: "mode", Value: mode}, {Key: "data", Value: bson.M{
			"failCommands":      bson.A{"commitTransaction"},
			"writeConcernError": bson.M{"code": 64, "errmsg": "no answer", "errInfo": bson.M{"wtimeout": true}},
		}}}).Err())
	}
	ctx, calls := idempotency.With(n.ctx, idempotency.Claim{Key: "edit"}), 0
	edit := func(v *Version) error {
		calls++
		failCommits("alwaysOn")
		return setDocument(process("p", "2"))(v)
	}
	is(t, failure(n.UpdateLatest(ctx, own("p"), nil, edit)), fault.CommitUnknown)
	failCommits("off")

	equal(t, must(n.UpdateLatest(ctx, own("p"), nil, edit))(t).Version, 2)
	equal(t, calls, 1)
	n.history("p", "1P 2L")
}

func TestAStandaloneMongoDBIsRefused(t *testing.T) {
	url := testdb.StartStandalone(t).URL
	if _, err := teststore.Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), "--replSet") {
		t.Errorf("got %v, want a refusal that says how to make a replica set", err)
	}
	equal(t, len(must(operator(t, url).ListCollectionNames(t.Context(), bson.M{}))(t)), 0)
}
