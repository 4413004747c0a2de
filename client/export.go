package client

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// ExportHistory is as [mortise.Tenant.ExportHistory]. If an answer breaks off after some entries, it asks for the rest.
func (t *Tenant) ExportHistory(ctx context.Context, req mortise.ExportRequest) iter.Seq2[mortise.ExportedEntry, error] {
	return func(yield func(mortise.ExportedEntry, error) bool) {
		for req := req; ; {
			from := req.Cursor
			err := t.exportOnce(ctx, req, func(entry mortise.ExportedEntry) bool {
				req = mortise.ExportRequest{Cursor: entry.Cursor}
				return yield(entry, nil)
			})
			if err == nil {
				return
			}
			if req.Cursor == from {
				yield(mortise.ExportedEntry{}, err)
				return
			}
		}
	}
}

func (t *Tenant) exportOnce(ctx context.Context, req mortise.ExportRequest, visit func(mortise.ExportedEntry) bool) error {
	body, err := stream(ctx, t, operations.ExportHistory, operations.HistoryExport(req))
	if err != nil {
		return err
	}
	defer body.Close()
	for lines := bufio.NewReader(body); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) && len(line) == 0 {
			return nil
		}
		var entry mortise.ExportedEntry
		if err == nil {
			err = json.Unmarshal(line, &entry)
		}
		if err != nil {
			return fmt.Errorf("the export broke off: %w", err)
		}
		if !visit(entry) {
			return nil
		}
	}
}
