package idempotency_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// fingerprints returns a function that makes a call, and returns the fingerprint that it has stored.
func fingerprints(t *testing.T) func(arguments ...any) string {
	ok := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	s, err := sqlite.Open(t.Context(), ":memory:")
	ok(err)
	t.Cleanup(func() { _ = s.Close() })
	db, kind, calls := commit.Unwrap(s), Kinds()[0], 0
	ok(db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: Kinds()}))
	return func(arguments ...any) string {
		calls++
		tenant := "t" + strconv.Itoa(calls)
		ok(Reserve(For(With(t.Context(), Claim{Key: "k"}), "call", arguments...), db, tenant))
		rows, err := db.Find(t.Context(), store.Query{Kind: kind, Where: []store.Cond{store.Tenant(tenant)}})
		ok(err)
		return rows[0].Values[kind.Column("fingerprint")].(string)
	}
}

type request struct {
	Name, Note string
	Retries    *int
	Keys       []int64
	Labels     map[string]string
	Variables  any
	Due        time.Time
	Items      []item
	Hidden     bool `json:"-"`
}

type item struct{ ID int }

func TestALaterReleaseGivesARequestTheSameFingerprint(t *testing.T) {
	fingerprintOf := fingerprints(t)
	type laterItem struct {
		Weight float64
		ID     int
	}
	type laterRequest struct {
		Items   []laterItem
		Title   string `json:"name"`
		Urgent  bool
		Options struct{ Wait time.Duration }
		Tags    []string
		Limit   *int
		Extra   any
	}
	before, after := request{Name: "a", Items: []item{{1}, {}}}, laterRequest{Title: "a", Items: []laterItem{{ID: 1}, {}}}
	for name, pair := range map[string][2]string{
		"other fields":     {fingerprintOf(Values{before}), fingerprintOf(Values{after})},
		"behind a pointer": {fingerprintOf(Values{&before}), fingerprintOf(Values{&after})},
		"in the target":    {fingerprintOf("id", before), fingerprintOf("id", after)},
		"a result in place of variables": {fingerprintOf(Values{struct{ Result struct{ Done bool } }{struct{ Done bool }{true}}}),
			fingerprintOf(Values{mortise.JobReport{Result: &mortise.JobResult{Done: true}}})},
		"more arguments":         {fingerprintOf(Values{1}), fingerprintOf(Values{1, "", []string(nil), item{}, nil})},
		"what this release gave": {fingerprintOf("id", 7, Values{before, []byte("{}"), -1, true}), "call ac8b106ca90290534063628c23f94fd7 with 0b698d02fd1de1fad733b142720ec2bd"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: %s became %s", name, pair[1], pair[0])
		}
	}
}

func TestDifferentRequestsHaveDifferentFingerprints(t *testing.T) {
	fingerprintOf := fingerprints(t)
	type counted struct{ N int }
	requests := []Values{
		{}, {"a"}, {"", "a"}, {"a", "b"}, {"ab"}, {[]string{"a", "b"}}, {[]string{"ab", ""}}, {[]string{"ab"}}, {1}, {-1}, {0.5}, {true},
		{[]byte{}}, {[]byte(`{"n":0}`)},
		{mortise.OperationRequest{Where: mortise.Field("n").Equals(0)}}, {mortise.OperationRequest{Where: mortise.Field("n").Equals(1)}},
		// What JSON cannot hold fails one report of many, and the others are stored.
		{request{Name: "a", Variables: make(chan int)}}, {request{Name: "b", Variables: make(chan int)}},
	}
	for _, r := range []request{
		{Name: "a"}, {Note: "a"}, {Name: "\xfe"}, {Name: "\xff"}, {Hidden: true}, {Retries: new(0)}, {Retries: new(1)},
		{Keys: []int64{}}, {Keys: []int64{0}}, {Keys: []int64{0, 0}}, {Items: []item{{}, {1}}}, {Items: []item{{1}, {}}},
		{Labels: map[string]string{}}, {Labels: map[string]string{"a": ""}}, {Labels: map[string]string{"": "a"}},
		{Due: time.Unix(1, 0)}, {Due: time.Unix(2, 0)},
		{Variables: struct{}{}}, {Variables: counted{}}, {Variables: 0}, {Variables: false}, {Variables: json.RawMessage(`{"m":0}`)},
		{Variables: map[string]any{"n": 0}}, {Variables: map[string]any{"n": false}}, {Variables: map[string]any{"n": ""}}, {Variables: map[string]any{"n": nil}},
	} {
		requests = append(requests, Values{r})
	}
	seen := map[string]Values{}
	for _, r := range requests {
		fingerprint := fingerprintOf(r)
		if other, ok := seen[fingerprint]; ok {
			t.Errorf("%+v is taken for %+v", r, other)
		}
		seen[fingerprint] = r
	}
}

func BenchmarkFingerprintOfAStart(b *testing.B) {
	ctx, variables := With(b.Context(), Claim{Key: "k"}), []byte(`{"note":"`+strings.Repeat("x", 2000)+`"}`)
	for b.Loop() {
		For(ctx, "instance.start", "order", "o-1", Values{0, variables, []string(nil)})
	}
}
