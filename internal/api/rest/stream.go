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
	return Stream(x.w, &x.answered, mediaType, produce)
}

// Stream is the same for any response. It sets answered at the first write.
func Stream(to http.ResponseWriter, answered *bool, mediaType string, produce func(io.Writer) error) error {
	w := &streamWriter{to: to, answered: answered, control: http.NewResponseController(to), mediaType: mediaType}
	err := produce(w)
	if err == nil {
		w.begin()
	} else if *answered {
		_ = w.control.SetWriteDeadline(time.Unix(1, 0)) // not every ResponseWriter has a connection
	}
	return err
}

type streamWriter struct {
	to        http.ResponseWriter
	answered  *bool
	control   *http.ResponseController
	mediaType string
}

func (w *streamWriter) begin() {
	_ = w.control.SetWriteDeadline(time.Now().Add(stalledAfter)) // as above
	if !*w.answered {
		*w.answered = true
		h := w.to.Header()
		h.Set("Content-Type", w.mediaType)
		h.Set("X-Accel-Buffering", "no")
		w.to.WriteHeader(http.StatusOK)
	}
}

func (w *streamWriter) Write(p []byte) (int, error) {
	w.begin()
	n, err := w.to.Write(p)
	_ = w.control.Flush() // a broken connection fails the next write
	return n, err
}
