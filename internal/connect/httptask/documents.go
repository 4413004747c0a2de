package httptask

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"
	"unicode"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/document"
)

// piece is some text of a request's body, and the document that follows it, if any.
type piece struct {
	text     []byte
	document *document.Document
	base64   bool
}

// pieces is a body whose documents are read only while it is sent.
type pieces []piece

// summary differs between any two bodies that differ.
func (body pieces) summary() string {
	var all strings.Builder
	for _, p := range body {
		all.Write(p.text)
		if p.document != nil {
			all.WriteString("\x00" + p.document.Hash)
		}
	}
	return all.String()
}

func (body pieces) size() (n int64) {
	for _, p := range body {
		n += int64(len(p.text))
		if p.base64 {
			n += int64(base64.StdEncoding.EncodedLen(int(p.document.Size)))
		} else if p.document != nil {
			n += p.document.Size
		}
	}
	return n
}

// attach gives req a body that can be sent again after a redirect. It has a length, which many servers require.
func (c *call) attach(req *http.Request, body pieces) {
	req.ContentLength = body.size()
	if req.ContentLength == 0 {
		return
	}
	ctx := req.Context()
	req.GetBody = func() (io.ReadCloser, error) {
		if len(body) == 1 && body[0].document == nil {
			return io.NopCloser(bytes.NewReader(body[0].text)), nil
		}
		r, w := io.Pipe()
		go func() {
			defer context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })() // the request may never be sent
			w.CloseWithError(c.write(ctx, w, body))
		}()
		return r, nil
	}
	req.Body, _ = req.GetBody()
}

func (c *call) write(ctx context.Context, w io.Writer, body pieces) error {
	for _, p := range body {
		_, err := io.Copy(w, bytes.NewReader(p.text))
		if err == nil && p.base64 {
			encoder := base64.NewEncoder(base64.StdEncoding, w)
			_, err = io.Copy(encoder, c.Documents.Content(ctx, p.document))
			if err == nil {
				err = encoder.Close()
			}
		} else if err == nil && p.document != nil {
			_, err = io.Copy(w, c.Documents.Content(ctx, p.document))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// store returns a response whose body is null, and whose member "document" refers to the content.
func (c *call) store(ctx context.Context, res *http.Response, inputs *feel.Context) (*feel.Context, error) {
	if res.ContentLength > document.MaxBytes && res.Request.Method != http.MethodHead {
		return nil, responseTooLarge(document.MaxBytes)
	}
	contentType := c.printable(res.Header.Get("Content-Type"))
	mediaType, _, err := mime.ParseMediaType(contentType)
	if err != nil {
		contentType = ""
	}
	isText := strings.HasPrefix(mediaType, "text/") || strings.HasSuffix(mediaType, "json") || strings.HasSuffix(mediaType, "/xml") || strings.HasSuffix(mediaType, "+xml")
	content := c.Redactor.Reader(answerReader{res.Body}, func(label string) error {
		if isText {
			return nil
		}
		return outbound.Invalid("the response holds %s and is not stored, since taking that out would damage a file that is not text", label)
	})
	d, err := c.Documents.Store(ctx, c.nameOf(res), contentType, content)
	switch {
	case errors.Is(err, fault.LimitExceeded):
		return nil, responseTooLarge(document.MaxBytes)
	case err != nil && ctx.Err() != nil:
		return nil, outbound.ConnectionFailure(ctx.Err(), true)
	case err != nil:
		return nil, err
	}
	data, _ := json.Marshal(d.Reference()) // text and numbers always encode
	reference, err := feel.FromJSON(data, 0)
	response := c.responseOf(res, inputs, nil)
	response.Set("document", reference)
	return response, err
}

// nameOf returns the name that the server gives the file, or else the end of the task's URL.
func (c *call) nameOf(res *http.Response) string {
	_, parameters, _ := mime.ParseMediaType(res.Header.Get("Content-Disposition"))
	// The target has references in place of secrets, and so no part of one.
	_, address, _ := strings.Cut(c.Target, "//")
	_, urlPath, _ := strings.Cut(address, "/")
	if unescaped, err := url.PathUnescape(urlPath); err == nil {
		urlPath = unescaped
	}
	name := cmp.Or(c.Redactor.Text(parameters["filename"]), urlPath)
	return c.printable(strings.Trim(path.Base(strings.ReplaceAll(name, `\`, "/")), "./"))
}

// printable makes a server's text fit to describe a document.
func (c *call) printable(text string) string {
	text = strings.Join(strings.FieldsFunc(c.Redactor.Text(text), unicode.IsControl), " ")
	return strings.ToValidUTF8(text[:min(len(text), 255)], "")
}

// answerReader tells a connection that breaks from a database that fails.
type answerReader struct{ io.Reader }

func (r answerReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = outbound.ConnectionFailure(err, true)
	}
	return n, err
}
