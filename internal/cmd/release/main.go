// Command release builds an archive of the binary for each platform, and a container
// image for each platform of Linux, into the folder dist. It needs no container engine.
// It is a module of its own, so that programs which use Mortise do not depend on what
// builds the image. Run it in the repository's root:
//
//	go run -C internal/cmd/release . VERSION [OS/ARCH...]
//
// One commit, packed by one version of Go, always gives the same bytes.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// root is the repository's root, as seen from this folder.
const root = "../../.."

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: release VERSION [OS/ARCH...]")
		os.Exit(2)
	}
	platforms := os.Args[2:]
	if len(platforms) == 0 {
		platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}
	}
	if err := release(filepath.Join(root, "dist"), os.Args[1], platforms, compileStatic); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// target is what one binary is built as.
type target struct{ version, system, arch string }

// targetsOf checks all arguments before the first build, which takes minutes.
func targetsOf(version string, platforms []string) (targets []target, _ error) {
	if !regexp.MustCompile(`^\w[\w.-]{0,127}$`).MatchString(version) {
		return nil, fmt.Errorf("the version %q cannot be an image's tag; use letters, digits, dots and hyphens, as in 1.2.0", version)
	}
	for _, platform := range platforms {
		if !regexp.MustCompile(`^\w+/\w+$`).MatchString(platform) {
			return nil, fmt.Errorf("%q is not a platform such as linux/amd64", platform)
		}
		system, arch, _ := strings.Cut(platform, "/")
		targets = append(targets, target{version, system, arch})
	}
	return targets, nil
}

func release(folder, version string, platforms []string, compile func(target) ([]byte, error)) error {
	targets, err := targetsOf(version, platforms)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, t := range targets {
		binary, err := compile(t)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.system, t.arch, err)
		}
		results, err := pack(t, binary)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.system, t.arch, err)
		}
		for _, f := range results {
			if err := os.WriteFile(filepath.Join(folder, f.name), f.data, 0o644); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f.data), f.name)
			fmt.Println(f.name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

// pack returns the files that are published for one binary.
func pack(t target, binary []byte) ([]file, error) {
	documents, err := readDocuments(t)
	if err != nil {
		return nil, err
	}
	from, err := commitOf(binary)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("mortise_%s_%s_%s", t.version, t.system, t.arch)
	if t.system == "windows" {
		archive, err := asZip(append(documents, file{name: "mortise.exe", mode: 0o755, data: binary}), from.time)
		return []file{{name: name + ".zip", data: archive}}, err
	}
	archive, err := asTarGzip(append(documents, file{name: "mortise", mode: 0o755, data: binary}), from.time)
	results := []file{{name: name + ".tar.gz", data: archive}}
	if err != nil || t.system != "linux" {
		return results, err
	}
	image, err := buildImage(t, from, binary, documents)
	return append(results, file{name: name + ".image.tar", data: image}), err
}
