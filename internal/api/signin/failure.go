package signin

import (
	"crypto/rand"
	_ "embed"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
)

//go:embed failure.html
var failureSource string

var failurePage = template.Must(template.New("failure").Parse(failureSource))

// WantsPage reports whether r is a browser on its way to or from the provider.
func WantsPage(r *http.Request) bool {
	return (r.URL.Path == "/auth/login" || r.URL.Path == "/auth/callback") && strings.Contains(r.Header.Get("Accept"), "text/html")
}

// ShowFailure answers a sign-in that has failed with a page that says why, and leads back.
func (g *Gate) ShowFailure(w http.ResponseWriter, r *http.Request, status int, err error) {
	login, _ := url.ParseQuery(g.cookie(r, loginCookie)) // one that cannot be read leads to the start
	if r.URL.Path == "/auth/login" {
		login = r.URL.Query()
	}
	page := struct {
		Nonce, Reason, Next string
		CanRetry, NoRole    bool
	}{rand.Text(), err.Error(), localPath(login.Get("next")), g.hasLogin(), fault.CodeOf(err) == fault.Forbidden}
	if fault.CodeOf(err) == fault.Internal {
		page.Reason = "the request failed inside the server, whose log has the cause"
	}
	h := w.Header()
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Content-Security-Policy", "default-src 'none'; img-src data:; style-src 'nonce-"+page.Nonce+"'; base-uri 'none'; frame-ancestors 'none'")
	h.Set("Referrer-Policy", "no-referrer") // the address may hold a code
	if status == http.StatusServiceUnavailable {
		h.Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_ = failurePage.Execute(w, page) // it fails only if the browser has left
}
