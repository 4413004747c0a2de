package rest

import (
	"cmp"
	"io"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise/internal/service/document"
)

// Streamer is a body that counts as memory while it is read. Stream returns the same bytes, which
// count as only so many, for a reader that holds no more than that at a time.
type Streamer interface {
	Stream(held int) (io.Reader, error)
}

// StreamBody returns a body that is read as it comes. The reader enforces the limit on one of unknown length.
func StreamBody(w http.ResponseWriter, r *http.Request, limit int64) (io.Reader, error) {
	if err := checkEncoding(r); err != nil {
		return nil, err
	}
	if r.ContentLength > limit {
		return nil, document.TooLarge()
	}
	body := io.Reader(cmp.Or(r.Body, io.ReadCloser(http.NoBody)))
	if counted, ok := body.(Streamer); ok {
		var err error
		if body, err = counted.Stream(2 * document.ChunkBytes); err != nil {
			return nil, err
		}
	}
	if server, ok := r.Context().Value(http.ServerContextKey).(*http.Server); ok && server.ReadTimeout > 0 && r.ContentLength != 0 {
		return &patientReader{body: body, control: http.NewResponseController(w), patience: server.ReadTimeout}, nil
	}
	return body, nil
}

// patientReader gives each chunk of a body the time that a whole request otherwise has.
type patientReader struct {
	body     io.Reader
	control  *http.ResponseController
	patience time.Duration
	read     int
}

func (r *patientReader) Read(p []byte) (int, error) {
	n, err := r.body.Read(p)
	r.read += n
	if r.read >= document.ChunkBytes && err == nil {
		r.read = 0
		_ = r.control.SetReadDeadline(time.Now().Add(r.patience)) // not every ResponseWriter has a connection
	}
	return n, err
}
