// Package studio serves Studio, the browser interface of Mortise. It is a package
// of its own so that a program that does not import it does not carry it.
//
// Studio is static files that call the public API, which it expects beside
// itself. It loads nothing from any other origin.
package studio

import (
	"crypto/rand"
	"embed"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
)

// The build of the source in the repository's web folder.
var (
	//go:embed dist/assets
	build embed.FS
	//go:embed dist/index.html
	page string
)

// policy lets no inline script and no eval run. The nonce is for the style sheet
// that the expression editor makes. Images may be data, as the editors' icons are.
const policy = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-NONCE'; img-src 'self' data: blob:; " +
	"font-src 'self' data:; connect-src 'self'; frame-src blob:; object-src blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Handler returns Studio, to mount at "/" of a server:
//
//	server.New(engine, server.WithHandler("/", studio.Handler()))
//
// It uses relative addresses only. So it works under any path that
// [http.StripPrefix] or a reverse proxy removes, without being told.
func Handler() http.Handler {
	assets := readAssets()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		name := strings.TrimPrefix(r.URL.EscapedPath(), "/")
		switch {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "Studio takes only GET and HEAD; the API is under api/", http.StatusMethodNotAllowed)
		case assets[name] != nil:
			assets[name].ServeHTTP(w, r)
		case strings.HasPrefix(name, "assets/"):
			http.NotFound(w, r)
		default:
			servePage(w, r, name)
		}
	})
}

// servePage serves the one page that shows every view. It leads to the assets by
// climbing out of name, which is escaped as the browser has it.
func servePage(w http.ResponseWriter, r *http.Request, name string) {
	h := w.Header()
	if sent, err := url.ParseRequestURI(r.RequestURI); err == nil && name == "" && !strings.HasSuffix(sent.Path, "/") {
		// From /prefix, a relative address would lead out of the prefix.
		target := url.URL{Path: "./" + path.Base(sent.Path) + "/", RawQuery: sent.RawQuery}
		h.Set("Location", target.String())
		w.WriteHeader(http.StatusFound)
		return
	}
	up := strings.Repeat("../", strings.Count(name, "/"))
	fill := strings.NewReplacer("NONCE", rand.Text(), `"./assets/`, `"./`+up+"assets/")
	h.Set("Content-Security-Policy", fill.Replace(policy))
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Cache-Control", "no-store")
	if section, _, _ := strings.Cut(name, "/"); !isSection(section) {
		w.WriteHeader(http.StatusNotFound)
	}
	_, _ = io.WriteString(w, fill.Replace(page)) // it fails only if the client has left
}

// isSection lists the first segments of Studio's addresses, so that a mistyped
// probe or API call is not answered with success.
func isSection(segment string) bool {
	switch segment {
	case "", "search", "models", "operate", "tasks", "resources", "events", "runtime", "settings":
		return true
	}
	return false
}
