package form_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

var now = time.Date(2027, 3, 4, 11, 0, 0, 0, time.UTC)

func object(t testing.TB, text string) *feel.Context {
	t.Helper()
	value, err := feel.FromJSON([]byte(text), 0)
	if err != nil {
		t.Fatal(err)
	}
	return value.(*feel.Context)
}

func overlay(stored, set *feel.Context) *feel.Context {
	proposed := stored.Clone()
	for name, value := range set.All() {
		proposed.Set(name, value)
	}
	return proposed
}

func problemsOf(err error) []fault.Problem {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal.Problems
	}
	return nil
}

// verdict is a case that Studio's test gives to a browser too, which enters the values by hand.
type verdict struct {
	Name                          string
	Components, Stored, Set, Want json.RawMessage
	Errors                        []string
}

func (v verdict) form() []byte { return fmt.Appendf(nil, `{"components": %s}`, v.Components) }

func verdicts(t testing.TB) (all []verdict) {
	data, err := os.ReadFile("testdata/verdicts.json")
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestVerdicts(t *testing.T) {
	for _, v := range verdicts(t) {
		t.Run(v.Name, func(t *testing.T) {
			f, err := form.Parse(v.form())
			if err != nil {
				t.Fatal(err)
			}
			stored := object(t, string(v.Stored))
			changed, err := f.Check(stored, overlay(stored, object(t, string(v.Set))), now, feel.NewBudget(0, 0))
			var fields []string
			for _, p := range problemsOf(err) {
				fields = append(fields, p.Element)
			}
			if !slices.Equal(fields, v.Errors) {
				t.Fatalf("errors at %q, want %q: %v", fields, v.Errors, err)
			}
			if v.Errors == nil && !feel.Equal(changed, object(t, string(v.Want))) {
				t.Errorf("stores %s, want %s: %v", changed, v.Want, err)
			}
		})
	}
}

func TestValuesThatNoBrowserSends(t *testing.T) {
	f := parse(t, `
		{"type": "textfield", "key": "order.note"}, {"type": "number", "key": "n"}, {"type": "checkbox", "key": "ok"},
		{"type": "number", "key": "limit", "readonly": "on"}, {"type": "number", "key": "off", "disabled": true},
		{"type": "number", "key": "secret", "conditional": {"hide": "=n = null"}},
		{"type": "select", "key": "one", "valuesKey": "choices"}, {"type": "taglist", "key": "tags", "values": ["a", "b"]},
		{"type": "datetime", "subtype": "datetime", "key": "at"}, {"type": "filepicker", "key": "file"},
		{"type": "filepicker", "key": "scan", "accept": ".pdf, image/*,text/csv"}, {"type": "filepicker", "key": "any", "accept": "pdf"},
		{"type": "datetime", "subtype": "date", "key": "day", "disallowPassedDates": true},
		{"type": "expression", "key": "twice", "expression": "=limit * 2"},
		{"type": "dynamiclist", "path": "fixed", "allowAddRemove": false, "components": [{"type": "number", "key": "qty"}]},
		{"type": "dynamiclist", "path": "rows", "components": [{"type": "number", "key": "qty"}, {"type": "radio", "key": "by", "values": ["air"]}]}`)
	stored := object(t, `{"order": {"id": 1}, "limit": 5, "choices": ["x"], "tags": ["old"], "fixed": [{"qty": 1}],
		"rows": [{"qty": 1, "price": 1}, {"qty": 1, "price": 2}, {"qty": 1, "price": 2, "by": "unlisted"}]}`)
	for set, want := range map[string]string{
		`{"admin": true}`:                                      "admin not-writable",
		`{"admin": null}`:                                      "admin not-writable",
		`{"order": {"id": 2, "note": "x"}}`:                    "order.id not-writable",
		`{"order": {"note": "x"}}`:                             "order.id not-writable",
		`{"order": 5}`:                                         "order not-writable",
		`{"order": {"id": 1, "note": {}}}`:                     "order.note type",
		`{"limit": 5, "twice": 10}`:                            "",
		`{"limit": 6, "off": 1}`:                               "limit not-writable, off not-writable",
		`{"twice": 11}`:                                        "twice not-writable",
		`{"secret": 1}`:                                        "secret not-writable",
		`{"secret": 1, "n": 1}`:                                "",
		`{"n": "1", "ok": "yes"}`:                              "n type, ok type",
		`{"one": "y", "choices": ["y"]}`:                       "one option, choices not-writable",
		`{"tags": ["old", "b"]}`:                               "",
		`{"tags": ["new"]}`:                                    "tags option",
		`{"tags": ["a", "a"]}`:                                 "tags option",
		`{"at": "2027-03-04"}`:                                 "at type",
		`{"at": "2027-03-04T10:00+01:00"}`:                     "",
		`{"day": "2027-03-03"}`:                                "", // it is still today somewhere
		`{"day": "2027-03-02"}`:                                "day past",
		`{"file": "files::1"}`:                                 "file type",
		`{"file": [{"documentId": "a"}, {"documentId": "b"}]}`: "file file",

		`{"scan": [{"documentId": "a", "metadata": {"fileName": "A.PDF", "contentType": ""}}]}`:                    "",
		`{"scan": [{"documentId": "a", "metadata": {"fileName": "a", "contentType": "image/png"}}]}`:               "",
		`{"scan": [{"documentId": "a", "metadata": {"fileName": "a", "contentType": "text/csv; charset=utf-8"}}]}`: "",
		`{"scan": [{"documentId": "a", "metadata": {"fileName": "a.pdf.txt", "contentType": "text/plain"}}]}`:      "scan file",
		`{"any": [{"documentId": "a", "metadata": {"fileName": "a.txt", "contentType": "text/plain"}}]}`:           "",

		`{"fixed": []}`:                              "fixed not-writable",
		`{"rows": null}`:                             "rows type",
		`{"rows": []}`:                               "",
		`{"rows": [5]}`:                              "rows[1] not-writable",
		`{"rows": [{"qty": 9, "price": 2}, {}]}`:     "",
		`{"rows": [{"price": 2, "by": "unlisted"}]}`: "",
		`{"rows": [{"qty": 1, "price": 0}]}`:         "rows[1].price not-writable",
		`{"rows": [{"price": 1}, {"price": 1}]}`:     "rows[2].price not-writable",
	} {
		_, err := f.Check(stored, overlay(stored, object(t, set)), now, feel.NewBudget(0, 0))
		var got []string
		for _, p := range problemsOf(err) {
			got = append(got, p.Element+" "+p.Code)
		}
		if strings.Join(got, ", ") != want || (err == nil) != (want == "") {
			t.Errorf("%s gave %v, want %q", set, err, want)
		}
	}
}

func TestWorkGrowsWithTheRowsAndIsBounded(t *testing.T) {
	f := parse(t, `{"type": "dynamiclist", "path": "rows", "components": [{"type": "number", "key": "qty", "validate": {"min": "=this.id * 0"}}]}`)
	const count = 5000
	rows := make([]string, count)
	for i := range rows {
		rows[i] = fmt.Sprintf(`{"id": %d, "qty": 1}`, i)
	}
	list := func(rows []string) *feel.Context { return object(t, `{"rows": [`+strings.Join(rows, ",")+`]}`) }
	if _, err := f.Check(list(rows), list(rows[count/2:]), now, feel.NewBudget(50*count, 0)); err != nil {
		t.Errorf("removing half of the rows took more than 50 steps a row: %v", err)
	}
	slow := parse(t, `{"type": "textfield", "key": "a", "validate": {"pattern": "^(a*)*\\1(?=b)"}}`)
	for _, f := range []*form.Form{f, slow} {
		proposed := list(rows)
		proposed.Set("a", strings.Repeat("a", 5000))
		if _, err := f.Check(list(rows), proposed, now, feel.NewBudget(1000, 0)); !errors.Is(err, fault.LimitExceeded) {
			t.Errorf("a check past its budget gave %v", err)
		}
	}
}

func TestMerge(t *testing.T) {
	for _, c := range []struct{ current, path, from, to, want string }{
		{`{"o":{"a":1,"b":1.10}}`, "o.a", `1`, `2`, `{"o":{"a":2,"b":1.10}}`},
		{`{"o":{"a":3}}`, "o.a", `1`, `2`, `o.a`},
		{`{"o":{"a":2}}`, "o.a", `1`, `2`, `{"o":{"a":2}}`},
		{`{}`, "o.a", `null`, `2`, `{"o":{"a":2}}`},
		{`{"o":"text"}`, "o.a", `null`, `2`, `o.a`},
		{`{"o":{"a":1,"b":2,"c":1}}`, "o", `{"a":1,"b":1,"c":1}`, `{"a":2,"b":1,"d":1}`, `{"o":{"a":2,"b":2,"d":1}}`},
		{`{"o":{"b":1}}`, "o", `null`, `{"a":1}`, `{"o":{"b":1,"a":1}}`},
		{`{"o":{"a":2}}`, "o", `{"a":1}`, `{}`, `o.a`},
		{`{"r":[{"a":1},{"a":3}]}`, "r", `[{"a":1},{"a":2}]`, `[{"a":9},{"a":2}]`, `{"r":[{"a":9},{"a":3}]}`},
		{`{"r":[{"id":2,"q":1},{"id":1,"q":1}]}`, "r", `[{"id":1,"q":1},{"id":2,"q":1}]`, `[{"id":1,"q":5},{"id":2,"q":1}]`, `r[1]`},
		{`{"r":[{"a":1},{"a":2}]}`, "r", `[{"a":1}]`, `[]`, `r`},
		{`{"t":["c","b"]}`, "t", `["a","b"]`, `["a","c"]`, `t`},
	} {
		current, values := object(t, c.current), object(t, `{"from":`+c.from+`,"to":`+c.to+`}`)
		change := form.Change{Path: strings.Split(c.path, ".")}
		change.From, _ = values.Get("from")
		change.To, _ = values.Get("to")
		merged, conflicts := form.Merge(current, []form.Change{change})
		got := string(feel.AppendJSON(nil, merged))
		if len(conflicts) > 0 {
			got = conflicts[0].Element
		}
		if got != c.want || string(feel.AppendJSON(nil, current)) != c.current {
			t.Errorf("%+v gave %s, and left %s", c, got, current)
		}
	}
}

// FuzzForm holds that no form and no values make a check fail in another way than by refusing,
// that it leaves its input alone, and that it accepts no change to a variable that the form does not read.
func FuzzForm(f *testing.F) {
	for _, v := range verdicts(f) {
		f.Add(v.form(), []byte(v.Stored), []byte(v.Set))
	}
	f.Fuzz(func(t *testing.T, schema, storedJSON, setJSON []byte) {
		parsed, err := form.Parse(schema)
		if err != nil {
			return
		}
		value, _ := feel.FromJSON(storedJSON, 0)
		stored, _ := value.(*feel.Context)
		value, _ = feel.FromJSON(setJSON, 0)
		set, _ := value.(*feel.Context)
		before := stored.String()
		changed, err := parsed.Check(stored, overlay(stored, set), now, feel.NewBudget(100_000, 0))
		if err != nil && !errors.Is(err, fault.FormInvalid) && !errors.Is(err, fault.LimitExceeded) {
			t.Fatal(err)
		}
		if stored.String() != before {
			t.Fatalf("the stored variables became %s", stored)
		}
		for name := range changed.All() {
			if !slices.Contains(parsed.Reads(), name) {
				t.Fatalf("%q is written, and the form reads only %q", name, parsed.Reads())
			}
		}
	})
}
