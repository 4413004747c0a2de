package mongodb

import (
	"bytes"
	"strings"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestAFieldOfAnotherTypeFailsNoQueryForOtherRecords(t *testing.T) {
	type note struct {
		store.Meta
		ID   string `store:"id,key"`
		Data []byte `store:"data"`
	}
	ctx, notes := t.Context(), store.Declare[note]("notes")
	s := open(t, testdb.Fresh(t, testdb.MongoDB))
	db := commit.Unwrap(s)
	must(t, upgrade.Schema{Version: 1, Kinds: []*store.Kind{notes.Kind}}.Run(ctx, db, func(upgrade.Step) {}))
	tx, err := db.Driver().Begin(ctx, store.Edit)
	must(t, err)
	for _, id := range []string{"a", "b"} {
		row := store.Row{Rev: 1, Values: notes.Values(&note{Meta: store.Meta{Tenant: "t"}, ID: id, Data: []byte("{}")})}
		must(t, tx.Apply(ctx, []*store.Write{{Op: store.Put, Kind: notes.Kind, Row: row}}))
	}
	must(t, tx.Commit(ctx))
	_, err = s.Database().Collection(notes.Name).UpdateOne(ctx, bson.M{"id": "a"}, bson.M{"$set": bson.M{"data": "{}"}})
	must(t, err)

	q := store.Query{Kind: notes.Kind, Where: []store.Cond{store.Tenant("t")}, Order: store.Asc("id")}
	rows, err := db.Driver().Find(ctx, q)
	must(t, err)
	data := notes.Column("data")
	// Empty data would pass for a sound record that has none.
	if len(rows) != 2 || !bytes.HasPrefix(rows[0].Values[data].([]byte), []byte{0xff}) || string(rows[1].Values[data].([]byte)) != "{}" {
		t.Errorf("the rows are %v", rows)
	}
	q.Snapshot = true
	if _, err := db.Driver().Find(ctx, q); err == nil || !strings.Contains(err.Error(), "the field data") {
		t.Errorf("a snapshot gave %v", err)
	}
}
