package rest

import (
	"io"
	"net/http"
	"time"
)

// stalledAfter is how long one write of a stream may wait for its reader.
const stalledAfter = time.Minute

// Stream answers with what produce writes. An error before the first write is an
// ordinary problem. A later one breaks the connection, so that the reader cannot
// take a part for the whole.
func (x *exchange) Stream(mediaType string, produce func(io.Writer) error) error {
	w := &streamWriter{x: x, control: http.NewResponseController(x.w), mediaType: mediaType}
	err := produce(w)
	if err == nil {
		w.begin()
	} else if x.answered {
		_ = w.control.SetWriteDeadline(time.Unix(1, 0)) // not every ResponseWriter has a connection
	}
	return err
}

type streamWriter struct {
	x         *exchange
	control   *http.ResponseController
	mediaType string
}

func (w *streamWriter) begin() {
	_ = w.control.SetWriteDeadline(time.Now().Add(stalledAfter)) // as above
	if !w.x.answered {
		w.x.answered = true
		h := w.x.w.Header()
		h.Set("Content-Type", w.mediaType)
		h.Set("X-Accel-Buffering", "no")
		w.x.w.WriteHeader(http.StatusOK)
	}
}

func (w *streamWriter) Write(p []byte) (int, error) {
	w.begin()
	n, err := w.x.w.Write(p)
	_ = w.control.Flush() // a broken connection fails the next write
	return n, err
}
