package operations

import (
	"io"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEachDeclarationIsWhole(t *testing.T) {
	taken := map[string]bool{}
	for _, op := range All() {
		if taken[op.ID] || taken[op.Route] {
			t.Errorf("%s or its route %s is declared twice", op.ID, op.Route)
		}
		taken[op.ID], taken[op.Route] = true, true

		var wildcards, inPath []string
		for segment := range strings.SplitSeq(op.Route, "/") {
			if strings.HasPrefix(segment, "{") {
				wildcards = append(wildcards, strings.Trim(segment, "{.}"))
			}
		}
		for _, p := range op.Parameters {
			if p.In == InPath {
				inPath = append(inPath, p.Name)
			}
		}
		if !slices.Equal(wildcards, inPath) {
			t.Errorf("%s has the wildcards %q, and the path parameters %q", op.ID, wildcards, inPath)
		}
		if raw := op.Body == reflect.TypeFor[[]byte]() || op.Body == reflect.TypeFor[io.Reader](); raw != (len(op.Accepts) > 0) {
			t.Errorf("%s takes a %v, and accepts %q", op.ID, op.Body, op.Accepts)
		}
		if op.Answer == reflect.TypeFor[File]() && len(op.Returns) == 0 {
			t.Errorf("%s does not say what kind of file it returns", op.ID)
		}
	}
}

// The server reads from a request the very parameters that the client wrote into it.
func TestParametersSurviveTheirRequest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, op := range All() {
		for range 20 {
			sent, read := reflect.New(op.parameters), reflect.New(op.parameters)
			for _, p := range op.Parameters {
				if p.In == InPath || random.IntN(3) > 0 {
					fill(t, random, p.within(sent.Elem()))
				}
			}
			target, header := op.Request("{key}/..", sent.Elem().Interface())
			path, rawQuery, _ := strings.Cut(target, "?")
			query, _ := url.ParseQuery(rawQuery)
			segments, pattern := strings.Split(path, "/"), strings.Split(strings.Replace(op.Path, "...", "", 1), "/")
			if len(segments) != len(pattern) || slices.Contains(segments, "..") {
				t.Fatalf("%s does not match %s", path, op.Path)
			}
			for _, p := range op.Parameters {
				texts := query[p.Name]
				switch p.In {
				case InPath:
					text, _ := url.PathUnescape(segments[slices.Index(pattern, "{"+p.Name+"}")])
					texts = []string{text}
				case InHeader:
					texts = header.Values(p.Name)
				}
				if err := p.Read(read.Interface(), texts); err != nil {
					t.Fatalf("%s: %v", target, err)
				}
			}
			if !reflect.DeepEqual(sent.Interface(), read.Interface()) {
				t.Fatalf("%s was sent as %+v, and read as %+v", target, sent.Elem(), read.Elem())
			}
		}
	}
}

func fill(t *testing.T, random *rand.Rand, field reflect.Value) {
	text := func() string {
		texts := []string{"a", "..", "a/b", "{version}", "a...}", "x=1&y=2", "50% ?#+", "a,b", "é"}
		return texts[random.IntN(len(texts))]
	}
	switch field.Interface().(type) {
	case []string:
		field.Set(reflect.ValueOf([]string{text(), text()}))
	case time.Time:
		field.Set(reflect.ValueOf(time.Unix(0, random.Int64()).UTC()))
	case Duration:
		field.SetInt(random.Int64N(1e9) * int64(time.Millisecond))
	case bool:
		field.SetBool(true)
	default:
		switch {
		case field.CanInt():
			field.SetInt(1 + random.Int64N(1<<31-1))
		case field.Kind() == reflect.String:
			field.SetString(text())
		default:
			t.Fatalf("a parameter cannot be a %s", field.Type())
		}
	}
}
