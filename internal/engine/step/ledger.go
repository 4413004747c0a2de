package step

import (
	"encoding/json"
	"reflect"
	"strconv"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Every step writes these two pieces of JSON, and encoding/json took 3% of the processor time
// for them. So their usual forms are written directly.

// encode returns the ledger.
func (b *Bookkeeping) encode() ([]byte, error) {
	held, waited, journal := b.InlineJobs, b.Waited, b.Journal
	b.InlineJobs, b.Waited, b.Journal = nil, false, nil
	usual := reflect.ValueOf(b).Elem().IsZero()
	b.InlineJobs, b.Waited, b.Journal = held, waited, journal
	if !usual || len(held) > 1 || len(held) == 1 && (held[0].Expires != 0 || held[0].Tries != 0) {
		return json.Marshal(b)
	}
	text := append(make([]byte, 0, 32+128*len(held)+len(journal)), '{')
	if len(held) == 1 {
		h := &held[0]
		text = strconv.AppendInt(append(text, `"held":[{"id":`...), int64(h.ID), 10)
		text = strconv.AppendInt(append(text, `,"created":`...), h.Created, 10)
		text = strconv.AppendInt(append(text, `,"arrival":`...), h.Arrival, 10)
		text = strconv.AppendInt(append(text, `,"until":`...), h.Until, 10)
		text = append(feel.AppendJSON(append(text, `,"type":`...), h.Type), "}],"...)
	}
	if len(journal) > 0 {
		text = append(append(append(text, `"journal":`...), journal...), ',')
	}
	if waited {
		text = append(text, `"waited":true,`...)
	}
	return append(text[:max(len(text)-1, 1)], '}'), nil
}

// encodeCounts returns a record's Waiting.
func encodeCounts(counts map[string]int) string {
	if len(counts) > 1 {
		text, _ := json.Marshal(counts) // counts by string always encode
		return string(text)
	}
	for element, n := range counts {
		text := feel.AppendJSON(append(make([]byte, 0, 64), '{'), element)
		return string(append(strconv.AppendInt(append(text, ':'), int64(n), 10), '}'))
	}
	return ""
}
