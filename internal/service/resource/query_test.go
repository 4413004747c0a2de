package resource_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestScopesAndStates(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		for _, id := range []string{"archived", "deleted", "draft", "live", "revised"} {
			s.create(id, "")
			s.update(id, "")
		}
		s.activate("live", "live", 2)
		s.activate("revised", "live%", 1)
		s.activate("archived", "live", 1)
		Must(s.docs.Archive(t.Context(), "archived"))(t)
		Must(s.docs.Delete(t.Context(), "deleted"))(t)
		openShop(s.As("other")).create("foreign", "")

		type query = mortise.ResourceQuery
		s.wantFound(query{}, "draft@2", "live@2", "revised@2")
		s.wantFound(query{Versions: mortise.AllVersions}, "draft@1", "draft@2", "live@1", "live@2", "revised@1", "revised@2")
		s.wantFound(query{Versions: mortise.ActiveVersions, Type: "doc"}, "live@2", "revised@1")
		s.wantFound(query{Versions: mortise.DraftVersions, Sort: []string{"-updated"}}, "revised@2", "draft@2")
		s.wantFound(query{Channel: "live"}, "live@2")
		s.wantFound(query{Channel: "live", State: mortise.AnyResources}, "archived@1", "live@2")
		s.wantFound(query{Versions: mortise.AllVersions, State: mortise.ArchivedResources}, "archived@1", "archived@2")
		s.wantFound(query{State: mortise.DeletedResources}, "deleted@2")
		s.wantFound(query{Versions: mortise.AllVersions, Where: mortise.And(
			mortise.Field("id").In("live", "x"), mortise.Field("version").Below(2), mortise.Field("updated").AtLeast(s.Clock.Now()))}, "live@1")
	})
}

func TestNamesAndListsInFields(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("dotted", `{"a":{"x.y":1,"$ne":"\\"}}`)
		s.create("nested", `{"a":{"x":{"y":1}}}`)
		s.create("listed", `{"a":{"x":[{"y":1},{"y":[2]}]}}`)
		where := func(f mortise.ResourceFilter) mortise.ResourceQuery { return mortise.ResourceQuery{Where: f} }
		s.wantFound(where(mortise.Field(`aspects.a.x\.y`).Equals(1)), "dotted@1")
		s.wantFound(where(mortise.Field(`aspects.a.$ne`).StartsWith(`\`)), "dotted@1")
		s.wantFound(where(mortise.Field(`aspects.a.x.y`).Equals(1)), "nested@1")
		s.wantFound(where(mortise.Field(`aspects.a.x.y`).Contains(2)), "listed@1")
		s.wantFound(where(mortise.Field(`aspects.a.x.y`).Exists()), "listed@1", "nested@1")
	})
}

// missing stands for a field that a version does not have.
type missing struct{}

func awkwardValues() []any {
	values := []any{missing{}, nil, true, false, []any{}, []any{"a", json.Number("1"), nil}, []any{"ab", "%"}, map[string]any{"v": "a"}}
	for n := range strings.FieldsSeq("0 -0.0 1 1.0 10e-1 10 9 -1 -1.2 -1.25 -10 0.1 0.10000000000000000001 9007199254740992 9007199254740993 1e400 -1e-400") {
		values = append(values, json.Number(n))
	}
	long := strings.Repeat("é", 300) // more than a slot holds
	for _, text := range []string{"", "a", "A", "ab", "a b", "1", "%", "_", "a%", "$a", ".*", "a.b", `\`, "'", "\x01", "a\x01", "\x03", "a\x06", "a\n", "é", "z", "\uffff", "😀", long + "a", long + "b"} {
		values = append(values, text)
	}
	return values
}

// order compares two values of one type, independently of the engine's encoding.
func order(a, b any) (int, bool) {
	switch a := a.(type) {
	case nil, bool:
		return 0, a == b
	case string:
		b, ok := b.(string)
		return strings.Compare(a, b), ok
	case json.Number:
		if b, ok := b.(json.Number); ok {
			x, _ := new(big.Rat).SetString(string(a))
			y, _ := new(big.Rat).SetString(string(b))
			return x.Cmp(y), true
		}
	}
	return 0, false
}

func equal(a, b any) bool {
	o, ok := order(a, b)
	return ok && o == 0
}

// oracle is a filter, and what it should say of a version's values by field.
type oracle struct {
	filter mortise.ResourceFilter
	holds  func(map[mortise.Field]any) bool
}

func randomOracle(r *rand.Rand, depth int) oracle {
	if depth > 0 && r.IntN(2) == 0 {
		a, b := randomOracle(r, depth-1), randomOracle(r, depth-1)
		return []oracle{
			{mortise.Not(a.filter), func(v map[mortise.Field]any) bool { return !a.holds(v) }},
			{mortise.And(a.filter, b.filter), func(v map[mortise.Field]any) bool { return a.holds(v) && b.holds(v) }},
			{mortise.Or(a.filter, b.filter), func(v map[mortise.Field]any) bool { return a.holds(v) || b.holds(v) }},
		}[r.IntN(3)]
	}
	values := awkwardValues()
	pick := func(from, to int) any { return values[from+r.IntN(to-from)] }
	const numbers, texts = 8, 25
	field := []mortise.Field{"aspects.a.v", "aspects.b.v"}[r.IntN(2)]
	plain, bound, text := []any{pick(1, 4), pick(numbers, len(values))}[min(r.IntN(4), 1)], pick(numbers, len(values)), pick(texts, len(values)).(string)
	test := func(f mortise.ResourceFilter, holds func(any) bool) oracle {
		return oracle{f, func(v map[mortise.Field]any) bool { return holds(v[field]) }}
	}
	within := func(orders ...int) func(any) bool {
		return func(v any) bool { o, ok := order(v, bound); return ok && slices.Contains(orders, o) }
	}
	tests := []oracle{
		test(field.Equals(plain), func(v any) bool { return equal(v, plain) }),
		test(field.In(plain, bound), func(v any) bool { return equal(v, plain) || equal(v, bound) }),
		test(field.Exists(), func(v any) bool { _, absent := v.(missing); return !absent }),
		test(field.StartsWith(text), func(v any) bool { s, ok := v.(string); return ok && strings.HasPrefix(s, text) }),
		test(field.Contains(plain), func(v any) bool {
			list, _ := v.([]any)
			s, isText := v.(string)
			part, isPart := plain.(string)
			return isText && isPart && strings.Contains(s, part) || slices.ContainsFunc(list, func(item any) bool { return equal(item, plain) })
		}),
		test(field.Above(bound), within(1)), test(field.AtLeast(bound), within(0, 1)),
		test(field.Below(bound), within(-1)), test(field.AtMost(bound), within(-1, 0)),
	}
	return tests[r.IntN(len(tests))]
}

// The field aspects.a.v has an index, and aspects.b.v has none.
func TestEveryStoreAnswersAsTheOracleDoes(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.define("doc", `{"aspects": {"a": true, "b": true}, "indexes": ["aspects.a.v"]}`)
		r, values := rand.New(rand.NewPCG(5, 5)), awkwardValues()
		aspect := func(v any) map[string]any {
			if _, absent := v.(missing); absent {
				return map[string]any{"vv": 1}
			}
			return map[string]any{"v": v}
		}
		var ids []string
		stored := map[string]map[mortise.Field]any{}
		for i, j := range r.Perm(len(values)) {
			id := fmt.Sprintf("%02d", i)
			Must(s.docs.Create(t.Context(), "doc", id, map[string]any{"a": aspect(values[j]), "b": aspect(values[i])}))(t)
			ids, stored[id+"@1"] = append(ids, id+"@1"), map[mortise.Field]any{"aspects.a.v": values[j], "aspects.b.v": values[i]}
		}
		for range 400 {
			o := randomOracle(r, 2)
			want := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !o.holds(stored[id]) })
			if got := s.find(mortise.ResourceQuery{Type: "doc", Where: o.filter}, 30); !slices.Equal(got, want) {
				t.Fatalf("%s finds\n%v, want\n%v", Must(json.Marshal(o.filter))(t), got, want)
			}
		}

		rank := func(v any) int {
			return slices.Index([]string{"resource_test.missing", "<nil>", "bool", "json.Number", "string", "[]interface {}", "map[string]interface {}"}, fmt.Sprintf("%T", v))
		}
		slices.SortStableFunc(ids, func(x, y string) int {
			a, b := stored[x]["aspects.a.v"], stored[y]["aspects.a.v"]
			if rank(a) == rank(b) && (rank(a) == 2 || rank(a) == 4) { // only the start of a text counts
				return strings.Compare(fmt.Sprintf("%.199v", a), fmt.Sprintf("%.199v", b))
			}
			o, _ := order(a, b)
			return cmp.Or(rank(a)-rank(b), o)
		})
		Equal(t, s.find(mortise.ResourceQuery{Type: "doc", Sort: []string{"aspects.a.v"}}, 3), ids)
		slices.Reverse(ids)
		Equal(t, s.find(mortise.ResourceQuery{Type: "doc", Sort: []string{"-aspects.a.v"}}, 7), ids)
	})
}

func TestANewIndexCoversStoredAndRacingVersions(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		shared, s, other := openShop(n.As("*")), shopOn(n), shopOn(n.Node(engine.Manual))
		var export strings.Builder
		for i := range 300 { // more than one commit reindexes
			fmt.Fprintf(&export, `{"resource":{"id":"%d","type":"doc","versions":[{"typeVersion":1,"sharedType":true,"aspects":{"a":%[1]d}}]}}`+"\n", i)
		}
		Must(s.load(export.String()))(t)
		late := other.Stall("cursors", func() error { return Err(other.docs.Create(t.Context(), "doc", "late", map[string]int{"a": 999})) })
		indexing := shared.Stall("resource_versions", func() error {
			return Err(shared.docs.PutType(t.Context(), "doc", specOf(t, `{"aspects": {"a": true, "b": true}, "indexes": ["aspects.b", "aspects.a"]}`)))
		})
		OK(t, late())
		s.wantFound(mortise.ResourceQuery{Type: "doc", Where: mortise.Field("aspects.a").Above(297), Sort: []string{"-aspects.a"}}, "late@1", "299@1", "298@1")
		OK(t, indexing())
	})
}

func (s *shop) queryJSON(text string) error {
	var q mortise.ResourceQuery
	if json.Unmarshal([]byte(text), &q) != nil {
		return nil
	}
	return Err(s.docs.Query(s.T.Context(), q, mortise.Paging{}))
}

func badQueries() map[string]mortise.Code {
	const invalid, tooLarge = mortise.ErrInvalidRequest, mortise.ErrLimitExceeded
	return map[string]mortise.Code{
		`{"type": "nothing"}`: mortise.ErrNotFound, `{"channel": "live "}`: mortise.ErrIdentifierWhitespace,
		`{"versions": "old"}`: invalid, `{"state": "gone"}`: invalid, `{"channel": "live", "versions": "draft"}`: invalid,
		`{"type": "doc", "sort": ["aspects.a"]}`: invalid, `{"where": []}`: invalid, `{"where": {"and": {}}}`: invalid,
		`{"where": {"field": "a", "equals": 1}}`:                                                invalid,
		`{"where": {"field": "aspects.a", "like": "%"}}`:                                        invalid,
		`{"where": {"field": "aspects.a", "equals": {"$ne": 1}}}`:                               invalid,
		`{"where": {"field": "aspects.a", "equals": "\u0000"}}`:                                 invalid,
		`{"where": {"field": "aspects.a", "equals": 1, "exists": true}}`:                        invalid,
		`{"where": {"field": "aspects.a", "range": {"gt": 1, "lt": "a"}}}`:                      invalid,
		`{"where": {"field": "aspects.a", "range": {}}}`:                                        invalid,
		`{"where": {"field": "version", "startsWith": "1"}}`:                                    invalid,
		`{"where": {"field": "updated", "equals": "today"}}`:                                    invalid,
		`{"where": {"field": "id", "in": [` + strings.Repeat(`"a",`, 1000) + `"a"]}}`:           tooLarge,
		`{"where": ` + strings.Repeat(`{"not": `, 32) + `{"and": []}` + strings.Repeat("}", 33): tooLarge,
	}
}

func TestBadQueriesAreRefusedAndTheLargestRun(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		for text, code := range badQueries() {
			if err := s.queryJSON(text); err == nil || mortise.CodeOf(err) != code {
				t.Errorf("%.100s gave %v, want %s", text, err, code)
			}
		}
		s.create("d", `{"a":"x"}`)
		wide, deep := make([]mortise.ResourceFilter, 999), mortise.Field("aspects.a").Contains("y")
		for i := range wide {
			wide[i] = mortise.Field("aspects.a").Contains("x")
		}
		for range 31 {
			deep = mortise.Not(deep)
		}
		s.wantFound(mortise.ResourceQuery{Where: mortise.And(wide...)}, "d@1")
		s.wantFound(mortise.ResourceQuery{Where: deep}, "d@1")
	})
}

func FuzzQuery(f *testing.F) {
	n := NewCluster(f, testdb.URL(f, testdb.SQLite)).Node(engine.Manual)
	shopOn(n).define("doc", `{"aspects": {"a": true}, "indexes": ["aspects.a"]}`)
	for text := range badQueries() {
		f.Add(text)
	}
	f.Add(`{"type": "doc", "sort": ["-aspects.a"], "where": {"and": [{"field": "aspects.a", "range": {"gte": 1e3}}, {"field": "aspects.a", "in": []}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		s := &shop{&Node{Cluster: &Cluster{T: t}}, n.Resources()}
		if err := s.queryJSON(text); err != nil && mortise.CodeOf(err) == mortise.ErrInternal {
			t.Fatal(err)
		}
	})
}
