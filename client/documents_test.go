package client_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func TestADocumentComesBackAsItWasUploaded(t *testing.T) {
	_, tenant, _ := connect(t)
	ctx, content := t.Context(), strings.NewReader("Total: 40")
	invoice, err := tenant.UploadDocument(ctx, mortise.DocumentUpload{Name: "invoice.txt", ContentType: "text/plain"}, content)
	wantError(t, err, nil)
	file := must(tenant.OpenDocument(ctx, invoice.ID))
	defer file.Close()
	same(t, file.Metadata, mortise.DocumentMetadata{Name: "invoice.txt", ContentType: "text/plain", Size: 9})
	same(t, string(must(io.ReadAll(file))), "Total: 40")
}

func TestADownloadNeverRunsAsAPage(t *testing.T) {
	address, _, stop := scratchServer()
	defer stop()
	tenant := must(client.New(address)).Tenant("default")
	// It is larger than any other body may be.
	content := strings.Repeat("<script>1</script>", 300_000)
	for given, want := range map[string]string{
		"text/html": "application/octet-stream", "image/svg+xml": "application/octet-stream", "text/javascript": "application/octet-stream", "image/PNG; a=b": "image/png",
	} {
		upload := mortise.DocumentUpload{Name: `ü "a"; b.html`, ContentType: given}
		stored := must(tenant.UploadDocument(t.Context(), upload, strings.NewReader(content)))
		resp, err := http.Get(address + "api/v1/tenants/default/documents/" + stored.ID)
		wantError(t, err, nil)
		same(t, string(must(io.ReadAll(resp.Body))) == content, true)
		resp.Body.Close()
		h := resp.Header
		same(t, []string{h.Get("Content-Type"), h.Get("X-Content-Type-Options"), h.Get("Content-Security-Policy"), strings.Split(h.Get("Content-Disposition"), ";")[0]},
			[]string{want, "nosniff", "sandbox; default-src 'none'", "attachment"})

		file := must(tenant.OpenDocument(t.Context(), stored.ID))
		same(t, file.Metadata, stored.Metadata)
		file.Close()
		wantError(t, tenant.DeleteDocument(t.Context(), stored.ID), nil)
		wantError(t, errorOf(tenant.OpenDocument(t.Context(), stored.ID)), mortise.ErrNotFound)
		content = content[:100]
	}
	wantError(t, errorOf(tenant.UploadDocument(t.Context(), mortise.DocumentUpload{Name: "a\r\nb"}, strings.NewReader(""))), mortise.ErrInvalidRequest)
}

func TestAnUploadThatStatesTooLargeASizeIsRefusedUnread(t *testing.T) {
	address, _, stop := scratchServer()
	defer stop()
	silent, sender := io.Pipe()
	defer func() { _ = sender.Close() }()
	req := must(http.NewRequestWithContext(t.Context(), http.MethodPost, address+"api/v1/tenants/default/documents", silent))
	req.ContentLength = mortise.MaxDocumentBytes + 1
	resp, err := http.DefaultClient.Do(req)
	wantError(t, err, nil)
	defer resp.Body.Close()
	same(t, resp.StatusCode, http.StatusRequestEntityTooLarge)
}
