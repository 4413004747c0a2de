package documents_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/document"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

const day = 24 * time.Hour

func noise(size int64) io.Reader { return io.LimitReader(rand.NewChaCha8([32]byte{1}), size) }

func rows(n *Node) [2]int64 {
	return [2]int64{n.Rows(document.Kinds(), "documents"), n.Rows(document.Kinds(), "document_chunks")}
}

func sweepAfter(n *Node, d time.Duration) {
	n.Advance(d)
	OK(n.T, n.Engine.Core.Sweep(n.T.Context()))
}

// onRead runs a function when a reader gets that far.
type onRead func()

func (f onRead) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}

func TestADocumentIsStoredInChunksAsItArrives(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		sizes := []int64{0, 1, document.ChunkBytes, 2*document.ChunkBytes + 1}
		if os.Getenv("MORTISE_TEST_LONG") != "" {
			sizes = append(sizes, mortise.MaxDocumentBytes)
			Refused(t, Err(n.UploadDocument(t.Context(), mortise.DocumentUpload{}, noise(mortise.MaxDocumentBytes+1))), mortise.ErrLimitExceeded)
		}
		for _, size := range sizes {
			beforeTheEnd := onRead(func() { Equal(t, rows(n)[1], size/document.ChunkBytes) })
			stored := Must(n.UploadDocument(t.Context(), mortise.DocumentUpload{Name: "a.bin"}, io.MultiReader(noise(size), beforeTheEnd)))(t)
			want := Must(io.ReadAll(noise(size)))(t)
			sum := sha256.Sum256(want)
			Equal(t, stored.Hash, hex.EncodeToString(sum[:]))
			Equal(t, stored.Metadata, mortise.DocumentMetadata{Name: "a.bin", ContentType: "application/octet-stream", Size: size})
			Equal(t, bytes.Equal(Must(io.ReadAll(Must(n.OpenDocument(t.Context(), stored.ID))(t)))(t), want), true)
			Refused(t, Err(n.As("other").OpenDocument(t.Context(), stored.ID)), mortise.ErrNotFound)

			reading := Must(n.OpenDocument(t.Context(), stored.ID))(t)
			OK(t, n.DeleteDocument(t.Context(), stored.ID))
			Equal(t, rows(n), [2]int64{})
			if size > 0 {
				Refused(t, Err(io.ReadAll(reading)), mortise.ErrNotFound)
			}
		}
	})
}

func TestAnUploadThatDoesNotEndLeavesNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		broken := io.MultiReader(noise(document.ChunkBytes+5), iotest.ErrReader(io.ErrUnexpectedEOF))
		Refused(t, Err(n.UploadDocument(t.Context(), mortise.DocumentUpload{}, broken)), mortise.ErrInvalidRequest)
		Equal(t, rows(n), [2]int64{})

		dying := n.Node(engine.Manual)
		if _, err := dying.UploadDocument(t.Context(), mortise.DocumentUpload{}, io.MultiReader(noise(document.ChunkBytes), onRead(dying.Kill), noise(1))); err == nil {
			t.Fatal("a dead node finished an upload")
		}
		Equal(t, rows(n), [2]int64{1, 1})
		sweepAfter(n, 2*day)
		Equal(t, rows(n), [2]int64{})
	})
}

func TestARepeatedUploadStoresOneDocument(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		upload := func(text string) (*mortise.DocumentReference, error) {
			return n.UploadDocument(mortise.WithIdempotencyKey(t.Context(), "k"), mortise.DocumentUpload{TTL: time.Hour}, strings.NewReader(text))
		}
		Equal(t, Must(upload("a"))(t), Must(upload("a"))(t))
		Refused(t, Err(upload("b")), mortise.ErrInvalidRequest)
		Equal(t, rows(n), [2]int64{1, 1})
		sweepAfter(n, day)
		Equal(t, rows(n), [2]int64{})
	})
}

func TestAFormsFilesFollowTheTaskAndGoWithTheInstance(t *testing.T) {
	const form = `{"id": "f", "components": [{"type": "filepicker", "key": "files", "multiple": true}, {"type": "textfield", "key": "note"}]}`
	withForm := bp.XML(`<zeebe:formDefinition formId="f"/>`)
	task := func(id, users string) bp.Part {
		return bp.User(id, withForm, bp.XML(`<zeebe:assignmentDefinition candidateUsers=%q/>`, users))
	}
	Each(t, func(t *testing.T, n *Node) {
		clerk := func(name string) context.Context {
			return mortise.WithPerson(t.Context(), mortise.Person{Name: name, Role: mortise.RoleClerk})
		}
		ann, bo := clerk("ann"), clerk("bo")
		upload := func(ctx context.Context, u mortise.DocumentUpload) *mortise.DocumentReference {
			return Must(n.UploadDocument(ctx, u, strings.NewReader("content")))(t)
		}
		open := func() mortise.Key {
			return Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0].Key
		}
		Must(n.Deploy(t.Context(), mortise.Document{Data: []byte(form)}))(t)
		n.Models(bp.Process("p", bp.Start("s", withForm, bp.Properties("candidateStarterUsers", "ann")), task("first", "ann,bo"), task("second", "bo"), bp.Flow("s", "first", "second")))

		atStart := upload(ann, mortise.DocumentUpload{Process: "p"})
		instance := Must(n.Start(ann, "p", map[string]any{"files": []any{atStart}}))(t).Key
		first := open()
		secret := upload(t.Context(), mortise.DocumentUpload{Instance: instance})
		mine, unused := upload(ann, mortise.DocumentUpload{Task: first}), upload(bo, mortise.DocumentUpload{Task: first})
		Refused(t, Err(n.UploadDocument(ann, mortise.DocumentUpload{}, noise(1))), mortise.ErrForbidden)
		Refused(t, Err(n.UploadDocument(clerk("eve"), mortise.DocumentUpload{Task: first}, noise(1))), mortise.ErrNotFound)
		Must(n.OpenDocument(ann, mine.ID))(t)
		Refused(t, Err(n.OpenTaskDocument(bo, first, mine.ID)), mortise.ErrNotFound)

		submit := func(file *mortise.DocumentReference) error {
			return Err(n.SubmitTask(ann, first, []mortise.Change{
				{Path: []string{"files"}, From: []any{atStart}, To: []any{atStart, file}},
				{Path: []string{"note"}, To: `"documentId":"` + secret.ID + `"`},
			}))
		}
		renamed := *mine
		renamed.Metadata.Name = "other"
		for _, forged := range []*mortise.DocumentReference{secret, unused, &renamed, {ID: "none"}} {
			Refused(t, submit(forged), mortise.ErrFormInvalid)
		}
		OK(t, submit(mine))

		sweepAfter(n, 32*day)
		Refused(t, Err(n.OpenDocument(t.Context(), unused.ID)), mortise.ErrNotFound)
		second := open()
		Must(n.OpenTaskDocument(bo, second, atStart.ID))(t)
		Must(n.OpenTaskDocument(bo, second, mine.ID))(t)
		Refused(t, Err(n.OpenTaskDocument(bo, second, secret.ID)), mortise.ErrNotFound)
		Refused(t, Err(n.OpenTaskDocument(ann, second, mine.ID)), mortise.ErrNotFound)
		Refused(t, Err(n.OpenDocument(ann, mine.ID)), mortise.ErrNotFound)

		Must(n.SubmitTask(bo, second, nil))(t)
		Refused(t, Err(n.UploadDocument(t.Context(), mortise.DocumentUpload{Instance: instance}, noise(1))), mortise.ErrNotFound)
		Equal(t, rows(n), [2]int64{3, 3})
		keeper := n.Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: day}))
		sweepAfter(keeper, 2*day)
		Equal(t, rows(n), [2]int64{})
	})
}
