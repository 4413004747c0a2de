package studio

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// asset is a file of the build. It is read and compressed when first asked for.
type asset struct {
	name           string
	plain, gzipped func() []byte
}

// readAssets returns the assets by their paths. Reading what is embedded, and
// compressing into memory, cannot fail.
func readAssets() map[string]*asset {
	files, _ := fs.Glob(build, "dist/assets/*")
	assets := make(map[string]*asset, len(files))
	for _, file := range files {
		a := &asset{name: path.Base(file)}
		a.plain = sync.OnceValue(func() []byte {
			data, _ := build.ReadFile(file)
			return data
		})
		a.gzipped = sync.OnceValue(func() []byte {
			var out bytes.Buffer
			w := gzip.NewWriter(&out)
			_, _ = w.Write(a.plain())
			_ = w.Close()
			return out.Bytes()
		})
		assets["assets/"+a.name] = a
	}
	return assets
}

func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'none'")
	h.Set("Vary", "Accept-Encoding")
	if path.Ext(a.name) != ".txt" {
		// Every other name holds a hash of the content.
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	content := a.plain
	if mediaType := textType(a.name); mediaType != "" {
		h.Set("Content-Type", mediaType+"; charset=utf-8")
		if acceptsGzip(r) {
			h.Set("Content-Encoding", "gzip")
			content = a.gzipped
		}
	}
	http.ServeContent(w, r, a.name, time.Time{}, bytes.NewReader(content()))
}

// textType does not ask package mime, whose answers the host's settings can
// change: a browser refuses a module or a style sheet of any other type.
func textType(name string) string {
	switch path.Ext(name) {
	case ".js":
		return "text/javascript"
	case ".css":
		return "text/css"
	case ".svg":
		return "image/svg+xml"
	}
	return ""
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if strings.TrimSpace(coding) == "gzip" {
			return true
		}
	}
	return false
}
