package step

import (
	"encoding/binary"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
)

// An entry is stored as: its type, with bodyFlag and factsFlag; as varints, the milliseconds
// since the instance's start and the token's number; and the element and a detail, each
// after its length. With factsFlag there follows each fact that is not zero, after its tag,
// and then a zero. Format 1 has no facts.
const (
	bodyFlag  = 0x80
	factsFlag = 0x40
	maxDetail = 1024
	// sensitiveFlag goes with the form of a value.
	sensitiveFlag = 0x80
)

// The tags of facts. The numbers are stored.
const (
	tagActor = iota + 1
	tagOperation
	tagKey
	tagSince
	tagName
	tagListener
	tagTry
	tagRetries
	tagWorker
	tagAssignee
	tagCode
	tagMessage
	tagJob
	tagSource
	tagFrom
	tagTo
	tagChange
	tagEvaluation
	tagScope
)

// origin is what an entry's keys and times are stored relative to, which keeps them short.
type origin struct{ key, time int64 }

type entryWriter []byte

func (w entryWriter) number(n int64) entryWriter { return binary.AppendVarint(w, n) }

func (w entryWriter) text(s string) entryWriter { return append(w.number(int64(len(s))), s...) }

func (w entryWriter) textFact(tag byte, s string) entryWriter {
	if s == "" {
		return w
	}
	return append(w, tag).text(s)
}

func (w entryWriter) numberFact(tag byte, n, base int64) entryWriter {
	if n == 0 {
		return w
	}
	return append(w, tag).number(n - base)
}

func (w entryWriter) version(tag byte, v Version) entryWriter {
	if v == (Version{}) {
		return w
	}
	return append(w, tag).text(v.ID).number(int64(v.Version)).number(v.Definition)
}

// value writes its form, and then the JSON, or else the size and what leads to the JSON.
func (w entryWriter) value(v *Value) entryWriter {
	if v.sensitive {
		w = append(w, byte(v.form)|sensitiveFlag)
	} else {
		w = append(w, byte(v.form))
	}
	if v.form == formInline && !v.sensitive {
		return append(w.number(int64(len(v.JSON))), v.JSON...)
	}
	return w.number(int64(v.Size)).text(v.ref)
}

// appendEntry encodes e, whose time and token number are in Time and id.
func appendEntry(data []byte, e *Entry, o origin) []byte {
	first, kind := len(data), byte(e.Kind)
	if e.Body {
		kind |= bodyFlag
	}
	w := append(entryWriter(data), kind).number(e.Time - o.time).number(int64(e.id)).text(e.Element).text(shorten(e.Detail))
	plain := len(w)
	w = w.textFact(tagActor, e.Actor).numberFact(tagOperation, e.Operation, o.key).
		numberFact(tagKey, e.Key, o.key).numberFact(tagSince, e.Since, o.time).
		textFact(tagName, e.Name).textFact(tagListener, e.Listener).
		numberFact(tagTry, int64(e.Try), 0).numberFact(tagRetries, int64(e.Retries), 0).
		textFact(tagWorker, e.Worker).textFact(tagAssignee, e.Assignee).
		textFact(tagCode, e.Code).textFact(tagMessage, e.Message).
		numberFact(tagJob, e.Job, o.key).numberFact(tagScope, e.Scope, o.key).textFact(tagSource, e.Source).
		version(tagFrom, e.From).version(tagTo, e.To)
	for i := range e.Changes {
		w = append(w, tagChange).text(e.Changes[i].Name).value(&e.Changes[i].Value)
	}
	if e.Evaluation.form != formNone {
		w = append(w, tagEvaluation).value(&e.Evaluation)
	}
	if len(w) > plain {
		w[first] |= factsFlag
		w = append(w, 0)
	}
	return w
}

func shorten(detail string) string {
	if len(detail) > maxDetail {
		return strings.ToValidUTF8(detail[:maxDetail], "") + "…"
	}
	return detail
}

// entryReader never reads past its data. It gives zeros instead, and is then bad.
type entryReader struct {
	data []byte
	bad  bool
	// shared, unless it is empty, is a copy of all the data, of which the texts are parts.
	shared string
}

func (r *entryReader) fail() { r.data, r.bad = nil, true }

func (r *entryReader) byte() byte {
	if len(r.data) == 0 {
		r.fail()
		return 0
	}
	b := r.data[0]
	r.data = r.data[1:]
	return b
}

func (r *entryReader) number() int64 {
	v, n := binary.Varint(r.data)
	if n <= 0 {
		r.fail()
		return 0
	}
	r.data = r.data[n:]
	return v
}

func (r *entryReader) bytes() []byte {
	n := r.number()
	if n < 0 || n > int64(len(r.data)) {
		r.fail()
		return nil
	}
	b := r.data[:n:n]
	r.data = r.data[n:]
	return b
}

func (r *entryReader) text() string {
	b := r.bytes()
	if r.shared == "" {
		return string(b)
	}
	end := len(r.shared) - len(r.data)
	return r.shared[end-len(b) : end]
}

func (r *entryReader) version() Version {
	return Version{ID: r.text(), Version: int(r.number()), Definition: r.number()}
}

func (r *entryReader) value() Value {
	form := r.byte()
	v := Value{form: valueForm(form &^ sensitiveFlag), sensitive: form&sensitiveFlag != 0}
	switch {
	case v.form == formInline && !v.sensitive:
		v.JSON = r.bytes()
		v.Size = len(v.JSON)
	case v.form >= formInline && v.form <= formOmitted:
		v.Size, v.ref = int(r.number()), r.text()
	default:
		r.fail()
	}
	return v
}

// entry reads one entry, but for its Number, Token and Type.
func (r *entryReader) entry(o origin) Entry {
	kind := r.byte()
	e := Entry{
		Kind: EntryType(kind &^ (bodyFlag | factsFlag)), Body: kind&bodyFlag != 0,
		Time: r.number() + o.time, id: interpreter.ID(r.number()), Element: r.text(), Detail: r.text(),
	}
	for more := kind&factsFlag != 0; more && !r.bad; {
		more = r.fact(&e.Facts, o)
	}
	return e
}

// fact reads one fact, and reports false at their end.
func (r *entryReader) fact(f *Facts, o origin) bool {
	switch r.byte() {
	case 0:
		return false
	case tagActor:
		f.Actor = r.text()
	case tagOperation:
		f.Operation = r.number() + o.key
	case tagKey:
		f.Key = r.number() + o.key
	case tagSince:
		f.Since = r.number() + o.time
	case tagName:
		f.Name = r.text()
	case tagListener:
		f.Listener = r.text()
	case tagTry:
		f.Try = int(r.number())
	case tagRetries:
		f.Retries = int(r.number())
	case tagWorker:
		f.Worker = r.text()
	case tagAssignee:
		f.Assignee = r.text()
	case tagCode:
		f.Code = r.text()
	case tagMessage:
		f.Message = r.text()
	case tagJob:
		f.Job = r.number() + o.key
	case tagScope:
		f.Scope = r.number() + o.key
	case tagSource:
		f.Source = r.text()
	case tagFrom:
		f.From = r.version()
	case tagTo:
		f.To = r.version()
	case tagChange:
		f.Changes = append(f.Changes, Change{r.text(), r.value()})
	case tagEvaluation:
		f.Evaluation = r.value()
	default:
		r.fail()
	}
	return true
}
