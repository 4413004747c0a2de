package secret

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
)

// streamBytes is how much of a stream is searched at a time.
const streamBytes = 32 << 10

// Reader is [Redactor.Text] for a stream. It calls found with the label of each secret
// that it replaces. An error from that ends the stream before the secret.
func (r *Redactor) Reader(from io.Reader, found func(label string) error) io.Reader {
	if len(r.labels) == 0 {
		return from
	}
	s := &redactingReader{from: from, labels: r.labels, found: found}
	for _, form := range slices.SortedFunc(maps.Keys(r.labels), func(a, b string) int { return cmp.Compare(len(b), len(a)) }) {
		s.forms = append(s.forms, []byte(form))
	}
	s.in = make([]byte, 0, streamBytes+2*len(s.forms[0]))
	return s
}

type redactingReader struct {
	from   io.Reader
	labels map[string]string
	// forms has the longest first.
	forms [][]byte
	found func(string) error
	in    []byte
	out   bytes.Buffer
	err   error
}

func (s *redactingReader) Read(p []byte) (int, error) {
	for s.out.Len() == 0 {
		if s.err != nil {
			return 0, s.err
		}
		for len(s.in) < cap(s.in) && s.err == nil {
			var n int
			n, s.err = s.from.Read(s.in[len(s.in):cap(s.in)])
			s.in = s.in[:len(s.in)+n]
		}
		if errors.Is(s.err, io.EOF) {
			s.pass(len(s.in))
		} else if s.err == nil {
			s.pass(len(s.in) - len(s.forms[0])) // the rest may be the start of a secret
		}
	}
	return s.out.Read(p)
}

// pass moves the input before end to the output, with each secret that starts there replaced.
func (s *redactingReader) pass(end int) {
	done, next := 0, slices.Repeat([]int{-1}, len(s.forms))
	for done < end {
		for i, form := range s.forms {
			if next[i] >= done {
				continue
			}
			next[i] = len(s.in)
			if at := bytes.Index(s.in[done:], form); at >= 0 {
				next[i] = done + at
			}
		}
		at := min(slices.Min(next), end)
		s.out.Write(s.in[done:at])
		done = at
		if at == end {
			break
		}
		form := s.forms[slices.Index(next, at)]
		label := s.labels[string(form)]
		if err := s.found(label); err != nil {
			s.err = err
			return
		}
		s.out.WriteString(label)
		done += len(form)
	}
	s.in = s.in[:copy(s.in, s.in[done:])]
}
