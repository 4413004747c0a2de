package operations

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// Parameter is a value in a request's path, query or headers.
//
// An operation's parameters are a struct whose fields have the tag path, query or
// header; query:"-" leaves a field out. A struct without a tag adds its own fields.
// Any other type without a tag is the route's only wildcard, so the parameters of
// "GET T/tasks/{key}" are just a mortise.Key.
//
// A parameter is a string, a whole number, a bool, a time, a Duration or a []string.
// An empty one is the same as none, and leaves its field zero.
type Parameter struct {
	Name string
	// In is InPath, InQuery or InHeader.
	In string
	// Field has the type, and tags such as doc and enum for the description.
	Field reflect.StructField
	// index leads from the parameters to the field.
	index []int
}

// The places of a parameter.
const (
	InPath   = "path"
	InQuery  = "query"
	InHeader = "header"
)

// Paged is the parameters of a list: those that select it, and the page.
type Paged[P any] struct {
	Limit  int    `query:"limit" doc:"50 if left out, and at most 500."`
	Cursor string `query:"cursor" doc:"The next of the previous page."`
	Of     P
}

func (p Paged[P]) paging() mortise.Paging { return mortise.Paging{Limit: p.Limit, Cursor: p.Cursor} }

func parametersOf(route string, field reflect.StructField, index []int) (found []Parameter) {
	for _, in := range []string{InPath, InQuery, InHeader} {
		switch name := field.Tag.Get(in); name {
		case "":
		case "-":
			return nil
		default:
			return []Parameter{{name, in, field, index}}
		}
	}
	if field.Type.Kind() != reflect.Struct {
		_, wildcard, _ := strings.Cut(route, "{")
		name, _, _ := strings.Cut(wildcard, "}")
		return []Parameter{{name, InPath, field, index}}
	}
	for inner := range field.Type.Fields() {
		found = append(found, parametersOf(route, inner, slices.Concat(index, inner.Index))...)
	}
	return found
}

func (p *Parameter) within(parameters reflect.Value) reflect.Value {
	for _, i := range p.index {
		parameters = parameters.Field(i)
	}
	return parameters
}

// IsKey reports whether the parameter is a mortise.Key.
func (p *Parameter) IsKey() bool { return p.Field.Type == reflect.TypeFor[mortise.Key]() }

// IsList reports whether the parameter may be given several times.
func (p *Parameter) IsList() bool { return p.Field.Type.Kind() == reflect.Slice }

// Read stores what a request gives for the parameter, in a pointer to the operation's parameters.
func (p *Parameter) Read(parameters any, texts []string) error {
	if len(texts) == 0 || texts[0] == "" {
		return nil
	}
	field := p.within(reflect.ValueOf(parameters).Elem())
	switch into := field.Addr().Interface().(type) {
	case *[]string:
		*into = texts
	case *Duration:
		if err := into.UnmarshalText([]byte(texts[0])); err != nil {
			return fault.New(fault.InvalidRequest, "the %s parameter %s: %w", p.In, p.Name, err)
		}
	default:
		if err := parse(field, texts[0]); err != nil {
			return fault.New(fault.InvalidRequest, "the %s parameter %s is %.80q: %w", p.In, p.Name, texts[0], err)
		}
	}
	return nil
}

func parse(field reflect.Value, text string) error {
	switch {
	case field.Kind() == reflect.String:
		field.SetString(text)
	case field.CanInt():
		n, err := strconv.ParseInt(text, 10, field.Type().Bits())
		if err != nil {
			return errors.New("invalid integer")
		}
		field.SetInt(n)
	case field.Kind() == reflect.Bool:
		b, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("invalid boolean")
		}
		field.SetBool(b)
	default:
		t, err := time.Parse(time.RFC3339Nano, text)
		if err != nil {
			return errors.New("invalid date/time for format " + time.RFC3339Nano)
		}
		field.Set(reflect.ValueOf(t))
	}
	return nil
}

// format is the reverse of [Parameter.Read].
func format(field reflect.Value) []string {
	switch v := field.Interface().(type) {
	case []string:
		return v
	case time.Time:
		return []string{v.Format(time.RFC3339Nano)}
	case Duration:
		return []string{schedule.FormatDuration(time.Duration(v))}
	default:
		return []string{fmt.Sprint(v)}
	}
}

// Request returns the escaped path with its query, and the headers, of a request with
// these parameters. The tenant counts only for an operation in one.
func (op *Operation) Request(tenant string, parameters any) (path string, header http.Header) {
	path, query, all := op.Path, url.Values{}, reflect.ValueOf(parameters)
	if op.InTenant {
		path = strings.Replace(path, "{tenant}", segment(tenant), 1)
	}
	path = strings.Replace(path, "...}", "}", 1)
	for _, p := range op.Parameters {
		field := p.within(all)
		switch {
		case p.In == InPath: // an escaped value has no braces, so none passes for a wildcard
			path = strings.Replace(path, "{"+p.Name+"}", segment(format(field)[0]), 1)
		case field.IsZero():
		case p.In == InQuery:
			query[p.Name] = format(field)
		default:
			if header == nil {
				header = http.Header{}
			}
			header.Set(p.Name, format(field)[0])
		}
	}
	if len(query) > 0 {
		path += "?" + query.Encode()
	}
	return path, header
}

// TenantPath returns what T stands for in a route.
func TenantPath(tenant string) string { return tenantPrefix + segment(tenant) }

// segment escapes an identifier so that nothing on the way takes it for a path.
func segment(id string) string {
	if id == "." || id == ".." {
		return strings.Repeat("%2E", len(id))
	}
	return url.PathEscape(id)
}

// wantsCreation reports whether a PUT may only create.
func wantsCreation(ifMatch, ifNoneMatch string) (bool, error) {
	switch {
	case ifNoneMatch == "":
		return false, nil
	case ifMatch != "":
		return false, fault.New(fault.InvalidRequest, "send If-Match to change or If-None-Match to create, but not both")
	case strings.TrimSpace(ifNoneMatch) != "*":
		return false, fault.New(fault.PreconditionRequired, "If-None-Match must be * here, which creates; to change, send If-Match")
	}
	return true, nil
}
