package rest_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

const formType = "multipart/form-data; boundary=b"

// form makes a multipart body of names and contents.
func form(parts ...string) string {
	var body strings.Builder
	for part := range slices.Chunk(parts, 2) {
		body.WriteString("--b\r\nContent-Disposition: form-data; name=" + part[0] + "\r\n\r\n" + part[1] + "\r\n")
	}
	return body.String() + "--b--"
}

func (s *site) upload(path string, parts ...string) answer {
	return s.send("POST "+path, formType, []byte(form(parts...)))
}

func TestADocumentStaysInItsTenant(t *testing.T) {
	onEachStore(t, func(s *site) {
		acme, both, stranger := s.as(mortise.RoleWorker, "acme"), s.as(mortise.RoleWorker, "other", "acme"), s.as(mortise.RoleOperator, "other", "default")
		both.upload("documents", "file", "a").is(400)
		stranger.upload("documents?storeId=mortise:acme", "file", "a").is(403)
		stranger.upload("documents/batch?storeId=mortise:acme", "files", "a").is(403)
		for _, stored := range []answer{acme.upload("documents", "file", "a"), both.upload("documents?storeId=mortise:acme", "file", "a")} {
			path := "documents/" + stored.is(201).at("documentId")
			for _, route := range []string{"GET " + path, "POST " + path + "/links", "POST " + path + "/link", "DELETE " + path} {
				stranger.do(route, "").is(404)
				stranger.do(route+"?storeId=mortise:other", "").is(404)
				stranger.do(route+"?storeId=mortise:acme", "").is(403)
				if got := both.do(route+"?storeId=mortise", ""); !got.found() {
					s.Errorf("%s gives its owner %d %s", route, got.Code, got.Body)
				}
			}
			acme.do("GET "+path, "").is(404)
		}
	})
}

func TestALinkOpensOneDocumentForItsTime(t *testing.T) {
	onEachStore(t, func(s *site) {
		worker := s.as(mortise.RoleWorker, "acme")
		stored := worker.upload("documents/batch", "files", "<script>", "files", "other", "metadataList", `[{"contentType":"text/html"},{}]`).is(201)
		id, other := stored.at("createdDocuments.0.documentId"), stored.at("createdDocuments.1.documentId")
		worker.do("POST documents/"+id+"/links", `{"timeToLive":604800001}`).is(400)
		made := worker.do("POST documents/"+id+"/links", `{"timeToLive":60000}`).is(201).has("expiresAt", "2030-01-01T00:01:00Z")
		link := "GET " + strings.TrimPrefix(made.at("url"), "http://127.0.0.1/v2/")

		got := s.do(link, "").is(200)
		if h := got.Header(); got.Body.String() != "<script>" || h.Get("Content-Type") != "application/octet-stream" || !strings.Contains(h.Get("Content-Security-Policy"), "sandbox") {
			s.Errorf("the link gives %v %s", h, got.Body)
		}
		for pair := range slices.Chunk([]string{id, other, "token=1", "token=2", "token=", "none=", "tenant=acme", "tenant=other"}, 2) {
			s.do(strings.Replace(link, pair[0], pair[1], 1), "").is(404)
		}
		check(s, s.engine.Advance(s.Context(), time.Minute))
		s.do(link, "").is(404)
	})
}

func TestALinkKeepsThePrefixOfItsServer(t *testing.T) {
	s := onSQLite(t)
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "https://127.0.0.1/flows/v2/documents/"+s.upload("documents", "file", "a").at("documentId")+"/links", nil)
	r.RemoteAddr = "127.0.0.1:1"
	a := answer{t, httptest.NewRecorder(), "a link"}
	http.StripPrefix("/flows/", s.handler).ServeHTTP(a.ResponseRecorder, r)
	if url := a.is(201).at("url"); !strings.HasPrefix(url, "https://127.0.0.1/flows/v2/documents/") {
		t.Errorf("the link is %s", url)
	}
}

func TestMetadataSetsADocumentsLifetime(t *testing.T) {
	s := onSQLite(t)
	instance := s.start(`"variables":{}`)
	stored := s.upload("documents", "metadata", `{"processInstanceKey":`+instance+`,"expiresAt":"2030-01-01T02:00:00+01:00","customProperties":{"n":1.10}}`, "file", "a").is(201).
		has("metadata.processInstanceKey", instance).has("metadata.expiresAt", "2030-01-01T01:00:00Z").has("metadata.customProperties.n", "1.10")
	s.do("GET documents/"+stored.at("documentId"), "").is(200)
	check(t, s.engine.Advance(t.Context(), time.Hour))
	s.do("GET documents/"+stored.at("documentId"), "").is(404)
}

func TestMakingALinkIsAudited(t *testing.T) {
	onEachStore(t, func(s *site) {
		worker := s.as(mortise.RoleWorker, "acme")
		id := worker.upload("documents", "file", "a").is(201).at("documentId")
		worker.do("POST documents/"+id+"/links", `{"timeToLive":604800001}`).is(400)
		worker.do("POST documents/"+id+"/links", `{"timeToLive":60000}`).is(201)
		trail, err := s.engine.Tenant("acme").Audit(s.Context(), mortise.AuditFilter{Action: "linkDocument"}, mortise.Paging{})
		check(s, err)
		if len(trail.Items) != 1 || !strings.Contains(trail.Items[0].Target, id) || trail.Items[0].Result != "until 2030-01-01T00:01:00Z" {
			s.Errorf("the audit trail is %+v", trail.Items)
		}
	})
}

func TestAFilesHeaderMayHoldItsMetadata(t *testing.T) {
	s := onSQLite(t)
	described := func(metadata string) string { return "files\r\nX-Document-Metadata: " + metadata }
	s.upload("documents/batch", described(`{"fileName":"a.txt"}`), "a", described(`{"fileName":"b.pdf","size":2}`), "bb").is(201).
		has("createdDocuments.0.metadata.fileName", "a.txt").has("createdDocuments.1.metadata.fileName", "b.pdf")
	s.upload("documents/batch", described(`{`), "a").is(400)
	// The second file's metadata must never be taken for the first one's.
	s.upload("documents/batch", "files", "a", described(`{"fileName":"b.pdf"}`), "b").is(400)
}

func FuzzUpload(f *testing.F) {
	f.Add(form("files", "a", "metadataList", `{"size":1}`))
	f.Add(form("files", "a", "files", "b", "metadataList", `[{},{"processInstanceKey":"7"}]`))
	s := onSQLite(f)
	f.Fuzz(func(t *testing.T, body string) {
		if got := (&site{t, s.engine, s.handler, ""}).send("POST documents/batch", formType, []byte(body)); got.Code >= 500 {
			t.Errorf("%d %s", got.Code, got.Body)
		}
	})
}
