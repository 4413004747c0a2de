package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

// must fails a test that it is given, unless the call before it succeeded.
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func untar(t *testing.T, archive io.Reader) map[string][]byte {
	files := map[string][]byte{}
	for entries := tar.NewReader(archive); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		check(t, err)
		files[header.Name] = must(io.ReadAll(entries))(t)
	}
}

// The test's own binary stands for Mortise's, which takes minutes to compile for another platform.
func TestAReleaseIsWholeAndTheSameEachTime(t *testing.T) {
	t.Parallel()
	binary := must(os.ReadFile(must(os.Executable())(t)))(t)
	build := func() (folder string, sums []byte) {
		folder = t.TempDir()
		check(t, release(folder, "1.2.3", []string{"linux/arm64", "windows/amd64"}, func(target) ([]byte, error) { return binary, nil }))
		return folder, must(os.ReadFile(filepath.Join(folder, "SHA256SUMS")))(t)
	}
	folder, sums := build()
	if _, again := build(); !bytes.Equal(sums, again) {
		t.Errorf("two builds differ:\n%s\n%s", sums, again)
	}
	read := func(ending string) *bytes.Reader {
		name := "mortise_1.2.3_" + ending
		data := must(os.ReadFile(filepath.Join(folder, name)))(t)
		if !bytes.Contains(sums, fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(data), name)) {
			t.Errorf("SHA256SUMS lacks the sum of %s", name)
		}
		return bytes.NewReader(data)
	}

	archived := untar(t, must(gzip.NewReader(read("linux_arm64.tar.gz")))(t))
	zipped := read("windows_amd64.zip")
	read("linux_arm64.image.tar")
	image := must(tarball.ImageFromPath(filepath.Join(folder, "mortise_1.2.3_linux_arm64.image.tar"), nil))(t)
	check(t, validate.Image(image))
	inImage := untar(t, mutate.Extract(image))
	for _, got := range [][]byte{archived["mortise"], inImage["usr/bin/mortise"], must(fs.ReadFile(must(zip.NewReader(zipped, zipped.Size()))(t), "mortise.exe"))(t)} {
		if !bytes.Equal(got, binary) {
			t.Errorf("a binary has %d bytes, want the %d that were compiled", len(got), len(binary))
		}
	}
	for _, text := range [][]byte{archived["THIRD-PARTY-LICENSES"], inImage["usr/share/doc/mortise/THIRD-PARTY-LICENSES"]} {
		for _, part := range []string{"==== Go: LICENSE", "==== modernc.org/sqlite ", "==== Studio: licenses.txt", "==== Studio: font-license.txt"} {
			if !bytes.Contains(text, []byte(part)) {
				t.Errorf("the licences lack %q", part)
			}
		}
	}
	config := must(image.ConfigFile())(t)
	got := []string{config.Platform().String(), config.Config.User, config.Config.Labels["org.opencontainers.image.version"]}
	if want := []string{"linux/arm64", "65532:65532", "1.2.3"}; !slices.Equal(got, want) {
		t.Errorf("the image has the platform, user and version %q, want %q", got, want)
	}
}

func TestWrongArgumentsAreRefusedBeforeAnyBuild(t *testing.T) {
	for args, wrong := range map[string]string{"1.0+build linux/amd64": "1.0+build", "../1 linux/amd64": "../1", "-h linux/amd64": "-h", "1.0 linux/amd64 arm64": "arm64"} {
		words := strings.Fields(args)
		err := release(t.TempDir(), words[0], words[1:], func(target) ([]byte, error) { return nil, errors.New("it was compiled") })
		if err == nil || !strings.Contains(err.Error(), `"`+wrong+`"`) {
			t.Errorf("release %s gave %v, want a refusal of %q", args, err, wrong)
		}
	}
}
