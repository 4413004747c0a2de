package studio_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/studio"
)

func serve(t *testing.T, prefix string) string {
	s := httptest.NewServer(http.StripPrefix(prefix, studio.Handler()))
	t.Cleanup(s.Close)
	return s.URL
}

type answer struct {
	StatusCode   int
	Header       http.Header
	Request      *http.Request
	Uncompressed bool
}

func fetch(t *testing.T, method, address string) (answer, string) {
	t.Helper()
	req, _ := http.NewRequestWithContext(t.Context(), method, address, nil)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{resp.StatusCode, resp.Header, resp.Request, resp.Uncompressed}, string(body)
}

func TestEveryViewFindsItsAssetsUnderAnyPrefix(t *testing.T) {
	references := regexp.MustCompile(`(?:src|href)="([^"]+)"`)
	for _, prefix := range []string{"", "/ops/flows"} {
		root := serve(t, prefix) + prefix
		for _, view := range []string{"", "?tenant=a", "/", "/tasks", "/tasks/", "/operate/instances/7?tab=a/b", "/resources/item/a%2Fb%22%3E"} {
			resp, page := fetch(t, http.MethodGet, root+view)
			found := references.FindAllStringSubmatch(page, -1)
			if resp.StatusCode != http.StatusOK || len(found) < 3 {
				t.Fatalf("%s%s gave status %d and %d references", prefix, view, resp.StatusCode, len(found))
			}
			if _, query, _ := strings.Cut(view, "?"); resp.Request.URL.RawQuery != query {
				t.Errorf("%s%s lost its query", prefix, view)
			}
			for _, reference := range found {
				address, _ := resp.Request.URL.Parse(reference[1])
				asset, body := fetch(t, http.MethodGet, address.String())
				if !strings.HasPrefix(address.String(), root+"/assets/") || asset.StatusCode != http.StatusOK || !asset.Uncompressed || body == "" {
					t.Errorf("%s%s refers to %s, which gave status %d, gzip %t", prefix, view, address, asset.StatusCode, asset.Uncompressed)
				}
			}
		}
	}
}

func TestThePolicyIsStrictAndItsNonceIsNeverRepeated(t *testing.T) {
	root, seen := serve(t, ""), map[string]bool{}
	for range 2 {
		resp, page := fetch(t, http.MethodGet, root)
		policy := resp.Header.Get("Content-Security-Policy")
		nonce := regexp.MustCompile(`nonce="(\w{26,})"`).FindStringSubmatch(page)
		if nonce == nil || seen[nonce[1]] || !strings.Contains(policy, "'nonce-"+nonce[1]+"'") {
			t.Fatalf("the page has the nonce %q, and the policy is %s", nonce, policy)
		}
		seen[nonce[1]] = true
		if !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %s", policy)
		}
	}
}

func TestWhatIsNoViewIsRefused(t *testing.T) {
	root := serve(t, "")
	for route, want := range map[string]int{
		"GET /health": 404, "GET /assets/": 404, "GET /assets/gone.js": 404, "GET /index.html": 404, "POST /": 405, "HEAD /tasks": 200,
	} {
		method, path, _ := strings.Cut(route, " ")
		if resp, _ := fetch(t, method, root+path); resp.StatusCode != want {
			t.Errorf("%s gave status %d, want %d", route, resp.StatusCode, want)
		}
	}
}
