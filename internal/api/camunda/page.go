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
	// maxCursor is the length of the longest cursor that clients accept.
	maxCursor = 300
)

type sortBy struct {
	Field string `json:"field"`
	Order string `json:"order"`
}

const descending = "DESC"

// query is a search request that has been checked.
type query struct {
	*collection
	filter filter
	// sort ends with the key and the tenant, so that no two rows have the same place.
	sort        []sortBy
	from, limit int
	cursor      *cursor
	backward    bool
}

// cursor is the place of a row in an order, so a page follows on from the last even
// if that row has gone. Where a place is too long for clients, it holds only its
// last two values, which name the row.
type cursor struct{ Place []scalar }

func (c *cursor) whole(q *query) bool { return len(c.Place) == len(q.sort) }

func (col *collection) parseQuery(c *call) (*query, error) {
	var req struct {
		Filter rawFilter `json:"filter"`
		Sort   []sortBy  `json:"sort"`
		Page   struct {
			From   int    `json:"from"`
			Limit  int    `json:"limit"`
			After  string `json:"after"`
			Before string `json:"before"`
		} `json:"page"`
	}
	if err := c.decode(&req); err != nil {
		return nil, err
	}
	p := req.Page
	q := &query{collection: col, from: p.From, limit: cmp.Or(p.Limit, defaultLimit), backward: p.Before != ""}
	var err error
	if q.filter, err = col.parseFilter(req.Filter, true); err != nil {
		return nil, err
	}
	if q.sort, err = col.parseSort(req.Sort); err != nil {
		return nil, err
	}
	place := p.After + p.Before
	switch {
	case q.filter.size() > maxConditions:
		return nil, invalid("the filter has more than %d values", maxConditions)
	case q.limit < 0 || q.limit > maxLimit:
		return nil, invalid("page.limit must be from 1 to %d", maxLimit)
	case q.from < 0 || q.from > maxRead:
		return nil, invalid("page.from must be from 0 to %d", maxRead)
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

func (col *collection) parseSort(sort []sortBy) ([]sortBy, error) {
	if len(sort) > len(col.fields) {
		return nil, invalid("the sort has more entries than %s have fields", col.name)
	}
	for i, by := range sort {
		if kind := col.fields[by.Field]; kind == 0 || kind == texts || kind == values {
			return nil, unsupported("sorting %s by %.80q", col.name, by.Field)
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
		sort = []sortBy{col.order}
	}
	return append(sort, sortBy{Field: col.keyField}, sortBy{Field: "tenantId"}), nil
}

func (q *query) placeOf(row object) []scalar {
	place := make([]scalar, len(q.sort))
	for i, by := range q.sort {
		place[i] = scalarOf(row[by.Field])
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

// results is the answer to a search.
type results struct {
	Items []object `json:"items"`
	Page  object   `json:"page"`
}

func (s *scan) page() (*results, error) {
	type placed struct {
		row   object
		place []scalar
	}
	all := make([]placed, len(s.rows))
	for i, row := range s.rows {
		all[i] = placed{row, s.placeOf(row)}
	}
	slices.SortFunc(all, func(a, b placed) int { return s.compare(a.place, b.place) })

	first := min(s.from, len(all))
	end := first + s.limit
	if c := s.cursor; c != nil {
		at, found := slices.BinarySearchFunc(all, c.Place, func(p placed, place []scalar) int { return s.compare(p.place, place) })
		if !c.whole(s.query) {
			at = slices.IndexFunc(all, func(p placed) bool { return slices.Equal(p.place[len(p.place)-2:], c.Place) })
			found = at >= 0
			if !found {
				return nil, invalid("the record at the cursor no longer matches; start the search again")
			}
		}
		if found && !s.backward {
			at++
		}
		first, end = at, at+s.limit
		if s.backward {
			first, end = max(at-s.limit, 0), at
		}
	}
	r := &results{Items: []object{}, Page: object{"totalItems": len(all), "hasMoreTotalItems": s.more}}
	all = all[first:min(end, len(all))]
	for _, p := range all {
		if err := s.show(p.row); err != nil {
			return nil, err
		}
		r.Items = append(r.Items, p.row)
	}
	if len(all) > 0 {
		r.Page["startCursor"], r.Page["endCursor"] = cursorOf(all[0].place), cursorOf(all[len(all)-1].place)
	}
	return r, nil
}
