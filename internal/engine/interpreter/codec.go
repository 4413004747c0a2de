package interpreter

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// formatVersion begins the head, each page and each table of variables. To add
// a field, raise it and code the field only if c.version is high enough.
const formatVersion = 2

// sharedTexts is how many texts of one record later ones may refer back to.
const sharedTexts = 48

// codec reads or writes the stored form. Each type lists its fields once, in a
// method that serves both directions, so that the two cannot drift apart.
// Reading never goes past the buffer: it fails the instance and gives zeros.
type codec struct {
	in      *Instance
	reading bool
	version int
	buf     []byte
	texts   []string
	// formerModel means that the ids which are read are those before a migration.
	formerModel bool
}

func (in *Instance) writer() *codec {
	c := &codec{in: in, version: formatVersion, buf: make([]byte, 0, 256), texts: make([]string, 0, 8)}
	number(c, &c.version)
	return c
}

// reader keeps data, and what it reads may point into it.
func (in *Instance) reader(data []byte) *codec {
	c := &codec{in: in, reading: true, buf: data}
	number(c, &c.version)
	if c.version < 1 || c.version > formatVersion {
		in.corrupt("it begins with %d, which is no format from 1 to %d: it is damaged, or a newer release wrote it", c.version, formatVersion)
		c.buf = nil
	}
	return c
}

// require fails the reading unless ok.
func (c *codec) require(ok bool, what string) {
	if c.reading && !ok {
		c.in.corrupt("bad %s", what)
		c.buf = nil
	}
}

func (c *codec) end() { c.require(len(c.buf) == 0, "length") }

func number[T ~int | ~int64 | ~uint8](c *codec, v *T) {
	if !c.reading {
		c.buf = binary.AppendVarint(c.buf, int64(*v))
		return
	}
	n, size := binary.Varint(c.buf)
	c.buf, *v = c.buf[max(size, 0):], T(n)
	c.require(size > 0 && int64(*v) == n, "number")
}

// length codes a count of things that take at least a byte each.
func (c *codec) length(n int) int {
	number(c, &n)
	if c.reading && (n < 0 || n > len(c.buf)) {
		c.require(false, "count")
		return 0
	}
	return n
}

func list[T any](c *codec, items *[]T, code func(*codec, *T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		code(c, &(*items)[i])
	}
}

func optional[T any](c *codec, p **T, code func(*T, *codec)) {
	present := *p != nil
	c.flags(&present)
	if !present {
		return
	}
	if c.reading {
		*p = new(T)
	}
	code(*p, c)
}

func (c *codec) flags(flags ...*bool) {
	var bits int
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	number(c, &bits)
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

func (c *codec) bytes(b *[]byte) {
	if n := c.length(len(*b)); c.reading {
		*b, c.buf = c.buf[:n:n], c.buf[n:]
	} else {
		c.buf = append(c.buf, *b...)
	}
}

// text codes a length and the bytes, or a negative index of an earlier text.
func (c *codec) text(s *string) {
	n := len(*s)
	if i := slices.Index(c.texts, *s); !c.reading && i >= 0 {
		n = -1 - i
	}
	number(c, &n)
	switch {
	case c.reading && (n < -len(c.texts) || n > len(c.buf)):
		c.require(false, "text")
		return
	case n < 0:
		*s = c.texts[-1-n]
	case c.reading:
		*s, c.buf = string(c.buf[:n]), c.buf[n:]
	default:
		c.buf = append(c.buf, *s...)
	}
	if n > 0 && len(c.texts) < sharedTexts {
		c.texts = append(c.texts, *s)
	}
}

func (c *codec) time(t *time.Time) {
	set := !t.IsZero()
	c.flags(&set)
	if !set {
		return
	}
	seconds, nanos := t.Unix(), t.Nanosecond()
	number(c, &seconds)
	number(c, &nanos)
	*t = time.Unix(seconds, int64(nanos)).UTC()
}

// element codes an element's id, which outlives any change to the reader of
// models. The process itself is the empty id.
func (c *codec) element(e **bpmn.Element) {
	var id string
	if !c.reading && *e != c.in.process.Root {
		id = storedID(*e)
	}
	c.text(&id)
	switch {
	case !c.reading:
	case c.formerModel && id != "":
		*e = &bpmn.Element{ID: id} // until its page is translated
	default:
		*e = c.in.elementByID(id)
	}
}

// elementByID is the inverse of storedID.
func (in *Instance) elementByID(id string) *bpmn.Element {
	if id == "" {
		return in.process.Root
	}
	if e := in.process.Element(id); e != nil {
		return e
	}
	if e := cmp.Or(droppedEvent(id), in.awaitedElement(id)); e != nil {
		return e
	}
	in.corrupt("process %q has no element %q", in.process.Root.ID, id)
	return in.process.Root
}
