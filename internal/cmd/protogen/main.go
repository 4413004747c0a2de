// Command protogen writes the Go code of a protocol buffer file beside it. It does what
// protoc and its plug-in for Go do together, so that generating needs only Go.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"path"

	"github.com/bufbuild/protocompile"
	gengo "google.golang.org/protobuf/cmd/protoc-gen-go/internal_gengo"
	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/pluginpb"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: protogen FILE.proto")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(name string) error {
	compiler := protocompile.Compiler{Resolver: &protocompile.SourceResolver{}, SourceInfoMode: protocompile.SourceInfoStandard}
	files, err := compiler.Compile(context.Background(), name)
	if err != nil {
		return err
	}
	// A program registers each file by its name, and panics if two have the same.
	file := protodesc.ToFileDescriptorProto(files[0])
	file.Name = new(path.Join("mortise", name))
	plugin, err := protogen.Options{}.New(&pluginpb.CodeGeneratorRequest{
		FileToGenerate: []string{file.GetName()}, ProtoFile: []*descriptorpb.FileDescriptorProto{file},
	})
	if err != nil {
		return err
	}
	gengo.GenerateFile(plugin, plugin.Files[0])
	response := plugin.Response()
	if response.Error != nil {
		return errors.New(response.GetError())
	}
	return os.WriteFile(path.Base(response.File[0].GetName()), []byte(response.File[0].GetContent()), 0o644)
}
