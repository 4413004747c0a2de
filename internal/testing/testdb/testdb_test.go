package testdb

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"
)

// visit adds a record to the database, and returns how many it then holds.
func visit(t *testing.T, store, url string) (n int64) {
	t.Helper()
	ctx := t.Context()
	var err error
	if store == Postgres {
		err = postgresServer(url).with(ctx, func(conn *pgx.Conn) error {
			if _, err := conn.Exec(ctx, "CREATE TABLE IF NOT EXISTS visits (); INSERT INTO visits DEFAULT VALUES"); err != nil {
				return err
			}
			return conn.QueryRow(ctx, "SELECT count(*) FROM visits").Scan(&n)
		})
	} else {
		err = mongoServer(url).with(ctx, func(client *mongo.Client) error {
			parsed, _ := connstring.Parse(url) // the client has parsed it
			visits := client.Database(parsed.Database).Collection("visits")
			_, err := visits.InsertOne(ctx, bson.D{})
			if err == nil {
				n, err = visits.CountDocuments(ctx, bson.D{})
			}
			return err
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestADatabaseIsEmptyAndTheTestsOwn(t *testing.T) {
	for _, store := range []string{Postgres, MongoDB} {
		seen := map[string]bool{}
		for range 2 {
			t.Run(store, func(t *testing.T) {
				for _, url := range []string{URL(t, store), URL(t, store)} {
					if n := visit(t, store, url); n != 1 {
						t.Errorf("%s holds %d records of another test", url, n-1)
					}
					seen[url] = true
				}
			})
		}
		if len(seen) > 2 {
			t.Errorf("%s: two tests at a time took %d databases", store, len(seen))
		}
	}
}

func TestOnlyAnEndedProcessOfThisMachineAbandonsADatabase(t *testing.T) {
	const noSuchProcess = 1<<31 - 1
	for name, want := range map[string]bool{
		fmt.Sprint(hostPrefix(), noSuchProcess, "_1"):             true,
		fmt.Sprint(hostPrefix(), os.Getpid(), "_1"):               false,
		fmt.Sprint("mortise_test_elsewhere_", noSuchProcess, "_"): false,
		hostPrefix() + "notes":                                    false,
		"mortise":                                                 false,
	} {
		if got := abandoned(name); got != want {
			t.Errorf("abandoned(%q) = %v, want %v", name, got, want)
		}
	}
}

func TestATransactionThatATestLeftOpenIsAborted(t *testing.T) {
	ctx, s := t.Context(), mongoServer(os.Getenv(Variable(MongoDB)))
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	begin := func(client *mongo.Client) (name string, commit func() error) {
		url := Fresh(t, MongoDB)
		visit(t, MongoDB, url)
		parsed, _ := connstring.Parse(url)
		session, err := client.StartSession()
		check(err)
		check(session.StartTransaction())
		_, err = client.Database(parsed.Database).Collection("visits").DeleteOne(mongo.NewSessionContext(ctx, session), bson.D{})
		check(err)
		return parsed.Database, func() error { return session.CommitTransaction(ctx) }
	}
	URL(t, MongoDB) // skips without a server
	about, err := s.describe(ctx)
	check(err)
	check(s.with(ctx, func(client *mongo.Client) error {
		left, commitLeft := begin(client)
		_, commitOther := begin(client)
		check(abortTransactions(ctx, client, left))
		if commitLeft() == nil && !strings.HasSuffix(about, "sharded") { // mongos has no list of locks
			t.Error("the transaction was not aborted")
		}
		return commitOther()
	}))
}
