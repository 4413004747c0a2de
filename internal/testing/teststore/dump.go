package teststore

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/store"
)

// Dump is the content of each table of a database, by its name without the prefix.
type Dump map[string][]byte

// ReadDump reads every table with the database's own client, so it depends on no list of the engine's.
func ReadDump(ctx context.Context, address string) (Dump, error) {
	if path, ok := strings.CutPrefix(address, "sqlite:"); ok {
		return dumpSQL(ctx, "sqlite", path, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
	}
	if strings.HasPrefix(address, "mongodb") {
		return dumpMongoDB(ctx, address)
	}
	return dumpSQL(ctx, "pgx", address, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
}

// Holding returns the tables in which a text occurs: in any case, in Base64 or in hex.
func (d Dump) Holding(text string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d)), func(table string) bool { return !Holds(d[table], text) })
}

// Holds is [Dump.Holding] for any data.
func Holds(data []byte, text string) bool {
	forms := []string{text, strings.ToLower(text), strings.ToUpper(text), hex.EncodeToString([]byte(text))}
	for skip := range 3 { // Base64 depends on where the text begins
		whole := text[skip:]
		forms = append(forms, base64.RawStdEncoding.EncodeToString([]byte(whole[:len(whole)/3*3])))
	}
	return slices.ContainsFunc(forms, func(form string) bool { return bytes.Contains(data, []byte(form)) })
}

func dumpSQL(ctx context.Context, driver, address, listTables string) (Dump, error) {
	db, err := sql.Open(driver, address)
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	names, err := allValues(ctx, db, listTables)
	dump := Dump{}
	for name := range strings.FieldsSeq(string(names)) {
		if err == nil {
			dump[strings.TrimPrefix(name, store.Prefix)], err = allValues(ctx, db, fmt.Sprintf("SELECT * FROM %q", name))
		}
	}
	return dump, err
}

// allValues returns a query's values, each on a line.
func allValues(ctx context.Context, db *sql.DB, query string) (text []byte, err error) {
	rows, err := db.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	values := make([]any, len(columns))
	for i := range values {
		values[i] = new([]byte)
	}
	for err == nil && rows.Next() {
		err = rows.Scan(values...)
		for _, value := range values {
			text = append(append(text, *value.(*[]byte)...), '\n')
		}
	}
	if err != nil {
		return nil, err
	}
	return text, rows.Err()
}

func dumpMongoDB(ctx context.Context, address string) (Dump, error) {
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	client, err := mongo.Connect(options.Client().ApplyURI(address))
	if err != nil {
		return nil, err
	}
	defer func() { _ = client.Disconnect(ctx) }()
	db := client.Database(strings.TrimPrefix(parsed.Path, "/"))
	names, err := db.ListCollectionNames(ctx, bson.M{"type": "collection", "name": bson.M{"$ne": "system.views"}})
	dump := Dump{}
	for _, name := range names {
		var documents []bson.Raw
		cursor, err := db.Collection(name).Find(ctx, bson.M{})
		if err == nil {
			err = cursor.All(ctx, &documents)
		}
		if err != nil {
			return nil, err
		}
		var content []byte
		for _, document := range documents {
			content = append(content, document...)
		}
		dump[strings.TrimPrefix(name, store.Prefix)] = content
	}
	return dump, err
}
