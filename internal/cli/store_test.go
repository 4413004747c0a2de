package cli

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestEachStoreOpens(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		db, err := openStore(t.Context(), url, nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(commit.Unwrap(db).Ping(t.Context()), db.Close()); err != nil {
			t.Error(err)
		}
	})
}

func TestAFailureIsOneLineWithoutThePassword(t *testing.T) {
	proxy := testdb.StartProxy(t, "tcp://unused")
	proxy.Down()
	dead, _ := url.Parse(proxy.URL)
	for address, want := range map[string]fault.Code{
		"":                                  fault.InvalidRequest,
		"sqlite:":                           fault.InvalidRequest,
		"mysql://u:hunter2@" + dead.Host:    fault.InvalidRequest,
		"postgres://u:hunter2@127.0.0.1:x/": fault.InvalidRequest,
		"mongodb://u:hunter2@127.0.0.1:x/":  fault.InvalidRequest,
		"postgres://u:hunter2@" + dead.Host: fault.StoreUnavailable,
		"mongodb://u:hunter2@" + dead.Host + "/?serverSelectionTimeoutMS=100": fault.StoreUnavailable,
	} {
		db, err := openStore(t.Context(), address, nil)
		if db != nil || !errors.Is(err, want) || strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want %v", address, err, want)
		}
	}
}
