// Package onmongodb keeps the entities of a state protocol in MongoDB 5 or
// later. A document and its log entry are written in one transaction, so the
// server must be a replica set, if only of one member.
package onmongodb

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/readconcern"
	"go.mongodb.org/mongo-driver/v2/mongo/readpref"
	"go.mongodb.org/mongo-driver/v2/mongo/writeconcern"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/protocol"
)

// New returns a DB on which each write is a transaction of its own. If a call's
// context carries a session with a transaction, as in Session.WithTransaction,
// the call joins that transaction instead.
func New(db *mongo.Database) protocol.DB {
	return protocol.DB(entity.Bind(backend{db: db}, nil))
}

// In returns a DB whose writes commit or abort with the session's transaction.
// MongoDB has no savepoints, so abort the transaction after a write that failed.
func In(db *mongo.Database, session *mongo.Session) protocol.DB {
	return protocol.DB(entity.Bind(backend{db, session}, nil))
}

type backend struct {
	db      *mongo.Database
	session *mongo.Session
}

func (b backend) In(tx any) entity.Backend {
	if tx, ok := tx.(*mongo.Session); ok {
		return backend{b.db, tx}
	}
	return nil
}

func (b backend) Lent(ctx context.Context) bool {
	ambient := mongo.SessionFromContext(ctx)
	return b.session != nil || ambient != nil && ambient.TransactionRunning()
}

// join puts the lent session, if any, where the driver looks for it.
func (b backend) join(ctx context.Context) context.Context {
	if b.session == nil {
		return ctx
	}
	return mongo.NewSessionContext(ctx, b.session)
}

// exact overrides a collection's collation, which might ignore case.
func exact() *options.Collation { return &options.Collation{Locale: "simple"} }

// commitTimeout bounds the wait for the outcome of a commit, which goes on after
// the caller's context has ended.
const commitTimeout = 30 * time.Second

// atomically runs fn in a transaction: the caller's, or one that it commits.
func (b backend) atomically(ctx context.Context, fn func(context.Context) error) error {
	if b.Lent(ctx) {
		ctx = b.join(ctx)
		session := mongo.SessionFromContext(ctx)
		if !session.TransactionRunning() {
			return fault.New(fault.Internal, "the session has no transaction; call StartTransaction first")
		}
		err := fn(ctx)
		if err != nil && !errors.Is(err, entity.ErrNoMatch) {
			// Half of the change may be written, and the caller must not commit it.
			_ = session.AbortTransaction(context.WithoutCancel(ctx))
		}
		return classify(err)
	}
	session, err := b.db.Client().StartSession()
	if err != nil {
		return err
	}
	steady := context.WithoutCancel(ctx)
	defer session.EndSession(steady) // aborts what was not committed
	durable := &writeconcern.WriteConcern{W: "majority", Journal: new(true)}
	err = session.StartTransaction(options.Transaction().
		SetReadConcern(readconcern.Snapshot()).SetWriteConcern(durable).SetReadPreference(readpref.Primary()))
	if err == nil {
		err = fn(mongo.NewSessionContext(ctx, session))
	}
	if err != nil {
		return classify(err)
	}
	ctx, cancel := context.WithTimeout(steady, commitTimeout)
	defer cancel()
	err = session.CommitTransaction(ctx)
	if err != nil && !hasLabel(err, "TransientTransactionError") {
		return fault.New(fault.CommitUnknown, "the commit was not confirmed: %w", err)
	}
	return classify(err)
}

// The server's error codes.
const (
	illegalOperation = 20
	lockTimeout      = 24
	namespaceExists  = 48
	writeConflict    = 112
)

func hasCode(err error, code int) bool {
	e, ok := errors.AsType[mongo.ServerError](err)
	return ok && e.HasErrorCode(code)
}

func hasLabel(err error, label string) bool {
	e, ok := errors.AsType[mongo.LabeledError](err)
	return ok && e.HasErrorLabel(label)
}

func classify(err error) error {
	switch {
	case hasCode(err, writeConflict), hasCode(err, lockTimeout):
		return fmt.Errorf("%w: %w", entity.ErrBusy, err)
	case mongo.IsDuplicateKeyError(err):
		return fmt.Errorf("%w: %w", entity.ErrDuplicate, err)
	case hasCode(err, illegalOperation):
		return fmt.Errorf("a transition needs a transaction, so start MongoDB as a replica set: %w", err)
	case mongo.IsNetworkError(err), hasLabel(err, "TransientTransactionError"):
		return fault.New(fault.StoreUnavailable, "%w", err)
	}
	return err
}

func keyFilter(t *entity.Table, key entity.Key) bson.D {
	return bson.D{{Key: t.Tenant, Value: key.Tenant}, {Key: t.ID, Value: key.ID}}
}

func (b backend) Load(ctx context.Context, t *entity.Table, key entity.Key) (*entity.Row, error) {
	var document bson.M
	err := b.db.Collection(t.Name).FindOne(b.join(ctx), keyFilter(t, key), options.FindOne().SetCollation(exact())).Decode(&document)
	if errors.Is(err, mongo.ErrNoDocuments) {
		return nil, nil
	} else if err != nil {
		return nil, classify(err)
	}
	row := &entity.Row{State: document[t.State], Revision: document[t.Revision]}
	for _, c := range t.Columns {
		value := document[c.Name]
		switch v := value.(type) {
		case bson.DateTime:
			value = v.Time()
		case bson.Binary:
			value = v.Data
		}
		row.Values = append(row.Values, value)
	}
	return row, nil
}

func (b backend) Write(ctx context.Context, t *entity.Table, c entity.Change, also entity.Also) error {
	return b.atomically(ctx, func(ctx context.Context) error {
		if err := b.writeDocument(ctx, t, c); err != nil {
			return err
		}
		_, err := b.db.Collection(t.Log).InsertOne(ctx, entry(c.Tenant, c.ID, c.Revision, c.Transition, c.From, c.To, c.At))
		if err == nil && also != nil {
			err = also(ctx, entity.LendOf(mongo.SessionFromContext(ctx)))
		}
		return err
	})
}

func (b backend) writeDocument(ctx context.Context, t *entity.Table, c entity.Change) error {
	collection := b.db.Collection(t.Name)
	fields := bson.D{{Key: t.State, Value: c.To}, {Key: t.Revision, Value: c.Revision}}
	for i, column := range c.Columns {
		fields = append(fields, bson.E{Key: column, Value: c.Values[i]})
	}
	unchanged := append(keyFilter(t, c.Key), bson.E{Key: t.State, Value: c.From}, bson.E{Key: t.Revision, Value: c.Revision - 1})
	switch c.Transition {
	case entity.Create:
		_, err := collection.InsertOne(ctx, append(keyFilter(t, c.Key), fields...))
		return err
	case entity.Delete:
		result, err := collection.DeleteOne(ctx, unchanged, options.DeleteOne().SetCollation(exact()))
		if err == nil && result.DeletedCount != 1 {
			return entity.ErrNoMatch
		}
		return err
	}
	result, err := collection.UpdateOne(ctx, unchanged, bson.M{"$set": fields}, options.UpdateOne().SetCollation(exact()))
	if err == nil && result.MatchedCount != 1 {
		return entity.ErrNoMatch
	}
	return err
}
