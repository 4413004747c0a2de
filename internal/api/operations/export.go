package operations

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"

	"github.com/mortise-engine/mortise"
)

// ExportHistory streams the history of all instances.
var ExportHistory = declare(Operation{ID: "exportHistory", Route: "GET T/history-export", Role: Viewer, Returns: []string{LinesType}, Summary: "Export the history that follows a cursor, one entry a line"},
	func(ctx context.Context, c *Call, p HistoryExport, _ None) (File, error) {
		return File{}, c.Server.Stream(LinesType, func(w io.Writer) error { return writeHistory(ctx, c.Tenant, mortise.ExportRequest(p), w) })
	})

// HistoryExport converts to and from a [mortise.ExportRequest].
type HistoryExport struct {
	Cursor      string `query:"cursor" doc:"That of the last line that you have. From the start if left out."`
	SkipDeleted bool   `query:"skipDeleted" doc:"Passes over what retention has deleted so far."`
}

// writeHistory sends the lines before an error too, so that the next request begins at that error and gets its status.
func writeHistory(ctx context.Context, t *mortise.Tenant, req mortise.ExportRequest, w io.Writer) error {
	buffered := bufio.NewWriterSize(w, 32<<10)
	out := json.NewEncoder(buffered)
	out.SetEscapeHTML(false)
	for entry, err := range t.ExportHistory(ctx, req) {
		if err == nil {
			err = out.Encode(entry)
		}
		if err != nil {
			return cmp.Or(err, buffered.Flush())
		}
	}
	return buffered.Flush()
}
