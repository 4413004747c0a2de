// Command release builds an archive of the binary for each platform, without cgo,
// into the folder dist. Run it in the repository's root:
//
//	go run ./internal/cmd/release VERSION [OS/ARCH...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) < 2 || strings.ContainsAny(os.Args[1], `/\ `) {
		fmt.Fprintln(os.Stderr, "usage: release VERSION [OS/ARCH...]")
		os.Exit(2)
	}
	platforms := os.Args[2:]
	if len(platforms) == 0 {
		platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}
	}
	if err := release(os.Args[1], platforms); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version string, platforms []string) error {
	if err := os.MkdirAll("dist", 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, archive, err := build(version, platform)
		if err == nil {
			err = os.WriteFile(filepath.Join("dist", name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join("dist", name))
	}
	return os.WriteFile(filepath.Join("dist", "SHA256SUMS"), sums, 0o644)
}

func build(version, platform string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(platform, "/")
	folder, err := os.MkdirTemp("", "mortise-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	// Given a folder, the toolchain names the binary as its system wants.
	cmd := exec.Command("go", "build", "-trimpath", "-o", folder,
		"-ldflags", "-s -w -X github.com/mortise-engine/mortise/internal/cli.released="+version, "./cmd/mortise")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := errors.Join(cmd.Run(), copyInto(folder, "LICENSE"), copyInto(folder, "README.md")); err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("mortise_%s_%s_%s", version, system, arch)
	if system == "windows" {
		archive, err = asZip(os.DirFS(folder))
		return name + ".zip", archive, err
	}
	archive, err = asTar(os.DirFS(folder))
	return name + ".tar.gz", archive, err
}

func copyInto(folder, name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name), data, 0o644)
}

func asZip(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

func asTar(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressed)
	err := errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return archive.Bytes(), err
}
