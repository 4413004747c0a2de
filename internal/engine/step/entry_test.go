package step

import (
	"reflect"
	"testing"
)

func fullEntry() Entry {
	return Entry{Kind: EntryFailed, Time: 5000, id: 3, Element: "charge", Body: true, Detail: "why", Facts: Facts{
		Actor: "ada", Operation: 64, Key: 6404, Since: 4000, Name: "charge-card", Listener: "start", Try: 2, Retries: 1,
		Worker: "w1", Assignee: "bo", Code: "declined", Message: "no funds", Job: 6400, Scope: 6401, Source: "check",
		From: Version{"a", 1, 128}, To: Version{"b", 2, 192},
		Changes: []Change{
			{"total", Value{JSON: []byte("12"), Size: 2, form: formInline}},
			{"items", Value{Size: 9000, form: formApart, ref: "digest"}},
			{"card", Value{Size: 6, form: formInline, ref: "cipher", sensitive: true}},
		},
		Evaluation: Value{Size: 1 << 24, form: formOmitted},
	}}
}

func TestEveryFactIsReadBack(t *testing.T) {
	e, o := fullEntry(), origin{6400, 4000}
	for facts, i := reflect.ValueOf(e.Facts), 0; i < facts.NumField(); i++ {
		if facts.Field(i).IsZero() {
			t.Errorf("the test does not set %s", facts.Type().Field(i).Name)
		}
	}
	r := entryReader{data: appendEntry(nil, &e, o)}
	if got := r.entry(o); !reflect.DeepEqual(got, e) || r.bad || len(r.data) > 0 {
		t.Errorf("read %+v, want %+v", got, e)
	}
}

func TestAnEntryWithoutFactsIsStoredAsInFormat1(t *testing.T) {
	const format1 = "\x81\x0e\x06\x08ship\x00"
	e, buffer := Entry{Kind: EntryActivated, Body: true, Time: 1007, id: 3, Element: "ship"}, make([]byte, 0, 64)
	if n := testing.AllocsPerRun(10, func() { buffer = appendEntry(buffer[:0], &e, origin{6400, 1000}) }); n > 0 || string(buffer) != format1 {
		t.Errorf("stored %q with %v allocations, want %q with none", buffer, n, format1)
	}
	rec := &Record{Key: 6400, Started: 1000}
	e.Number, e.Type, e.Token = 1, "activated", 6403
	if got := rec.Entries(&HistoryPage{Entries: []byte(format1)}, &Bookkeeping{}); !reflect.DeepEqual(got, []Entry{e}) {
		t.Errorf("read %+v, want %+v", got, e)
	}
}

func TestAnEntryThatIsCutShortIsDamaged(t *testing.T) {
	e, rec := fullEntry(), &Record{Key: 6400, Started: 4000}
	data := appendEntry(nil, &e, origin{rec.Key, rec.Started})
	for n := 1; n < len(data); n++ {
		if got := rec.Entries(&HistoryPage{Entries: data[:n]}, &Bookkeeping{}); len(got) != 1 || got[0].Type != EntryDamaged {
			t.Fatalf("the first %d bytes gave %+v", n, got)
		}
	}
}

func FuzzEntries(f *testing.F) {
	e := fullEntry()
	f.Add(appendEntry(nil, &e, origin{}))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := entryReader{data: data}
		first := r.entry(origin{})
		if r.bad || len(first.Detail) > maxDetail {
			return
		}
		r = entryReader{data: appendEntry(nil, &first, origin{})}
		if again := r.entry(origin{}); !reflect.DeepEqual(again, first) {
			t.Errorf("%+v came back as %+v", first, again)
		}
	})
}
