package httptask

import (
	"bytes"
	"context"
	"crypto/rand"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"strings"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// bodyOf encodes the body as its Content-Type says, and sets that if it is missing.
func (c *call) bodyOf(ctx context.Context, inputs *feel.Context, header http.Header) (pieces, error) {
	body := outbound.Member(inputs, "body")
	if body == nil {
		return nil, nil
	}
	if outbound.Field(inputs, "ignoreNullValues") == "true" {
		body = withoutNulls(body)
	}
	if text, isText := body.(string); isText {
		if _, err := feel.FromJSON([]byte(text), 0); err == nil && strings.ContainsAny(text, "{[") {
			setDefault(header, "Content-Type", "application/json")
		}
		setDefault(header, "Content-Type", "text/plain; charset=utf-8")
		return pieces{{text: []byte(text)}}, nil
	}
	mediaType, parameters, _ := mime.ParseMediaType(header.Get("Content-Type"))
	fields, isContext := body.(*feel.Context)
	switch {
	case strings.HasPrefix(mediaType, "multipart/"):
		if !isContext || outbound.IsDocument(body) {
			return nil, outbound.Invalid(`a multipart body needs a name for each part; give a context, such as ={file: invoice, note: "text"}`)
		}
		// It is the same on each try, and no part can hold a digest of itself.
		parameters["boundary"] = c.digest("boundary", outbound.Text(body))
		header.Set("Content-Type", mime.FormatMediaType(mediaType, parameters))
		return c.multipartOf(ctx, fields, parameters["boundary"])
	case outbound.IsDocument(body):
		d, err := c.Document(ctx, body)
		if err != nil {
			return nil, err
		}
		setDefault(header, "Content-Type", d.ContentType)
		return pieces{{document: d}}, nil
	case mediaType == "application/x-www-form-urlencoded" && isContext:
		return pieces{{text: []byte(outbound.Pairs(fields).Encode())}}, nil
	}
	setDefault(header, "Content-Type", "application/json")
	if c.Type == CamundaType {
		return c.jsonWithDocuments(ctx, body)
	}
	return pieces{{text: feel.AppendJSON(nil, body)}}, nil
}

// multipartOf makes a part of each entry. A list repeats its name, and null is left out.
func (c *call) multipartOf(ctx context.Context, fields *feel.Context, boundary string) (body pieces, err error) {
	var text bytes.Buffer // writing to it cannot fail
	form := multipart.NewWriter(&text)
	if err := form.SetBoundary(boundary); err != nil {
		return nil, err
	}
	for name, v := range fields.All() {
		if strings.ContainsAny(name, "\r\n") {
			return nil, outbound.Invalid("the name of a part of the body has a line break")
		}
		for _, item := range outbound.Items(v) {
			if !outbound.IsDocument(item) {
				_ = form.WriteField(name, outbound.Text(item))
				continue
			}
			d, err := c.Document(ctx, item)
			if err != nil {
				return nil, err
			}
			_, _ = form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {multipart.FileContentDisposition(name, d.Name)}, "Content-Type": {d.ContentType}})
			body = append(body, piece{text: bytes.Clone(text.Bytes()), document: d})
			text.Reset()
		}
	}
	_ = form.Close()
	return append(body, piece{text: text.Bytes()}), nil
}

// jsonWithDocuments writes each document as a string of Base64, as Camunda's connector does.
func (c *call) jsonWithDocuments(ctx context.Context, value feel.Value) (body pieces, err error) {
	var references []feel.Value
	marker := rand.Text()
	texts := bytes.Split(feel.AppendJSON(nil, replaceReferences(value, func(reference feel.Value) feel.Value {
		references = append(references, reference)
		return marker
	})), []byte(marker))
	for i, reference := range references {
		d, err := c.Document(ctx, reference)
		if err != nil {
			return nil, err
		}
		body = append(body, piece{text: texts[i], document: d, base64: true})
	}
	return append(body, piece{text: texts[len(references)]}), nil
}

// replaceReferences visits the references in the order in which JSON has them.
func replaceReferences(v feel.Value, replace func(feel.Value) feel.Value) feel.Value {
	switch v := v.(type) {
	case []feel.Value:
		list := make([]feel.Value, len(v))
		for i, item := range v {
			list[i] = replaceReferences(item, replace)
		}
		return list
	case *feel.Context:
		if outbound.IsDocument(v) {
			return replace(v)
		}
		members := feel.NewContext()
		for name, m := range v.All() {
			members.Set(name, replaceReferences(m, replace))
		}
		return members
	}
	return v
}

func withoutNulls(v feel.Value) feel.Value {
	members, ok := v.(*feel.Context)
	if !ok {
		return v
	}
	kept := feel.NewContext()
	for name, m := range members.All() {
		if m != nil {
			kept.Set(name, withoutNulls(m))
		}
	}
	return kept
}
