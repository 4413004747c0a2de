package interpreter

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
)

// pieceBytes is the size of one part of a blob. It is part of the format.
const pieceBytes = 1 << 20

// blob refers to bytes in parts of their own. They are written once, under an id
// that is never used again, so a blob that can be read is never stale. Each blob
// has one owner, which drops it. The zero blob refers to nothing.
type blob struct {
	id   int64
	size int
}

func (b *blob) code(c *codec) {
	number(c, &b.id)
	if b.id != 0 {
		number(c, &b.size)
		c.require(b.size > 0 && b.size <= 1<<30, "size")
	}
}

func (b blob) partName(offset int) string {
	return "b" + strconv.FormatInt(b.id, 10) + "." + strconv.Itoa(offset/pieceBytes)
}

func (in *Instance) writeBlob(data []byte) blob {
	in.lastBlob++
	b := blob{in.lastBlob, len(data)}
	for at := 0; at < b.size; at += pieceBytes {
		in.writePart(b.partName(at), data[at:min(at+pieceBytes, b.size)])
	}
	return b
}

func (in *Instance) readBlob(b blob) []byte {
	var data []byte
	for at := 0; at < b.size && in.err == nil; at += pieceBytes {
		data = append(data, in.readPart(b.partName(at))...)
	}
	if len(data) != b.size {
		in.corrupt("blob %d has %d bytes, not %d", b.id, len(data), b.size)
	}
	return data
}

func (in *Instance) dropBlob(b *blob) {
	for at := 0; at < b.size; at += pieceBytes {
		in.writePart(b.partName(at), nil)
	}
	*b = blob{}
}

func (in *Instance) writePart(name string, data []byte) {
	if in.parts == nil {
		in.parts = map[string][]byte{}
	}
	in.parts[name] = data
}

// readPart returns a part that must exist, or fails the instance and returns nil.
func (in *Instance) readPart(name string) []byte {
	if in.err != nil {
		return nil
	}
	if in.env.Part == nil {
		in.fail(fmt.Errorf("part %s is needed, and Env.Part is nil", name))
		return nil
	}
	data, err := in.env.Part(name)
	if err == nil && len(data) == 0 {
		err = fmt.Errorf("part %s is missing: %w", name, ErrStale)
	}
	if err == nil {
		err = in.takeMemory(3 * len(data)) // it is joined to others or decoded, and often copied again
	}
	if err != nil {
		in.fail(err)
		return nil
	}
	return data
}

// spans is a set of page numbers, as sorted runs.
type spans []span

type span struct{ from, to int64 }

// find returns the index of the first span that ends at n or later, and whether it holds n.
func (s spans) find(n int64) (int, bool) {
	i := sort.Search(len(s), func(i int) bool { return s[i].to >= n })
	return i, i < len(s) && s[i].from <= n
}

func (s *spans) add(n int64) {
	i, ok := s.find(n)
	if ok {
		return
	}
	merged, from, to := span{n, n}, i, i
	if i > 0 && (*s)[i-1].to == n-1 {
		merged.from, from = (*s)[i-1].from, i-1
	}
	if i < len(*s) && (*s)[i].from == n+1 {
		merged.to, to = (*s)[i].to, i+1
	}
	*s = slices.Replace(*s, from, to, merged)
}

// remove reports whether n was in the set.
func (s *spans) remove(n int64) bool {
	i, ok := s.find(n)
	if ok {
		rest := []span{{(*s)[i].from, n - 1}, {n + 1, (*s)[i].to}}
		*s = slices.Replace(*s, i, i+1, slices.DeleteFunc(rest, func(r span) bool { return r.from > r.to })...)
	}
	return ok
}
