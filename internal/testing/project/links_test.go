package project

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// linkedBy returns the packages that a program with these imports links.
func linkedBy(t *testing.T, imports ...string) []string {
	list := exec.CommandContext(t.Context(), "go", append([]string{"list", "-deps"}, imports...)...)
	list.Dir = "../../.."
	return strings.Fields(string(enginetest.Must(list.Output())(t)))
}

// grpcPackages returns what a program with these imports links of gRPC and protocol buffers.
func grpcPackages(t *testing.T, imports ...string) []string {
	return slices.DeleteFunc(linkedBy(t, imports...), func(name string) bool {
		return !strings.Contains(name, "grpc") && !strings.Contains(name, "protobuf")
	})
}

func TestAnEmbeddedEngineLinksNoGRPC(t *testing.T) {
	if linked := grpcPackages(t, ".", "./store/...", "./client", "./mortisetest", "./protocol"); len(linked) > 0 {
		t.Errorf("it links %v", linked)
	}
	// The server has the messages, and still needs no library for gRPC.
	linked := grpcPackages(t, "./server")
	if !slices.Contains(linked, "github.com/mortise-engine/mortise/internal/api/camunda/grpc") || slices.Contains(linked, "google.golang.org/grpc") {
		t.Errorf("the server links %v", linked)
	}
}

func TestOnlyAProgramThatImportsAConnectorLinksItsLibrary(t *testing.T) {
	core := linkedBy(t, ".", "./agent", "./server", "./client", "./mortisetest")
	for connector, library := range map[string]string{
		"./connectors/email": "github.com/wneessen/go-mail",
		"./agent/openai":     "github.com/openai/openai-go/v3",
		"./agent/anthropic":  "github.com/anthropics/anthropic-sdk-go/v2",
		"./agent/bedrock":    "github.com/aws/aws-sdk-go-v2/service/bedrockruntime",
		"./agent/mcp":        "github.com/modelcontextprotocol/go-sdk/mcp",
		"./server/mcp":       "github.com/modelcontextprotocol/go-sdk/mcp",
	} {
		if slices.Contains(core, library) || !slices.Contains(linkedBy(t, connector), library) {
			t.Errorf("%s must be linked by %s, and not by the engine, the server or the client", library, connector)
		}
	}
}
