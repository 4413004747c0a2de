package search

import (
	"github.com/mortise-engine/mortise/internal/store"
)

// Correlation is a message that an instance has taken.
type Correlation struct {
	store.Meta
	Instance int64 `store:"instance,key,partition"`
	// Entry is its number in the instance's history.
	Entry int64 `store:"entry,key"`
	// Wait is the key of the subscription. Like Token, it is the instance's for a start event.
	Wait       int64  `store:"wait"`
	Token      int64  `store:"token"`
	Root       int64  `store:"root"`
	Process    string `store:"process"`
	Definition int64  `store:"definition"`
	Element    string `store:"element"`
	Name       string `store:"name"`
	Key        string `store:"correlation_key"`
	Time       int64  `store:"time"`
}

// Correlations is the table of the messages that instances have taken.
var Correlations = store.Declare[Correlation]("search_correlations", store.On("tenant", "time"))

func (j *projection) addCorrelation(e *Entry) {
	j.size += rowBytes
	Correlations.Put(j.batch, &Correlation{
		Meta: store.Meta{Tenant: j.in.Tenant}, Instance: j.in.Key, Entry: e.Number, Wait: e.Key, Token: e.Token, Root: j.in.Root, Process: clean(e.Version.ID),
		Definition: e.Version.Definition, Element: clean(e.Element), Name: clean(e.Name), Key: clean(e.Code), Time: e.Time,
	})
}
