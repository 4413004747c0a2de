package rest

import (
	"errors"
	"io"
	"net/http"

	"github.com/mortise-engine/mortise/internal/fault"
)

// maxDiscarded bounds how much of a refused body is read and dropped.
const maxDiscarded = 64 << 20

// ReadBody reads a body of at most limit bytes. One that declares more is refused unread.
func ReadBody(r *http.Request, limit int64) ([]byte, error) {
	if r.Body == nil || r.Body == http.NoBody {
		return nil, nil
	}
	if err := checkEncoding(r); err != nil {
		return nil, err
	}
	if r.ContentLength <= limit {
		body, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
		switch {
		case errors.Is(err, fault.BacklogFull): // the server has no room for it
			return nil, err
		case err != nil:
			return nil, fault.New(fault.InvalidRequest, "the body could not be read to its end: %w", err)
		case int64(len(body)) <= limit:
			return body, nil
		}
	}
	return nil, fault.New(fault.LimitExceeded, "the body is larger than the limit of %d bytes", limit)
}

func checkEncoding(r *http.Request) error {
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return fault.New(fault.InvalidRequest, "the Content-Encoding %.40q is not supported; send the body as it is", encoding)
	}
	return nil
}

// Discarder is a body that can drop its rest without counting it.
type Discarder interface{ Discard(limit int64) }

// DiscardBody sends a refusal that has been written, and then reads and drops what is left
// of the request. Many clients send all of it before they read, and would otherwise see a
// reset. One that stalls has its answer at once.
func DiscardBody(w http.ResponseWriter, r *http.Request) {
	if r.Body == nil || r.ContentLength == 0 || r.ContentLength > maxDiscarded || r.Header.Get("Expect") != "" {
		return
	}
	control := http.NewResponseController(w)
	// Without this, net/http reads on before it sends the answer. Neither call can fail in a way
	// that changes what follows.
	_ = control.EnableFullDuplex()
	_ = control.Flush()
	if body, ok := r.Body.(Discarder); ok {
		body.Discard(maxDiscarded)
		return
	}
	_, _ = io.CopyN(io.Discard, r.Body, maxDiscarded) // the answer is the same either way
}
