package step

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
)

// protectHistory goes on in the page that follows the entry p.After, or else in the instance's own entries.
func (s *Step) protectHistory(in *Instance, p *Progress) (done bool, err error) {
	page, err := HistoryPages.First(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key), store.Gt("last", p.After)}, Order: store.Asc("last"),
	})
	if err != nil {
		return false, err
	}
	own := &HistoryPage{Entries: in.History, Last: in.Paged + countEntries(in.History)}
	p.UpTo, page = cmp.Or(p.UpTo, own.Last), cmp.Or(page, own)
	var rewritten []byte
	at, r := origin{in.Key, in.Started}, entryReader{data: page.Entries}
	last := min(page.Last, p.UpTo)
	for number := page.Last - countEntries(page.Entries) + 1; number <= last && !s.protectedEnough(); number++ {
		e := r.entry(at)
		if number > p.After {
			p.After = number
			if err := s.protectEntry(in, &e); err != nil {
				return false, err
			}
		}
		rewritten = appendEntry(rewritten, &e, at)
	}
	if !s.protectedEnough() {
		p.After = last // which passes over a page that is damaged from its start
	}
	s.CountProtected(len(rewritten))
	rewritten = append(rewritten, r.data...)
	if page == own {
		in.History = rewritten
	} else if !slices.Equal(rewritten, page.Entries) {
		page.Entries = rewritten
		HistoryPages.Replace(s.Batch, page)
	}
	return p.After >= p.UpTo || page == own && p.After >= last, nil
}

// countEntries counts those before the first that cannot be read.
func countEntries(data []byte) (n int64) {
	for r := (entryReader{data: data}); len(r.data) > 0; n++ {
		r.entry(origin{})
		if r.bad {
			break
		}
	}
	return n
}

func (s *Step) protectEntry(in *Instance, e *Entry) (err error) {
	for i := range e.Changes {
		if c := &e.Changes[i]; in.IsSensitive(c.Name) {
			if c.Value, err = s.protectValue(in, c.Value); err != nil {
				return err
			}
		}
	}
	switch e.Kind {
	case EntryDecided:
		return s.protectEvaluation(in, e)
	case EntryFailed, EntryIncident, EntryResolved, EntryIncidentCanceled, EntryJobThrew, EntryCaught:
		e.Message, err = s.RedactEarlier(in, e.Message)
		if err == nil {
			e.Detail, err = s.RedactEarlier(in, e.Detail) // where format 1 has the message
		}
	}
	return err
}

// protectEvaluation does what would have been done if the names had been sensitive at the time.
func (s *Step) protectEvaluation(in *Instance, e *Entry) (err error) {
	if e.Evaluation.sensitive {
		return nil
	}
	result := in.Unprotected.Results[e.Element]
	if element := in.Model.Process.Element(e.Element); result == "" && element != nil && element.Decision != nil {
		result = element.Decision.ResultVariable
	}
	data, err := in.readStored(s.Ctx, s.Batch, e.Evaluation)
	if err != nil {
		return err
	}
	s.Tally(protectTally, len(data))
	var kept Evaluation
	known := json.Unmarshal(data, &kept) == nil
	switch reads := in.AnySensitive(kept.Inputs); {
	case reads && result != "" && in.Model.Process.MayDeriveSensitive(result):
		if err := s.Protect(in, result); err != nil {
			return err
		}
	case e.Evaluation.form == formNone && !in.IsSensitive(result): // format 1 has only the result
		return nil
	case known && !reads && !in.IsSensitive(result):
		return nil
	}
	e.Detail = interpreter.Hidden
	if e.To.ID != "" {
		e.Detail = fmt.Sprintf("%s version %d: %s", e.To.ID, e.To.Version, interpreter.Hidden)
	}
	if e.Message != "" {
		e.Message = interpreter.Hidden
	}
	e.Evaluation, err = s.protectValue(in, e.Evaluation)
	return err
}

func (s *Step) protectValue(in *Instance, v Value) (Value, error) {
	switch {
	case v.sensitive || v.form == formNone:
		return v, nil
	case v.form == formInline:
		return s.KeepValue(in, v.JSON, true)
	case v.form == formApart:
		return s.protectLargeValue(in, v)
	}
	v.sensitive = true
	return v, nil
}

// protectLargeValue moves a value to a keyed digest. That follows from the old one, so the
// later entries that have the same value find it too.
func (s *Step) protectLargeValue(in *Instance, v Value) (Value, error) {
	digest, err := s.Cipher.Digest(s.Ctx, s.Conn, []byte(v.ref))
	if err != nil {
		return v, err
	}
	from, to := keptValue{in.Key, v.ref}, keptValue{in.Key, base64.RawURLEncoding.EncodeToString(digest[:18])}
	pieces, err := HistoryValues.Find(s.Ctx, s.Batch, store.Query{Where: from.where(in.Tenant), Order: store.Asc("piece")})
	if err != nil {
		return v, err
	}
	var plain []byte
	for _, p := range pieces {
		plain = append(plain, p.Data...)
		HistoryValues.Delete(s.Batch, p)
	}
	delete(s.kept, from)
	s.CountProtected(len(plain))
	if len(plain) == v.Size { // otherwise an earlier entry has moved it, or retention has deleted it
		data, err := s.Encrypt(in, plain)
		if err != nil {
			return v, err
		}
		s.putValue(to, data, pieces[0].Written)
	}
	return Value{Size: v.Size + secret.Overhead, form: formApart, ref: to.digest, sensitive: true}, nil
}

// earlierValues holds, by instance, the values that its sensitive variables have had.
type earlierValues map[int64]*redactor

// maxRecalled is how many entries are searched for those. A longer history has its messages withheld.
const maxRecalled = 50_000

// RedactEarlier is [Step.Redact] for a message from before a variable became sensitive.
func (s *Step) RedactEarlier(in *Instance, message string) (_ string, err error) {
	if message == "" {
		return "", nil
	}
	// The cause for which an expression or a decision failed may quote a value in any form.
	if start, _, isFailure := strings.Cut(message, " failed: "); isFailure && strings.HasSuffix(start, "`") {
		if i := slices.IndexFunc(in.Sensitive, func(name string) bool { return strings.Contains(start, name) }); i >= 0 {
			message = start + " failed; the cause is not shown, because " + in.Sensitive[i] + " is sensitive"
		}
	}
	known := Local[earlierValues](s)
	if *known == nil {
		*known = earlierValues{}
	}
	r := (*known)[in.Key]
	if r == nil {
		if r, err = s.recallValues(in); err != nil {
			return "", err
		}
		(*known)[in.Key] = r
	}
	return Storable(r.text(message)), nil
}

func (s *Step) recallValues(in *Instance) (*redactor, error) {
	r := new(redactor)
	current, err := in.Interpreter.NamedVariables(0, in.Sensitive, s.EnvOf(in))
	if err != nil {
		return nil, err
	}
	r.hide(current)
	if in.Paged > maxRecalled {
		return &redactor{count: maxRedacted + 1}, nil
	}
	pages, err := HistoryPages.Find(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key)}})
	if err != nil {
		return nil, err
	}
	room := 4 * protectBytes
	for _, page := range append(pages, &HistoryPage{Entries: in.History}) {
		for entries := (entryReader{data: page.Entries}); len(entries.data) > 0; {
			for _, c := range entries.entry(origin{}).Changes {
				if !in.IsSensitive(c.Name) {
					continue
				}
				room -= c.Size
				if room < 0 || r.count > maxRedacted {
					return &redactor{count: maxRedacted + 1}, nil
				}
				data, err := s.readPlain(s.Ctx, s.Batch, in.Record, c.Value)
				if err != nil {
					return nil, err
				}
				value, _ := feel.FromJSON(data, len(data)) // one that was not kept gives null
				r.hide(value)
			}
		}
	}
	return r, nil
}
