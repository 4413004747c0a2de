package documents_test

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/document"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

func serve(n *Node) string {
	web := httptest.NewServer(server.New(n.Engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler))))
	n.T.Cleanup(web.Close)
	return web.URL
}

// post sends a multipart body whose boundary is "edge". A length of 0 is left unstated.
func post(t *testing.T, url string, body io.Reader, length int64) (int, string) {
	req := Must(http.NewRequestWithContext(t.Context(), http.MethodPost, url, body))(t)
	req.Header.Set("Content-Type", "multipart/form-data; boundary=edge")
	req.ContentLength = length
	res, err := http.DefaultClient.Do(req)
	OK(t, err)
	defer res.Body.Close()
	return res.StatusCode, string(Must(io.ReadAll(res.Body))(t))
}

func part(name, content string) string {
	return "\r\n--edge\r\nContent-Disposition: form-data; name=" + name + "\r\n\r\n" + content
}

const closing = "\r\n--edge--"

func TestARefusedCamundaUploadLeavesNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		address, file, files := serve(n)+"/v2/documents", part("file", strings.Repeat("a", document.ChunkBytes+1)), part("files", "a")
		for _, c := range [][3]string{
			{"", file, "ends before its closing boundary"},
			{"", file + "\r\n--edge\r\nContent-", "the multipart body"},
			{"", file + file + closing, "than the limit of 1"},
			{"", file + part("metadata", `{"size":1}`) + closing, "gives a size of 1 bytes"},
			{"", file + part("metadata", `{"colour":1}`) + closing, "colour"},
			{"", file + part("metadata", `{"fileName":"a\nb"}`) + closing, "control characters"},
			{"", file + part("metadata", `{"processInstanceKey":"77"}`) + closing, "instance 77"},
			{"", file + part("metadata", strings.Repeat(" ", 300<<10)) + closing, "the metadata is larger"},
			{"", part("metadata", "{}") + closing, "has no file"},
			{"?documentId=mine", file + closing, "documentId"},
			{"?storeId=aws", file + closing, "no document store"},
			{"/batch", files + files + part("metadataList", "{}") + closing, "2 files, and metadata for 1"},
			{"/batch", files + file + closing, "the parts are files and metadataList"},
		} {
			if status, body := post(t, address+c[0], strings.NewReader(c[1]), 0); status/100 != 4 || !strings.Contains(body, c[2]) {
				t.Errorf("got %d %s, want %q", status, body, c[2])
			}
			Equal(t, rows(n), [2]int64{})
		}
		silent, sender := io.Pipe()
		defer func() { _ = sender.Close() }()
		status, _ := post(t, address, silent, mortise.MaxDocumentBytes+1<<20)
		Equal(t, status, http.StatusRequestEntityTooLarge)
	})
}

func TestHandlersAndRemoteWorkersReadAndWriteDocuments(t *testing.T) {
	type files struct {
		File *mortise.DocumentReference `json:"file"`
	}
	type tenant interface {
		mortise.Host
		OpenDocument(context.Context, string) (*mortise.DocumentContent, error)
		UploadDocument(context.Context, mortise.DocumentUpload, io.Reader) (*mortise.DocumentReference, error)
	}
	Each(t, func(t *testing.T, n *Node) {
		key := Must(n.Engine.CreateAPIKey(t.Context(), mortise.APIKeyRequest{Role: mortise.RoleWorker, Tenants: []string{n.Name()}}))(t)
		remote := Must(client.New(serve(n), client.WithAPIKey(key.Secret)))(t).Tenant(n.Name())
		stamped := make(chan *mortise.DocumentReference, 2)
		for jobType, host := range map[string]tenant{"local": n.Tenant, "remote": remote} {
			worker := Must(mortise.Handle(host, jobType, func(ctx context.Context, in files) (out files, err error) {
				defer func() { stamped <- out.File }()
				content, err := host.OpenDocument(ctx, in.File.ID)
				if err != nil {
					return out, err
				}
				defer content.Close()
				upload := mortise.DocumentUpload{Instance: mortise.JobFrom(ctx).Instance}
				out.File, err = host.UploadDocument(ctx, upload, io.MultiReader(content, strings.NewReader(" "+jobType)))
				return out, err
			}))(t)
			defer worker.Stop(t.Context())
		}
		n.Models(bp.Line("stamp", bp.Job("first", "local"), bp.Job("second", "remote")))
		Must(n.Start(t.Context(), "stamp", files{Must(n.UploadDocument(t.Context(), mortise.DocumentUpload{}, strings.NewReader("seen by")))(t)}))(t)
		n.Advance(0)
		<-stamped
		last := <-stamped
		Equal(t, last != nil, true)
		content := Must(remote.OpenDocument(t.Context(), last.ID))(t)
		defer content.Close()
		Equal(t, []string{string(Must(io.ReadAll(content))(t)), content.Hash}, []string{"seen by local remote", last.Hash})
	})
}

// gauge notes the most memory that is in use while bytes pass it.
type gauge struct{ passed, most uint64 }

func liveBytes() uint64 {
	var stats runtime.MemStats
	// A collection keeps what the other side of a transfer allocates while it runs, and the next one frees that.
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (g *gauge) Write(p []byte) (int, error) {
	const every = 9 << 20
	before := g.passed
	g.passed += uint64(len(p))
	if g.passed/every > before/every {
		g.most = max(g.most, liveBytes())
	}
	return len(p), nil
}

// The stores take turns, because the measure is the whole process's memory.
func TestTheLargestDocumentPassesEachWayInLittleMemory(t *testing.T) {
	const size, allowed = mortise.MaxDocumentBytes, 16 << 20
	hashOf := func(t *testing.T, content io.Reader) string {
		hash := sha256.New()
		Must(io.Copy(hash, content))(t)
		return hex.EncodeToString(hash.Sum(nil))
	}
	want := hashOf(t, noise(size))
	check := func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual)
		address := serve(n)
		remote := Must(client.New(address))(t).Tenant(n.Name())
		measure := func(what string, run func(*gauge)) {
			g, before := &gauge{}, liveBytes()
			run(g)
			grown := int64(g.most) - int64(before)
			t.Logf("%s: %d KiB more memory", what, grown>>10)
			if g.passed < size || grown > allowed {
				t.Errorf("%s passed %d bytes, and used %d more bytes of memory", what, g.passed, grown)
			}
		}
		camundaUpload := func(content io.Reader) (int, string) {
			return post(t, address+"/v2/documents?storeId=mortise:"+n.Name(), io.MultiReader(strings.NewReader(part("file", "")), content, strings.NewReader(closing)), 0)
		}

		Refused(t, Err(remote.UploadDocument(t.Context(), mortise.DocumentUpload{}, noise(size+1))), mortise.ErrLimitExceeded)
		status, _ := camundaUpload(noise(size + 1))
		Equal(t, status, http.StatusRequestEntityTooLarge)
		Equal(t, rows(n), [2]int64{})

		var first, second *mortise.DocumentReference
		measure("upload", func(g *gauge) {
			first = Must(remote.UploadDocument(t.Context(), mortise.DocumentUpload{}, io.TeeReader(noise(size), g)))(t)
		})
		measure("Camunda's upload", func(g *gauge) {
			_, body := camundaUpload(io.TeeReader(noise(size), g))
			OK(t, json.Unmarshal([]byte(body), &second))
		})
		for what, path := range map[string]string{"download": "/api/v1/tenants/" + n.Name() + "/documents/" + first.ID, "Camunda's download": "/v2/documents/" + second.ID} {
			measure(what, func(g *gauge) {
				res, err := http.Get(address + path)
				OK(t, err)
				defer res.Body.Close()
				Equal(t, hashOf(t, io.TeeReader(res.Body, g)), want)
			})
		}
		measure("HTTP task", func(g *gauge) {
			peer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				_, _ = io.Copy(g, r.Body)
				_, _ = io.Copy(io.MultiWriter(w, g), noise(size))
			}))
			defer peer.Close()
			defer Must(n.Engine.HandleHTTP(mortise.HTTPConfig{Allow: []string{peer.Listener.Addr().String()}}))(t).Stop(t.Context())
			n.Models(bp.Line("send", bp.Job("call", "mortise:http", bp.XML(`<zeebe:ioMapping><zeebe:input target="url" source=%q/>
					<zeebe:input target="method" source="PUT"/><zeebe:input target="body" source="=file"/>
					<zeebe:input target="storeResponse" source="true"/><zeebe:input target="timeout" source="PT10M"/></zeebe:ioMapping>`, peer.URL))))
			key := Must(n.Start(t.Context(), "send", map[string]any{"file": first}))(t).Key
			n.Advance(0)
			Equal(t, strings.Count(Must(n.Variables(t.Context(), key))(t).String(), want), 2)
			peer.Close()
			Equal(t, g.passed, 2*size)
		})
	}
	stores := testdb.Stores()
	for _, store := range stores[:testdb.Size(1, len(stores))] {
		t.Run(store, func(t *testing.T) { check(t, testdb.URL(t, store)) })
	}
}
