package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// maxInput keeps a wrong file from filling the memory. The engine's own limits
// are far lower, and come with a better message.
const maxInput = 256 << 20

// openInput opens a file, or standard input for "-".
func openInput(cmd *cobra.Command, path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return file, nil
}

// readInput returns the bytes of a file, or of standard input for "-".
func readInput(cmd *cobra.Command, path string) ([]byte, error) {
	file, err := openInput(cmd, path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxInput+1))
	if len(data) > maxInput {
		err = fmt.Errorf("it is larger than %d MiB", maxInput>>20)
	}
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return data, nil
}

// readText is readInput for text. A byte-order mark selects UTF-8 or UTF-16, and is removed.
func readText(cmd *cobra.Command, path string) ([]byte, error) {
	data, err := readInput(cmd, path)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, cannotRead(path, err)
	}
	return data, nil
}

func cannotRead(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func readDocuments(cmd *cobra.Command, paths []string) (documents []mortise.Document, err error) {
	for _, path := range paths {
		data, err := readInput(cmd, path)
		if err != nil {
			return nil, err
		}
		documents = append(documents, mortise.Document{Name: path, Data: data})
	}
	return documents, nil
}

// readJSON reads an argument that is JSON, or @FILE, or @- for standard input.
// What names the argument in an error.
func readJSON(cmd *cobra.Command, what, text string) (data []byte, value feel.Value, err error) {
	data = []byte(text)
	if path, isFile := strings.CutPrefix(text, "@"); isFile {
		if data, err = readText(cmd, path); err != nil {
			return nil, nil, err
		}
		what = path
	}
	// How deep JSON may nest is for the engine to say, which may allow more than the default.
	const depth = 10_000
	if value, err = feel.FromJSON(data, depth); err != nil {
		return nil, nil, fmt.Errorf("%s is not valid JSON: %w", what, err)
	}
	return data, value, nil
}

// readVariables is readJSON for an object. Empty text gives nil.
func readVariables(cmd *cobra.Command, what, text string) (mortise.Variables, error) {
	if text == "" {
		return nil, nil
	}
	data, value, err := readJSON(cmd, what, text)
	if _, isObject := value.(*feel.Context); err == nil && !isObject {
		return nil, fmt.Errorf(`%s must be a JSON object such as {"total": 5}, not a %s`, what, feel.TypeName(value))
	}
	return data, err
}

// variablesFlag adds --vars, and returns what reads it.
func variablesFlag(cmd *cobra.Command) func() (mortise.Variables, error) {
	text := cmd.Flags().String("vars", "", "variables: a `JSON` object, @FILE, or @- for standard input")
	return func() (mortise.Variables, error) { return readVariables(cmd, "--vars", *text) }
}
