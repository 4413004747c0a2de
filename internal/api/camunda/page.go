package camunda

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
)

const (
	defaultLimit = 100
	maxLimit     = 10_000
	maxFrom      = 50_000
	// maxCursor is the length of the longest cursor that clients accept.
	maxCursor = 300
)

// SearchRequest asks for one page of the records that match a filter.
type SearchRequest struct {
	Filter Filter      `json:"filter"`
	Sort   []SortBy    `json:"sort"`
	Page   PageRequest `json:"page"`
}

// SortBy names a field to sort by. Order is ASC, which is the default, or DESC.
type SortBy struct {
	Field string `json:"field"`
	Order string `json:"order"`
}

// PageRequest places a page by an offset, or after or before a cursor.
type PageRequest struct {
	From   int    `json:"from"`
	Limit  int    `json:"limit"`
	After  string `json:"after"`
	Before string `json:"before"`
}

const descending = "DESC"

// query is a search request that has been checked.
type query struct {
	*collection
	filter filter
	// sort ends with the key and the tenant, so that no two rows have the same place.
	sort        []SortBy
	from, limit int
	cursor      *cursor
	backward    bool
}

// cursor holds a row's values for the sort, so the next page can follow even if that row
// has gone. If those are too long for clients, it holds only the row's key and tenant.
type cursor struct{ Place []scalar }

// whole reports whether the cursor has a value for each field of the sort.
func (c *cursor) whole(q *query) bool { return len(c.Place) == len(q.sort) }

func (col *collection) parseQuery(req SearchRequest) (*query, error) {
	p := req.Page
	q := &query{collection: col, from: p.From, limit: cmp.Or(p.Limit, defaultLimit), backward: p.Before != ""}
	var err error
	q.filter, err = col.parseFilter(req.Filter, true)
	if err != nil {
		return nil, err
	}
	q.sort, err = col.parseSort(slices.Clone(req.Sort))
	if err != nil {
		return nil, err
	}
	place := p.After + p.Before
	switch {
	case q.filter.size() > maxConditions:
		return nil, invalid("the filter has more than %d values", maxConditions)
	case q.limit < 0 || q.limit > maxLimit:
		return nil, invalid("page.limit must be from 1 to %d", maxLimit)
	case q.from < 0 || q.from > maxFrom:
		return nil, invalid("page.from must be from 0 to %d; page by cursor", maxFrom)
	case p.After != "" && p.Before != "", place != "" && q.from != 0:
		return nil, invalid("a page takes only one of from, after and before")
	case place != "":
		q.cursor = &cursor{}
		data, err := base64.StdEncoding.DecodeString(place)
		if err != nil || json.Unmarshal(data, &q.cursor.Place) != nil || !q.cursor.whole(q) && len(q.cursor.Place) != 2 {
			return nil, invalid("the cursor does not belong to this search; pass one from its previous page")
		}
	}
	return q, nil
}

func (col *collection) parseSort(sort []SortBy) ([]SortBy, error) {
	if len(sort) > len(col.fields) {
		return nil, invalid("the sort has more entries than %s have fields", col.name)
	}
	for i, by := range sort {
		if kind := col.fields[by.Field]; kind == 0 || kind == texts || kind == allTexts || kind == values {
			return nil, Unsupported("sorting %s by %.80q", col.name, by.Field)
		}
		switch strings.ToUpper(by.Order) {
		case "", "ASC":
			sort[i].Order = ""
		case descending:
			sort[i].Order = descending
		default:
			return nil, invalid("the order %.40q is neither ASC nor DESC", by.Order)
		}
	}
	if len(sort) == 0 {
		sort = slices.Clone(col.order)
	}
	return append(sort, SortBy{Field: col.keyField}, SortBy{Field: "tenantId"}), nil
}

func (q *query) placeOf(r row) []scalar {
	place := make([]scalar, len(q.sort))
	for i, by := range q.sort {
		place[i] = scalarOf(r.value(by.Field))
	}
	return place
}

// compare puts a missing value last in either direction.
func (q *query) compare(a, b []scalar) int {
	for i := range min(len(a), len(b)) {
		order := a[i].compare(b[i])
		switch {
		case a[i].Set && !b[i].Set:
			order = -1
		case !a[i].Set && b[i].Set:
			order = 1
		case q.sort[i].Order == descending:
			order = -order
		}
		if order != 0 {
			return order
		}
	}
	return 0
}

func cursorOf(place []scalar) string {
	data, _ := json.Marshal(place) // numbers and strings always encode
	if base64.StdEncoding.EncodedLen(len(data)) > maxCursor {
		data, _ = json.Marshal(place[len(place)-2:])
	}
	return base64.StdEncoding.EncodeToString(data)
}

// SearchResult answers a [SearchRequest].
type SearchResult[T any] struct {
	Items []*T     `json:"items"`
	Page  PageInfo `json:"page"`
}

// PageInfo counts the matches, and has the cursors of a page that is not empty.
type PageInfo struct {
	Total int `json:"totalItems"`
	// HasMore says that the search stopped counting at Total.
	HasMore     bool   `json:"hasMoreTotalItems"`
	StartCursor string `json:"startCursor,omitzero"`
	EndCursor   string `json:"endCursor,omitzero"`
}
