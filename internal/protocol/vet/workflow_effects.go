package vet

import (
	"go/types"
	"slices"
	"strings"
)

// What to do about a finding in a workflow function.
const (
	moveIt      = "move that into a mortise.Step"
	useBranches = "use mortise.All or mortise.First"
	sortKeys    = "sort its keys first"
)

func isAmong(fn *types.Func, path string, names ...string) bool {
	return fn != nil && fn.Pkg() != nil && fn.Pkg().Path() == path && slices.Contains(names, fn.Name())
}

// effectOf says what a function of a library does that a replay would not repeat exactly, or gives "".
func effectOf(fn *types.Func) (what, advice string) {
	path, name, receiver := fn.Pkg().Path(), fn.Name(), ""
	if recv := fn.Signature().Recv(); recv != nil {
		receiver = types.TypeString(recv.Type(), func(*types.Package) string { return "" })
	}
	switch {
	case receiver == "" && isAmong(fn, "time", "Now", "Since", "Until"):
		return "reads the clock", "use mortise.Now"
	case receiver == "" && isAmong(fn, "time", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker"):
		return "waits by the clock", "use mortise.Sleep"
	case path == "crypto/rand",
		(path == "math/rand" || path == "math/rand/v2") && receiver == "" && !strings.HasPrefix(name, "New"), // a seeded generator repeats itself
		strings.HasSuffix(path, "/uuid") && strings.HasPrefix(name, "New") && !slices.Contains([]string{"NewSHA1", "NewMD5", "NewHash", "NewV3", "NewV5"}, name):
		return "takes a random number", moveIt
	case isAmong(fn, "sync", "Go"), isAmong(fn, "golang.org/x/sync/errgroup", "Go", "TryGo"):
		return "starts a goroutine", useBranches
	case doesIO(path, strings.TrimPrefix(receiver, "*"), name):
		return "does I/O", moveIt
	}
	return "", ""
}

// doesIO leaves out logs, whose lines may well repeat.
func doesIO(path, receiver, name string) bool {
	hasPrefix := func(text string, prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
	}
	switch path {
	case "fmt":
		return hasPrefix(name, "Print", "Scan")
	case "os":
		return receiver == "File" || receiver == "Root" || receiver == "" && !hasPrefix(name, "Is", "NewSyscallError")
	case "net":
		return hasPrefix(name, "Dial", "Listen", "Lookup", "Resolve") || hasPrefix(name, "Read", "Write") && strings.HasSuffix(receiver, "Conn")
	case "net/http":
		return (receiver == "" || receiver == "Client") && slices.Contains([]string{"Do", "Get", "Head", "Post", "PostForm"}, name)
	case "database/sql":
		return slices.Contains([]string{"DB", "Conn", "Tx", "Stmt"}, receiver)
	case "path/filepath":
		return hasPrefix(name, "Walk", "Glob")
	case "os/exec", "io/ioutil", "net/smtp":
		return true
	case mortisePath, mortisePath + "/client":
		return slices.Contains([]string{"Tenant", "Engine", "Client", "KV", "Resources"}, receiver) && !slices.Contains([]string{"Name", "Tenant", "KV", "Resources"}, name)
	}
	return receiver != "" && hasPrefix(path, "github.com/jackc/pgx", "go.mongodb.org/mongo-driver/v2/mongo", "gorm.io/gorm", "github.com/jmoiron/sqlx", "github.com/redis/go-redis") &&
		slices.Contains([]string{"Conn", "Pool", "Tx", "DB", "Client", "Database", "Collection", "cmdable"}, receiver)
}
