package mongodb

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/bsonx/bsoncore"

	"github.com/mortise-engine/mortise/internal/store"
)

// A document has the kind's columns, these two fields, and an _id.
const (
	revision = "revision"
	// locks is raised to lock a document without changing its revision.
	locks = "locks"
)

// simple compares text byte by byte, whatever the collection's default is.
func simple() *mongooptions.Collation { return &mongooptions.Collation{Locale: "simple"} }

// id packs a key as binary, to which no collation applies: keys that differ only
// in case stay distinct, and the _id index serves them, in any collection.
func id(key []any) []byte {
	data := make([]byte, 0, 32)
	for _, v := range key {
		switch v := v.(type) {
		case string:
			data = append(append(data, v...), 0)
		case int64:
			data = binary.BigEndian.AppendUint64(data, uint64(v))
		case bool:
			data = fmt.Append(data, v)
		}
	}
	return data
}

func zero(t store.Type) any {
	return [...]any{store.Text: "", store.Int: int64(0), store.Bool: false, store.Bytes: []byte{}}[t]
}

// encode returns the fields that w writes: those of a new document, or what to set.
func encode(w *store.Write) bson.Raw {
	kind, row := w.Kind, w.Row
	start, doc := bsoncore.AppendDocumentStart(make([]byte, 0, 512))
	if w.Op == store.Insert || w.Op == store.InsertFresh {
		doc = bsoncore.AppendBinaryElement(doc, "_id", 0, id(row.Values[:kind.KeyLen]))
	}
	for i, c := range kind.Columns {
		if w.Op == store.Replace && (i < kind.KeyLen || w.Kept.Has(i)) {
			continue
		}
		switch v := row.Values[i].(type) {
		case string:
			doc = bsoncore.AppendStringElement(doc, c.Name, v)
		case int64:
			doc = bsoncore.AppendInt64Element(doc, c.Name, v)
		case bool:
			doc = bsoncore.AppendBooleanElement(doc, c.Name, v)
		case []byte:
			doc = bsoncore.AppendBinaryElement(doc, c.Name, 0, v)
		}
	}
	doc, _ = bsoncore.AppendDocumentEnd(bsoncore.AppendInt64Element(doc, revision, row.Rev), start) // fails only for a wrong start
	return doc
}

// decode reads a document, which it does not keep. A missing field is zero.
func decode(kind *store.Kind, doc bson.Raw, snapshot bool) (store.Row, error) {
	row := store.Row{Values: make([]any, len(kind.Columns))}
	row.Rev, _ = doc.Lookup(revision).AsInt64OK()
	for i, c := range kind.Columns {
		field, fits := doc.Lookup(c.Name), false
		switch c.Type {
		case store.Text:
			row.Values[i], fits = field.StringValueOK()
		case store.Int:
			row.Values[i], fits = field.AsInt64OK()
		case store.Bool:
			row.Values[i], fits = field.BooleanOK()
		case store.Bytes:
			var data []byte
			_, data, fits = field.BinaryOK()
			row.Values[i] = append([]byte(nil), data...)
		}
		// A field of another type is damage to this record, and must not fail the query for the others.
		switch {
		case fits || field.IsZero() || field.Type == bson.TypeNull:
		case snapshot:
			return row, fmt.Errorf("the field %s of a document in %s is a %s, which the engine did not write", c.Name, kind.Name, field.Type)
		case c.Type == store.Bytes: // its reader finds that it cannot decode them
			row.Values[i] = append([]byte{0xff}, field.Value...)
		}
	}
	if snapshot {
		row.Snapshot = slices.Clone(doc)
	}
	return row, nil
}

func operator(op store.Operator) string {
	return [...]string{store.OpEq: "$eq", store.OpNe: "$ne", store.OpLt: "$lt", store.OpLe: "$lte", store.OpGt: "$gt", store.OpGe: "$gte"}[op]
}

// filter translates a condition. A value is only ever an operator's operand, so
// "$" and "." in it mean nothing.
func filter(kind *store.Kind, c store.Cond) bson.D {
	one := func(key string, value any) bson.D { return bson.D{{Key: key, Value: value}} }
	all := func() bson.A {
		filters := make(bson.A, len(c.Conds))
		for i, sub := range c.Conds {
			filters[i] = filter(kind, sub)
		}
		return filters
	}
	switch c.Op {
	case store.OpAnd:
		if len(c.Conds) == 0 {
			return bson.D{}
		}
		return one("$and", all())
	case store.OpOr:
		if len(c.Conds) == 0 {
			return one("$nor", bson.A{bson.D{}})
		}
		return one("$or", all())
	case store.OpNot:
		return one("$nor", all())
	case store.OpIn:
		return one(c.Column, one("$in", append(bson.A{}, c.Values...)))
	case store.OpSet:
		return one(c.Column, one("$gt", zero(kind.Columns[kind.Column(c.Column)].Type)))
	case store.OpPrefix, store.OpContains:
		return textFilter(c)
	case store.OpBetween:
		return one("$expr", between(c))
	}
	return one(c.Column, one(operator(c.Op), c.Value))
}

// textFilter uses a regular expression, which an index can serve, unless the text
// is too long for one.
func textFilter(c store.Cond) bson.D {
	text, anchor, found := c.Value.(string), "", "$gte"
	if c.Op == store.OpPrefix {
		anchor, found = "^", "$eq"
	}
	if len(text) <= 4096 {
		return bson.D{{Key: c.Column, Value: bson.Regex{Pattern: anchor + regexp.QuoteMeta(text)}}}
	}
	at := bson.M{"$indexOfBytes": bson.A{"$" + c.Column, bson.M{"$literal": text}}}
	return bson.D{{Key: "$expr", Value: bson.M{found: bson.A{at, 0}}}}
}

// between tests the text that follows the first start mark, up to the next end mark.
func between(c store.Cond) bson.M {
	literal := func(v any) bson.M { return bson.M{"$literal": v} }
	start, test := c.Values[0].(string), c.Conds[0]
	rest := bson.M{"$substrBytes": bson.A{"$" + c.Column, bson.M{"$add": bson.A{"$$at", len(start)}}, -1}}
	text := bson.M{"$first": bson.M{"$split": bson.A{rest, literal(c.Values[1])}}}
	var holds bson.M
	if test.Op == store.OpContains {
		holds = bson.M{"$gte": bson.A{bson.M{"$indexOfBytes": bson.A{text, literal(test.Value)}}, 0}}
	} else {
		holds = bson.M{operator(test.Op): bson.A{text, literal(test.Value)}}
	}
	return bson.M{"$let": bson.M{
		"vars": bson.M{"at": bson.M{"$indexOfBytes": bson.A{"$" + c.Column, literal(start)}}},
		"in":   bson.M{"$cond": bson.A{bson.M{"$gte": bson.A{"$$at", 0}}, holds, false}},
	}}
}
