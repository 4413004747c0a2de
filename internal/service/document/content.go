package document

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// uploadTime is how long a document may take to arrive.
const uploadTime = 24 * time.Hour

// Write stores content under a new id, and returns d with its size and hash. Nobody can read
// the document until the caller has saved it. A caller that does not save it calls [Discard].
func Write(ctx context.Context, c store.Conn, d Document, content io.Reader, now time.Time) (*Document, error) {
	d.ID, d.LinkKey, d.Expires = rand.Text(), rand.Text(), now.Add(uploadTime).UnixMilli()
	b := c.Begin()
	documents.Insert(b, &d)
	if err := c.Commit(ctx, b); err != nil {
		return nil, err
	}
	stored, err := documents.Get(ctx, c, d.Tenant, d.ID)
	if err == nil && stored == nil {
		err = NotFound(d.ID)
	}
	if err == nil {
		err = writeChunks(ctx, c, stored, content)
	}
	if err != nil {
		Discard(ctx, c, &d)
		return nil, err
	}
	return stored, nil
}

func writeChunks(ctx context.Context, c store.Conn, d *Document, content io.Reader) error {
	hash := sha256.New()
	for number := int64(0); ; number++ {
		// Unlike io.ReadFull, this tells a source that breaks off from one that ends.
		var data bytes.Buffer
		size, err := data.ReadFrom(io.LimitReader(content, ChunkBytes))
		d.Size += size
		switch {
		case err != nil && fault.CodeOf(err) == fault.Internal:
			return fault.New(fault.InvalidRequest, "the document could not be read to its end: %w", err)
		case err != nil:
			return err
		case d.Size > MaxBytes:
			return TooLarge()
		case size == 0:
			d.Hash = hex.EncodeToString(hash.Sum(nil))
			return nil
		}
		hash.Write(data.Bytes())
		b := c.Begin()
		documents.Check(b, d) // the sweeper has not begun to delete it
		chunks.Put(b, &chunk{Meta: store.Meta{Tenant: d.Tenant}, Document: d.ID, Number: number, Data: data.Bytes()})
		if err := c.Commit(ctx, b); err != nil {
			return err
		}
	}
}

// TooLarge refuses a document that is past [MaxBytes].
func TooLarge() error {
	return fault.New(fault.LimitExceeded, "the document is larger than the limit of %d bytes", MaxBytes)
}

// Content reads a document a chunk at a time. It fails if the document is deleted meanwhile.
func (d *Document) Content(ctx context.Context, r store.Reader) io.Reader {
	return &reader{ctx: ctx, from: r, document: d}
}

type reader struct {
	ctx      context.Context
	from     store.Reader
	document *Document
	// next is the number of the chunk after rest, and fetched the size of those before it.
	next, fetched int64
	rest          []byte
}

func (r *reader) Read(p []byte) (int, error) {
	if len(r.rest) == 0 {
		if r.fetched >= r.document.Size {
			return 0, io.EOF
		}
		found, err := chunks.Get(r.ctx, r.from, r.document.Tenant, r.document.ID, r.next)
		if err != nil {
			return 0, err
		}
		if found == nil {
			return 0, fault.New(fault.NotFound, "document %q was deleted while it was read", r.document.ID)
		}
		r.rest, r.next, r.fetched = found.Data, r.next+1, r.fetched+int64(len(found.Data))
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
