package httptask_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/service/document"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
)

// scan is a file of more than one chunk that is not text.
var scan = strings.Repeat("\xff\x00\r\n--", document.ChunkBytes/5)

func asFile(n *Node, reference *mortise.DocumentReference) string {
	return `{"file": ` + string(Must(json.Marshal(reference))(n.T)) + `}`
}

func upload(n *Node, u mortise.DocumentUpload) string {
	u.Name, u.ContentType = `a "b".pdf`, "application/pdf"
	return asFile(n, Must(n.UploadDocument(n.T.Context(), u, strings.NewReader(scan)))(n.T))
}

// stored returns the document of an instance's response, and its content.
func stored(n *Node, key mortise.Key) (mortise.DocumentMetadata, string) {
	n.T.Helper()
	var result struct {
		Response struct {
			Body     any
			Document mortise.DocumentReference
		}
	}
	OK(n.T, Must(n.Variables(n.T.Context(), key))(n.T).Decode(&result))
	Equal(n.T, result.Response.Body, nil)
	return result.Response.Document.Metadata, string(Must(io.ReadAll(Must(n.OpenDocument(n.T.Context(), result.Response.Document.ID))(n.T)))(n.T))
}

func holds(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q lacks %q", text, part)
	}
}

func TestADocumentIsSentAsTheBodyAlsoAfterARedirect(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/old" {
			http.Redirect(w, r, "/new", http.StatusTemporaryRedirect)
		}
	})
	n := calling(t, p)
	run(n, upload(n, mortise.DocumentUpload{}), inputs("url", p.URL+"/old", "method", "PUT", "body", "=file"))
	Equal(t, len(p.requests()), 2)
	for _, got := range p.requests() {
		Equal(t, got.Body == scan, true)
		Equal(t, []string{got.Header.Get("Content-Type"), got.Header.Get("Content-Length")}, []string{"application/pdf", strconv.Itoa(len(scan))})
	}
}

func TestAMultipartBodyIsTheSameOnEachTry(t *testing.T) {
	p := serve(t, reply(503, ""))
	n := calling(t, p)
	run(n, upload(n, mortise.DocumentUpload{}), inputs("url", p.URL, "method", "POST",
		"headers", `={"Content-Type": "multipart/form-data"}`, "body", `={note: "a\r\nb", files: [file, file], none: null, order: {id: 1}}`))
	n.Advance(time.Minute)
	first, second := p.requests()[0], p.requests()[1]
	Equal(t, first.Body == second.Body, true)
	Equal(t, first.Header.Get("Idempotency-Key"), second.Header.Get("Idempotency-Key"))

	_, parameters, _ := mime.ParseMediaType(first.Header.Get("Content-Type"))
	var got []string
	for parts := multipart.NewReader(strings.NewReader(first.Body), parameters["boundary"]); ; {
		part, err := parts.NextPart()
		if err == io.EOF {
			break
		}
		OK(t, err)
		content := strings.Replace(string(Must(io.ReadAll(part))(t)), scan, "SCAN", 1)
		got = append(got, fmt.Sprintf("%s|%s|%s|%.20s", part.FormName(), part.FileName(), part.Header.Get("Content-Type"), content))
	}
	const file = `files|a "b".pdf|application/pdf|SCAN`
	Equal(t, got, []string{"note|||a\r\nb", file, file, `order|||{"id":1}`})
}

func TestCamundasTypeSendsADocumentInJSONAsBase64(t *testing.T) {
	p := serve(t, reply(200, ""))
	n := calling(t, p)
	file, call := upload(n, mortise.DocumentUpload{}), inputs("url", p.URL, "method", "POST", "body", `={a: [file], b: 1}`)
	runAs(n, "io.camunda:http-json:1", file, call)
	Equal(t, p.only(t).Body == `{"a":["`+base64.StdEncoding.EncodeToString([]byte(scan))+`"],"b":1}`, true)
	run(n, file, call)
	holds(t, p.requests()[1].Body, `"documentId"`)
}

func TestOnlyADocumentThatTheInstanceMayReadIsSent(t *testing.T) {
	p := serve(t, reply(200, ""))
	Each(t, func(t *testing.T, n *Node) {
		handle(n, mortise.HTTPConfig{}, p)
		Must(n.Deploy(t.Context(), mortise.Document{Data: []byte(`{"id": "f", "components": [{"type": "filepicker", "key": "files"}]}`)}))(t)
		n.Models(sketch.Line("other", sketch.User("u", sketch.XML(`<zeebe:formDefinition formId="f"/>`))))
		other := n.Begin("other", "{}")
		task := Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0].Key
		ann := mortise.WithPerson(t.Context(), mortise.Person{Name: "ann", Role: mortise.RoleWorker})
		for _, file := range []string{
			upload(n, mortise.DocumentUpload{Instance: other}),
			upload(n.As("another"), mortise.DocumentUpload{}),
			asFile(n, Must(n.UploadDocument(ann, mortise.DocumentUpload{Task: task}, strings.NewReader("draft")))(t)),
			`{"file": {"camunda.document.type": "camunda"}}`,
		} {
			holds(t, incident(n, run(n, file, inputs("url", p.URL, "method", "POST", "body", "=file"))), "which is not stored, or belongs to another instance")
		}
	})
	Equal(t, len(p.requests()), 0)
}

func TestAStoredResponseBelongsToItsInstance(t *testing.T) {
	large := scan + scan // more than a response in a variable may have
	Each(t, func(t *testing.T, n *Node) {
		source, sink := serve(t, reply(200, large, "Content-Type", "image/png", "Content-Disposition", `attachment; filename="../x/scan.png"`)), serve(t, reply(200, ""))
		handle(n, mortise.HTTPConfig{}, source, sink)
		n.Models(sketch.Line("copy",
			sketch.Job("get", "mortise:http", inputs("url", source.URL, "storeResponse", "=true")),
			sketch.Job("put", "mortise:http", inputs("url", sink.URL, "method", "PUT", "body", "=response.document"), headers("resultVariable", "sent"))))
		key := n.Begin("copy", "{}")
		n.Advance(0)
		metadata, content := stored(n, key)
		Equal(t, metadata, mortise.DocumentMetadata{Name: "scan.png", ContentType: "image/png", Size: int64(len(large))})
		Equal(t, content == large && sink.only(t).Body == large, true)

		thief := run(n, Must(n.Variables(t.Context(), key))(t).String(), inputs("url", sink.URL, "method", "PUT", "body", "=response.document"))
		holds(t, incident(n, thief), "belongs to another instance")
	})
}

func TestAResponseThatIsNotWholeOrNotASuccessIsNotStored(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"404":                reply(404, "no such file"),
		"RESPONSE_TOO_LARGE": reply(200, "", "Content-Length", strconv.Itoa(document.MaxBytes+1)),
		"UNREACHABLE":        reply(200, scan, "Content-Length", strconv.Itoa(len(scan)+1)),
		"TIMEOUT": func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprint(w, scan)
			<-r.Context().Done()
		},
	} {
		p := serve(t, answer)
		n := calling(t, p)
		timeout := "PT1M"
		if want == "TIMEOUT" {
			timeout = "PT0.3S"
		}
		key := run(n, "{}", inputs("url", p.URL, "storeResponse", "true", "timeout", timeout), headers("errorExpression", `=ignoreError({code: error.code})`))
		holds(t, Must(n.Variables(t.Context(), key))(t).String(), `"code":"`+want+`"`)
		Equal(t, n.Rows(document.Kinds(), "documents")+n.Rows(document.Kinds(), "document_chunks"), 0)
	}
}

func TestAStoredResponseHoldsNoSecret(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) {
		reply(200, scan+r.Header.Get("Token"), "Content-Type", r.URL.Query().Get("type"))(w, r)
	})
	n := calling(t, p)
	OK(t, n.PutSecret(t.Context(), "TOKEN", "s3cret-token"))
	call := func(contentType string) mortise.Key {
		return run(n, "{}", inputs("url", p.URL+"/my%20report?type="+contentType, "storeResponse", "true", "headers", `={Token: "{{secrets.TOKEN}}"}`))
	}
	holds(t, incident(n, call("application/zip")), "the response holds {{secrets.TOKEN}} and is not stored")
	Equal(t, n.Rows(document.Kinds(), "document_chunks"), 0)
	metadata, content := stored(n, call("text/csv"))
	Equal(t, []string{metadata.Name, strings.TrimPrefix(content, scan)}, []string{"my report", "{{secrets.TOKEN}}"})
}
