package server

import (
	"errors"
	"net/http"
)

// errAnswerDropped fails the writes of an answer that the server has no room for.
var errAnswerDropped = errors.New("the client has too many answers that it has yet to read")

// recorder notes the status of an answer, and counts what its client has yet to take. It
// keeps the status back until the first write, so that a large answer to a read can
// still become a refusal.
type recorder struct {
	http.ResponseWriter
	front   *front
	request *http.Request
	ticket  *ticket // nil for a request that was refused
	status  int
	// begun says that the status has been passed on, and dropped that no more will be.
	begun, dropped bool
}

func (w *recorder) WriteHeader(status int) {
	switch {
	case status < http.StatusOK: // such as 101, after which the handler takes the connection
		w.status = status
		w.ResponseWriter.WriteHeader(status)
	case w.status < http.StatusOK && !w.begun:
		w.status = status
		// Only 200 comes with large answers to reads.
		if status != http.StatusOK {
			w.begin()
		}
	}
}

func (w *recorder) begin() {
	if !w.begun && w.status >= http.StatusOK {
		w.ResponseWriter.WriteHeader(w.status)
	}
	w.begun = true
}

func (w *recorder) Write(data []byte) (int, error) {
	if w.dropped {
		return 0, errAnswerDropped
	}
	if w.ticket != nil && len(data) > uncountedAnswer {
		repeatable := !w.begun && w.request.Method == http.MethodGet
		if err := w.ticket.countAnswer(len(data), repeatable); err != nil {
			w.drop(err, repeatable)
			return 0, errAnswerDropped
		}
		defer w.ticket.answered(len(data))
	}
	w.begin()
	return w.ResponseWriter.Write(data)
}

// drop refuses a read. Any other request has had its effect, which a refusal would deny,
// and so it loses its answer as if the network had failed.
func (w *recorder) drop(err error, repeatable bool) {
	if repeatable {
		w.ticket, w.status = nil, 0
		for _, name := range []string{"ETag", "Content-Encoding", "Content-Disposition", "Last-Modified"} {
			w.Header().Del(name)
		}
		w.Header().Set("Cache-Control", "no-store")
		w.front.fail(w, w.request, err)
	}
	w.dropped = true
}

// end follows the handler's return.
func (w *recorder) end() {
	if w.dropped && w.ticket != nil {
		panic(http.ErrAbortHandler)
	}
	w.begin()
}

func (w *recorder) FlushError() error {
	if w.dropped {
		return errAnswerDropped
	}
	w.begin()
	return http.NewResponseController(w.ResponseWriter).Flush()
}

func (w *recorder) Flush()                      { _ = w.FlushError() } // the next write fails too
func (w *recorder) Unwrap() http.ResponseWriter { return w.ResponseWriter }
