package form

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// maxFiles bounds the files of one file picker.
const maxFiles = 100

// File is a value that a file picker holds, which is meant to be the reference to a document.
type File struct {
	// Field is the picker's path, as in a problem.
	Field     string
	Reference *feel.Context
}

// ID returns the id of the document.
func (f File) ID() string { return member[string](f.Reference, "documentId") }

// TakesFiles reports whether the form has a file picker.
func (f *Form) TakesFiles() bool { return takesFiles(f.fields) }

func takesFiles(fields []*field) bool {
	return slices.ContainsFunc(fields, func(f *field) bool { return f.kind == filePicker || takesFiles(f.row) })
}

// NewFiles returns what the file pickers hold in changed, and none of them held in stored.
// [Form.Check] cannot know whether these documents exist, or whose they are.
func (f *Form) NewFiles(stored, changed *feel.Context) []File {
	known := map[string]*feel.Context{}
	for _, file := range appendFiles(nil, f.fields, "", stored) {
		known[file.ID()] = file.Reference
	}
	return slices.DeleteFunc(appendFiles(nil, f.fields, "", changed), func(file File) bool {
		old, ok := known[file.ID()]
		return ok && same(old, file.Reference)
	})
}

func appendFiles(files []File, fields []*field, parent string, values feel.Value) []File {
	for _, f := range fields {
		if f.kind != filePicker && !takesFiles(f.row) {
			continue
		}
		name, value := nameOf(parent, f.path...), valueAt(values, f.path...)
		items, isList := value.([]feel.Value)
		if !isList {
			items = []feel.Value{value}
		}
		for i, item := range items {
			if reference, ok := item.(*feel.Context); ok && f.kind == filePicker {
				files = append(files, File{name, reference})
			}
			files = appendFiles(files, f.row, rowName(name, i), item)
		}
	}
	return files
}

// checkFiles checks a file picker's new value, which is a list also if it takes only one file.
func (c *checker) checkFiles(f *field, old, value feel.Value, in *scope) (code, message string) {
	items, ok := value.([]feel.Value)
	had, _ := old.([]feel.Value)
	limit := 1
	if c.eval(f.multiple, in) == true {
		limit = maxFiles
	}
	switch {
	case !ok || slices.ContainsFunc(items, func(item feel.Value) bool { return isMissing(valueAt(item, "documentId")) }):
		return "type", "must be a list of references to documents"
	case len(items) > max(limit, len(had)):
		return "file", "holds more files than the field takes"
	}
	formats, _ := c.eval(f.accept, in).(string)
	for _, item := range items {
		isNew := !slices.ContainsFunc(had, func(held feel.Value) bool { return same(held, item) })
		if isNew && !hasFormat(item, formats) {
			return "file", fmt.Sprintf("takes only files of these formats: %.200s", formats)
		}
	}
	return "", ""
}

// hasFormat reads formats as a browser reads the attribute accept: extensions and media types between
// commas, of which the malformed ones do not count. A template is no rule, since only the browser fills it in.
func hasFormat(reference feel.Value, formats string) bool {
	name, _ := valueAt(reference, "metadata", "fileName").(string)
	mediaType, _ := valueAt(reference, "metadata", "contentType").(string)
	mediaType, _, _ = strings.Cut(strings.ToLower(mediaType), ";")
	restricted := false
	for format := range strings.SplitSeq(strings.ToLower(formats), ",") {
		format = strings.TrimSpace(format)
		family, isFamily := strings.CutSuffix(format, "/*")
		switch {
		case strings.Contains(format, "{{"), format == "*/*",
			strings.HasPrefix(format, ".") && strings.HasSuffix(strings.ToLower(name), format),
			isFamily && strings.HasPrefix(mediaType, family+"/"),
			format != "" && format == strings.TrimSpace(mediaType):
			return true
		}
		restricted = restricted || strings.HasPrefix(format, ".") || strings.Contains(format, "/")
	}
	return !restricted
}
