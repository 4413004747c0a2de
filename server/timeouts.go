package server

import (
	"cmp"
	"net/http"
	"time"
)

// SetTimeouts has s drop a client that takes longer than patience to send its
// request, or to take the next piece of an answer. Unlike s.WriteTimeout, that
// does not end a long poll or a stream of events. Set s.Handler first.
func SetTimeouts(s *http.Server, patience time.Duration) {
	// ReadTimeout no longer applies once the body has been read.
	s.ReadTimeout, s.ReadHeaderTimeout, s.IdleTimeout = patience, min(patience, 10*time.Second), 2*time.Minute
	s.HTTP2 = cmp.Or(s.HTTP2, new(http.HTTP2Config))
	s.HTTP2.WriteByteTimeout = patience
	next := s.Handler
	s.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		timed := &timedWriter{w, http.NewResponseController(w), patience}
		next.ServeHTTP(timed, r)
		timed.arm() // for what the server has yet to flush
	})
}

// timedWriter has a deadline only while it writes: over HTTP/2, one that passes
// during a silence would end the stream.
type timedWriter struct {
	http.ResponseWriter
	control  *http.ResponseController
	patience time.Duration
}

// Setting a deadline fails only on a connection that is closed, as the write then does.
func (w *timedWriter) arm()    { _ = w.control.SetWriteDeadline(time.Now().Add(w.patience)) }
func (w *timedWriter) disarm() { _ = w.control.SetWriteDeadline(time.Time{}) }

func (w *timedWriter) Write(data []byte) (written int, err error) {
	const piece = 256 << 10
	defer w.disarm()
	for {
		w.arm()
		n, err := w.ResponseWriter.Write(data[written:min(written+piece, len(data))])
		written += n
		if err != nil || written == len(data) {
			return written, err
		}
	}
}

func (w *timedWriter) FlushError() error {
	w.arm()
	defer w.disarm()
	return w.control.Flush()
}

func (w *timedWriter) Flush()                      { _ = w.FlushError() } // the next write fails too
func (w *timedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
