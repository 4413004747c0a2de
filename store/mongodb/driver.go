package mongodb

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/readconcern"
	"go.mongodb.org/mongo-driver/v2/mongo/readpref"
	"go.mongodb.org/mongo-driver/v2/mongo/writeconcern"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// notices has one document for each process, which it rewrites to wake the others.
const notices = store.Prefix + "notices"

type driver struct {
	session       // outside any transaction
	ownsClient    bool
	replicaSet    string
	sender        string
	orphans       orphans
	sawBusy       atomic.Bool
	expectMissing atomic.Bool
	lastAbortDead atomic.Int64

	// mongos is true for a sharded cluster, and the rest is used only then.
	mongos          bool
	flushes         *mongo.Database          // on a client named flushAppName, if Open has connected
	sharded         atomic.Pointer[[]string] // see shardedCollections
	shardingRefused atomic.Pointer[error]
	clock           readClock
	freeing         sync.Mutex // held while freeLocks works in the background
}

func durable() *writeconcern.WriteConcern {
	return &writeconcern.WriteConcern{W: writeconcern.WCMajority, Journal: new(true)}
}

func durableDatabase(client *mongo.Client, name string) *mongo.Database {
	return client.Database(name, mongooptions.Database().SetReadConcern(readconcern.Majority()).SetReadPreference(readpref.Primary()).SetWriteConcern(durable()))
}

func connect(ctx context.Context, database *mongo.Database) (*driver, error) {
	d := &driver{sender: rand.Text()}
	d.driver, d.database = d, durableDatabase(database.Client(), database.Name())
	var hello struct {
		SetName string `bson:"setName"`
		Msg     string `bson:"msg"`
		// Unconfigured is said only by a member that has no valid configuration.
		Unconfigured bool `bson:"isreplicaset"`
	}
	if err := d.command(ctx, "hello", &hello); err != nil {
		return nil, err
	}
	if hello.Unconfigured {
		return nil, errNotInitiated()
	}
	d.replicaSet, d.mongos = hello.SetName, hello.Msg == "isdbgrid"
	if hello.SetName == "" && !d.mongos {
		return nil, fault.New(fault.InvalidRequest, "this MongoDB server is standalone, and so has no transactions; "+
			"make it a replica set, of one member if you like: restart mongod with --replSet rs0, and run rs.initiate() once")
	}
	return d, nil
}

func (d *driver) command(ctx context.Context, name string, result any) error {
	return classify(ctx, d.database.RunCommand(d.withSession(ctx), bson.D{{Key: name, Value: 1}}).Decode(result))
}

// Begin uses no snapshot across shards, since that is as old as the last thing that one
// mongos has heard, and could miss a commit through another. Without it each shard starts
// from its newest data, and the commit waits until a majority has what was read.
func (d *driver) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	concern := readconcern.Snapshot()
	if d.mongos {
		concern = readconcern.Majority()
	}
	database := d.database
	if mode == store.Flush && d.flushes != nil {
		database = d.flushes
	}
	tx, err := d.begin(ctx, database, concern)
	if err != nil {
		return nil, err
	}
	return tx, nil
}

// begin starts a transaction by hand, since WithTransaction would run it again.
func (d *driver) begin(ctx context.Context, database *mongo.Database, concern *readconcern.ReadConcern) (*session, error) {
	if err := d.freeLocks(ctx); err != nil {
		return nil, err
	}
	tx, err := database.Client().StartSession()
	if err == nil {
		err = tx.StartTransaction(mongooptions.Transaction().SetReadConcern(concern).SetReadPreference(readpref.Primary()).SetWriteConcern(durable()))
	}
	return &session{driver: d, database: database, tx: tx}, classify(context.Background(), err)
}

type notice struct {
	Sender string    `bson:"_id"`
	Topics []string  `bson:"topics"`
	At     time.Time `bson:"at"`
	// Nonce makes each notice differ from the last, or it would be no change.
	Nonce bson.ObjectID `bson:"nonce"`
}

func (d *driver) Notify(ctx context.Context, topics []string) error {
	hints := d.database.Collection(notices, mongooptions.Collection().SetWriteConcern(writeconcern.W1()))
	_, err := hints.ReplaceOne(d.withSession(ctx), bson.D{{Key: "_id", Value: d.sender}}, notice{d.sender, topics, time.Now(), bson.NewObjectID()}, mongooptions.Replace().SetUpsert(true))
	return classify(ctx, err)
}

func (d *driver) Listen(ctx context.Context, wake func(string)) error {
	others := bson.M{"$match": bson.M{"fullDocument._id": bson.M{"$exists": true, "$ne": d.sender}}}
	stream, err := d.database.Collection(notices).Watch(ctx, bson.A{others}, mongooptions.ChangeStream().SetMaxAwaitTime(10*time.Second))
	if err != nil {
		return classify(ctx, err)
	}
	defer func() {
		closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_ = stream.Close(closing) // the server drops an idle cursor anyway
	}()
	wake("") // for whatever happened before
	for stream.Next(ctx) {
		var change struct {
			Notice notice `bson:"fullDocument"`
		}
		if stream.Decode(&change) == nil {
			for _, topic := range change.Notice.Topics {
				wake(topic)
			}
		}
	}
	return classify(ctx, stream.Err())
}

func (d *driver) Now(ctx context.Context) (time.Time, error) {
	var hello struct {
		LocalTime time.Time `bson:"localTime"`
	}
	err := d.command(ctx, "hello", &hello)
	return hello.LocalTime, err
}

func (d *driver) Describe(ctx context.Context) (string, error) {
	var build struct{ Version string }
	err := d.command(ctx, "buildInfo", &build)
	if d.mongos {
		return fmt.Sprintf("MongoDB %s, sharded cluster, database %s", build.Version, d.database.Name()), err
	}
	return fmt.Sprintf("MongoDB %s, replica set %s, database %s", build.Version, d.replicaSet, d.database.Name()), err
}

func (d *driver) Close() error {
	d.freeing.Lock() // waits for freeLocks
	defer d.freeing.Unlock()
	if !d.ownsClient {
		return nil
	}
	err := disconnect(d.database.Client())
	if d.flushes != nil {
		err = errors.Join(err, disconnect(d.flushes.Client()))
	}
	return err
}

func disconnect(client *mongo.Client) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	return client.Disconnect(ctx)
}
