package rest

import (
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// stalledAfter is how long one write of a stream may wait for its reader.
const stalledAfter = time.Minute

// stream is an answer that is written as it is made.
type stream struct{ Body func(huma.Context) }

// streamOf answers with what produce writes. An error before the first write is an
// ordinary problem. A later one breaks the connection, so that the reader cannot
// take a part for the whole.
func streamOf(mediaType string, produce func(io.Writer) error) *stream {
	return &stream{func(ctx huma.Context) {
		_, raw := humago.Unwrap(ctx)
		w := &streamWriter{ctx: ctx, control: http.NewResponseController(raw), mediaType: mediaType}
		x := ctx.Context().(*exchange)
		x.err = produce(w)
		if x.err == nil {
			w.begin()
		} else if w.begun {
			_ = w.control.SetWriteDeadline(time.Unix(1, 0)) // not every ResponseWriter has a connection
		}
	}}
}

type streamWriter struct {
	ctx       huma.Context
	control   *http.ResponseController
	mediaType string
	begun     bool
}

func (w *streamWriter) begin() {
	_ = w.control.SetWriteDeadline(time.Now().Add(stalledAfter)) // as above
	if !w.begun {
		w.begun = true
		w.ctx.SetHeader("Content-Type", w.mediaType)
		w.ctx.SetHeader("Cache-Control", "no-store")
		w.ctx.SetHeader("X-Accel-Buffering", "no")
		w.ctx.SetStatus(http.StatusOK)
	}
}

func (w *streamWriter) Write(p []byte) (int, error) {
	w.begin()
	n, err := w.ctx.BodyWriter().Write(p)
	_ = w.control.Flush() // a broken connection fails the next write
	return n, err
}
