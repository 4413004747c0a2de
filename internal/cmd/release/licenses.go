package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// readDocuments returns the texts that go with a binary.
func readDocuments(t target) ([]file, error) {
	others, err := thirdPartyLicenses(t)
	if err != nil {
		return nil, err
	}
	documents := []file{{name: "THIRD-PARTY-LICENSES", mode: 0o644, data: others}}
	for _, name := range []string{"LICENSE", "README.md"} {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return nil, err
		}
		documents = append(documents, file{name: name, mode: 0o644, data: data})
	}
	return documents, nil
}

// thirdPartyLicenses returns the licences and notices of all that the binary holds:
// Go, the modules that it links, and Studio's packages and font.
func thirdPartyLicenses(t target) (text []byte, _ error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := runGo(t.static(), "list", "-deps", "-f", format, "./cmd/mortise")
	if err != nil {
		return nil, err
	}
	// Some distributions of Go move the licence in its root, and none moves this copy of it.
	goRoot, err := runGo(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	parts := append(slices.Compact(slices.Sorted(strings.Lines(listed))),
		"Go\t"+filepath.Join(strings.TrimSpace(goRoot), "src", "vendor", "golang.org", "x", "net"),
		"Studio\t"+filepath.Join(root, "studio", "dist", "assets"))
	for _, part := range parts {
		name, folder, _ := strings.Cut(strings.TrimSpace(part), "\t")
		found, err := licensesIn(name, folder)
		if err != nil {
			return nil, err
		}
		text = append(text, found...)
	}
	return text, nil
}

func licensesIn(name, folder string) (text []byte, _ error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	isLicense := regexp.MustCompile(`(?i)licen[cs]e|^(copying|notice|patents)`)
	for _, entry := range entries {
		if entry.IsDir() || !isLicense.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "==== %s: %s ====\n\n%s\n\n", name, entry.Name(), data)
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence in %s, so it cannot be released", name, folder)
	}
	return text, nil
}
