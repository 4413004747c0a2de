package mongodb

import (
	"context"
	"errors"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// session reads and writes in one transaction, or reads in none if tx is nil.
type session struct {
	driver   *driver
	database *mongo.Database // on the client that tx belongs to
	tx       *mongo.Session
	// disconnected is set once the server may hold the transaction open without our reaching it.
	disconnected bool
}

// withSession returns ctx with this transaction, or with none. Either way it hides
// any session of the caller's own that ctx carries.
func (s *session) withSession(ctx context.Context) context.Context {
	return mongo.NewSessionContext(ctx, s.tx)
}

func (s *session) collection(kind *store.Kind) *mongo.Collection {
	return s.database.Collection(kind.Name)
}

// writable refuses a session in which the writes would not be atomic.
func (s *session) writable() error {
	if s.tx == nil || !s.tx.TransactionRunning() {
		return fault.New(fault.InvalidRequest, "the lent MongoDB session has no transaction; call StartTransaction first")
	}
	return nil
}

func (s *session) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	where, opts := s.driver.target(kind, key, kind.PartitionOf(key)), mongooptions.FindOne()
	if len(where) > 1 {
		opts.SetHint(idIndex)
	}
	var doc bson.Raw
	err := s.read(ctx, func(ctx context.Context) (err error) {
		doc, err = s.collection(kind).FindOne(ctx, where, opts).Raw()
		return err
	})
	if errors.Is(err, mongo.ErrNoDocuments) {
		return store.Row{}, false, nil
	} else if err != nil {
		return store.Row{}, false, classify(ctx, err)
	}
	row, err := decode(kind, doc, false)
	return row, err == nil, err
}

func order(q store.Query) bson.D {
	sort := bson.D{}
	for _, s := range q.Order {
		sort = append(sort, bson.E{Key: s.Column, Value: 1})
		if s.Desc {
			sort[len(sort)-1].Value = -1
		}
	}
	return sort
}

// findsAtOnce bounds the connections that one query takes, if it is run for each of some values.
const findsAtOnce = 4

func (s *session) Find(ctx context.Context, q store.Query) (rows []store.Row, err error) {
	if q.Each.Column != "" && s.tx != nil {
		return store.FindEach(ctx, s, q, 1)
	} else if q.Each.Column != "" {
		return store.FindEach(ctx, s, q, findsAtOnce)
	}
	opts := mongooptions.Find().SetCollation(simple()).SetSort(order(q)).SetLimit(int64(q.Limit)).SetBatchSize(10_000)
	if len(q.Omit) > 0 && !q.Snapshot {
		omitted := bson.D{}
		for _, column := range q.Omit {
			omitted = append(omitted, bson.E{Key: column, Value: 0})
		}
		opts.SetProjection(omitted)
	}
	err = s.read(ctx, func(ctx context.Context) error {
		cursor, err := s.collection(q.Kind).Find(ctx, s.where(s.driver.targeted(q)), opts)
		return s.each(ctx, cursor, err, func(doc bson.Raw) error {
			row, err := decode(q.Kind, doc, q.Snapshot)
			for _, column := range q.Omit {
				row.Values[q.Kind.Column(column)] = []byte(nil)
			}
			rows = append(rows, row)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return rows, nil
}

// each calls fn for the documents of a cursor that may have failed to open.
func (s *session) each(ctx context.Context, cursor *mongo.Cursor, err error, fn func(bson.Raw) error) error {
	if err != nil {
		return classify(ctx, err)
	}
	ctx = s.withSession(ctx)
	defer func() { _ = cursor.Close(ctx) }() // the server drops an idle cursor anyway
	for cursor.Next(ctx) {
		if err := fn(cursor.Current); err != nil {
			return err
		}
	}
	return classify(ctx, cursor.Err())
}

func (s *session) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	pipeline, counts := bson.A{bson.M{"$match": s.where(s.driver.targeted(q))}}, map[any]int64{}
	if q.Limit > 0 && len(q.Order) > 0 {
		pipeline = append(pipeline, bson.M{"$sort": order(q)})
	}
	if q.Limit > 0 {
		pipeline = append(pipeline, bson.M{"$limit": q.Limit})
	}
	var group any = "$" + groupBy
	if groupBy == "" {
		group, counts[nil] = nil, 0
	}
	pipeline = append(pipeline, bson.M{"$group": bson.M{"_id": group, "n": bson.M{"$sum": 1}}})
	note := func(doc bson.Raw) error {
		var result struct {
			Value any `bson:"_id"`
			N     int64
		}
		err := bson.Unmarshal(doc, &result)
		if result.Value == nil && groupBy != "" { // the field is missing
			result.Value = zero(q.Kind.Columns[q.Kind.Column(groupBy)].Type)
		}
		counts[result.Value] += result.N
		return err
	}
	return counts, s.read(ctx, func(ctx context.Context) error {
		cursor, err := s.collection(q.Kind).Aggregate(ctx, pipeline, mongooptions.Aggregate().SetCollation(simple()))
		return s.each(ctx, cursor, err, note)
	})
}

// Commit has a deadline, since the client repeats a commit whose answer is lost
// until then. That is safe: the server applies one transaction once.
func (s *session) Commit(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	defer s.end(ctx)
	return s.observe(classifyCommit(s.tx.CommitTransaction(ctx)))
}

// Rollback cannot fail: the server aborts a transaction that is left open.
func (s *session) Rollback(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	s.end(ctx)
	return nil
}

// end aborts the transaction if it is open.
func (s *session) end(ctx context.Context) {
	switch {
	case s.tx == nil:
	case s.disconnected:
		_ = s.tx.AbortTransaction(ctx) // it reports only that there is nothing to abort
		s.driver.orphans.add(s.tx)
	default:
		s.tx.EndSession(ctx)
	}
	s.tx = nil
}
