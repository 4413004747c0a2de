package interpreter

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
)

const (
	// pageSpan is how many consecutive ids share a page. It is part of the format.
	pageSpan = 64
	// The head holds up to maxResident nodes of a table. Beyond that, all move to
	// pages but the oldest keptResident, among which are the scopes that every step needs.
	maxResident  = 48
	keptResident = 8
	// cachedPages is how many pages of a table stay in memory from Save to Save.
	cachedPages = 512
	// prefetchedPages is how many pages one read of the store may bring.
	prefetchedPages = 64
)

// node is what a table holds: a *token, *wait, *value or *undo.
type node interface{ code(c *codec) }

type entry struct {
	id   ID
	node node
}

// table holds nodes by id, in the head while they are few and otherwise in
// pages that load on demand. A node keeps its address until the next Save.
//
// Nobody marks a node as changed. Save encodes each page that was touched, and
// writes it if the bytes differ, so no change can be forgotten.
type table struct {
	prefix   string
	last     ID
	resident []entry
	stored   spans
	pages    map[int64]*page
	// unsaved are the pages that were made since the last Save.
	unsaved []int64
}

type page struct {
	entries []entry
	// saved is the stored form without its header.
	saved   []byte
	touched bool
	// formerModel means that the stored form names elements as before a migration. Then saved
	// is its translation.
	formerModel bool
}

func search(entries []entry, id ID) (int, bool) {
	return slices.BinarySearchFunc(entries, id, func(e entry, id ID) int { return cmp.Compare(e.id, id) })
}

func insert(entries []entry, e entry) []entry {
	i, _ := search(entries, e.id)
	return slices.Insert(entries, i, e)
}

// reserve hands out n ids, and returns the first.
func (tb *table) reserve(n int) ID {
	tb.last += ID(n)
	return tb.last - ID(n) + 1
}

func (tb *table) get(in *Instance, id ID) node {
	if i, ok := search(tb.resident, id); ok {
		return tb.resident[i].node
	}
	if p := tb.page(in, int64(id/pageSpan)); p != nil {
		if i, ok := search(p.entries, id); ok {
			return p.entries[i].node
		}
	}
	return nil
}

func (tb *table) put(in *Instance, id ID, n node) {
	tb.resident = insert(tb.resident, entry{id, n})
	if len(tb.resident) <= maxResident {
		return
	}
	for _, e := range tb.resident[keptResident:] {
		p := tb.page(in, int64(e.id/pageSpan))
		if p == nil {
			p = tb.newPage(int64(e.id / pageSpan))
			tb.unsaved = append(tb.unsaved, int64(e.id/pageSpan))
		}
		p.entries = insert(p.entries, e)
	}
	tb.resident = slices.Delete(tb.resident, keptResident, len(tb.resident))
}

func (tb *table) remove(in *Instance, id ID) {
	if i, ok := search(tb.resident, id); ok {
		tb.resident = slices.Delete(tb.resident, i, i+1)
	} else if p := tb.page(in, int64(id/pageSpan)); p != nil {
		if i, ok := search(p.entries, id); ok {
			p.entries = slices.Delete(p.entries, i, i+1)
		}
	}
}

// after returns up to n entries with an id above the given one, in order of id. It loads
// only the pages that hold them.
func (tb *table) after(in *Instance, id ID, n int) (entries []entry) {
	above := func(all []entry) []entry {
		i, _ := search(all, id+1)
		return all[i:]
	}
	for next := int64((id + 1) / pageSpan); len(entries) < n && in.err == nil; {
		numbers := tb.pagesFrom(next, min((n-len(entries))/pageSpan+1, prefetchedPages))
		if len(numbers) == 0 {
			break
		}
		tb.prefetch(in, numbers)
		for _, number := range numbers {
			if p := tb.page(in, number); p != nil {
				entries = append(entries, above(p.entries)...)
			}
			next = number + 1
		}
	}
	entries = append(entries, above(tb.resident)...)
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.id, b.id) })
	return entries[:min(n, len(entries))]
}

// each yields the entries with an id above the given one, and loads them n at a time.
func (tb *table) each(in *Instance, id ID, n int) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for in.err == nil {
			entries := tb.after(in, id, n)
			for _, e := range entries {
				id = e.id
				if !yield(e) {
					return
				}
			}
			if len(entries) < n {
				return
			}
		}
	}
}

// pagesFrom returns the numbers of up to n pages, stored or new, from a number on.
func (tb *table) pagesFrom(from int64, n int) (numbers []int64) {
	for i, _ := tb.stored.find(from); i < len(tb.stored) && len(numbers) < n; i++ {
		for number := max(from, tb.stored[i].from); number <= tb.stored[i].to && len(numbers) < n; number++ {
			numbers = append(numbers, number)
		}
	}
	for _, number := range tb.unsaved {
		if number >= from {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers[:min(n, len(numbers))]
}

func (tb *table) prefetch(in *Instance, numbers []int64) {
	var names []string
	for _, n := range numbers {
		if tb.pages[n] == nil {
			names = append(names, tb.partName(n))
		}
	}
	if len(names) > 1 && in.env.Storage != nil {
		in.env.Storage.Prefetch(names)
	}
}

func (tb *table) partName(n int64) string { return tb.prefix + strconv.FormatInt(n, 10) }

func (tb *table) newPage(n int64) *page {
	if tb.pages == nil {
		tb.pages = map[int64]*page{}
	}
	p := &page{touched: true}
	tb.pages[n] = p
	return p
}

// page returns page n, or nil if there is none.
func (tb *table) page(in *Instance, n int64) *page {
	if p := tb.pages[n]; p != nil {
		p.touched = true
		return p
	}
	if _, ok := tb.stored.find(n); !ok {
		return nil
	}
	data := in.readPart(tb.partName(n))
	if data == nil {
		return nil
	}
	c := in.reader(bytes.Clone(data))
	var saves int64
	number(c, &saves)
	if saves > in.saves {
		in.fail(ErrStale)
		return nil
	}
	p := tb.newPage(n)
	p.saved, c.formerModel = c.buf, in.transition != nil && saves <= in.transition.saves
	codeEntries(c, &p.entries)
	c.end()
	if c.formerModel && in.err == nil {
		p.formerModel = in.translate(p.entries, in.process.Root)
		p.saved = in.encode(p)
	}
	return p
}

// encode returns a page's stored form without its header.
func (in *Instance) encode(p *page) []byte {
	c := in.writer()
	header := len(c.buf)
	codeEntries(c, &p.entries)
	return c.buf[header:]
}

// save writes the pages that changed, and trims the cache. A page that it has
// just written stays, because it cannot be read back before the commit.
func (tb *table) save(in *Instance) {
	var touched []int64
	for n, p := range tb.pages {
		if p.touched {
			touched = append(touched, n)
		}
	}
	slices.Sort(touched)
	tb.unsaved = nil
	for _, n := range touched {
		tb.savePage(in, n)
	}
	if len(tb.pages) > cachedPages {
		maps.DeleteFunc(tb.pages, func(n int64, _ *page) bool { return in.parts[tb.partName(n)] == nil })
	}
}

func (tb *table) savePage(in *Instance, n int64) {
	p := tb.pages[n]
	p.touched = false
	if len(p.entries) == 0 {
		delete(tb.pages, n)
		if tb.stored.remove(n) {
			in.writePart(tb.partName(n), nil)
		}
		return
	}
	c := in.writer()
	c.buf = slices.Grow(c.buf, len(p.saved))
	number(c, &in.saves)
	header := len(c.buf)
	codeEntries(c, &p.entries)
	if !bytes.Equal(c.buf[header:], p.saved) {
		p.saved, p.formerModel = c.buf[header:], false
		tb.stored.add(n)
		in.writePart(tb.partName(n), c.buf)
	}
}

// code codes the table's share of the head.
func (tb *table) code(c *codec) {
	number(c, &tb.last)
	list(c, (*[]span)(&tb.stored), func(c *codec, s *span) {
		number(c, &s.from)
		number(c, &s.to)
	})
	codeEntries(c, &tb.resident)
}

// The tags of nodes. The numbers are stored.
const (
	tagToken = iota + 1
	tagWait
	tagValue
	tagUndo
)

func codeEntries(c *codec, entries *[]entry) {
	var previous ID
	list(c, entries, func(c *codec, e *entry) {
		gap, tag := e.id-previous, tagOf(e.node)
		number(c, &gap)
		number(c, &tag)
		previous += gap
		if c.reading {
			*e = entry{previous, newNode(tag, previous)}
			c.require(gap > 0 && tagOf(e.node) == tag, "node")
		}
		e.node.code(c)
	})
}

func tagOf(n node) int {
	switch n.(type) {
	case *token:
		return tagToken
	case *wait:
		return tagWait
	case *undo:
		return tagUndo
	default:
		return tagValue
	}
}

func newNode(tag int, id ID) node {
	switch tag {
	case tagToken:
		return &token{id: id}
	case tagWait:
		return &wait{id: id}
	case tagUndo:
		return &undo{id: id}
	default:
		return &value{}
	}
}
