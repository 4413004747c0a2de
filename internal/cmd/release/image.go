package main

import (
	"bytes"
	"encoding/pem"
	"fmt"
	"io"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

// user runs the binary. It is a number, since Kubernetes cannot tell whether a name is root.
const user = 65532

const rootsNotice = `/etc/ssl/certs/ca-certificates.crt holds the root certificates of Mozilla's NSS, as the
Go module golang.org/x/crypto/x509roots/fallback has them. They are under the Mozilla Public
License 2.0, which is at https://mozilla.org/MPL/2.0/.
`

// buildImage returns an image with no base, as a file for "docker load" and "podman load".
func buildImage(t target, from commit, binary []byte, documents []file) ([]byte, error) {
	content, err := asTarGzip(imageFiles(binary, documents), from.time)
	if err != nil {
		return nil, err
	}
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil })
	if err != nil {
		return nil, err
	}
	created := v1.Time{Time: from.time}
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: t.system, Architecture: t.arch, Created: created, RootFS: v1.RootFS{Type: "layers"}, Config: imageConfig(t, from),
	})
	if err != nil {
		return nil, err
	}
	image, err = mutate.Append(image, mutate.Addendum{Layer: layer, History: v1.History{Created: created, CreatedBy: "release " + t.version}})
	if err != nil {
		return nil, err
	}
	tag, err := name.NewTag("mortise:" + t.version)
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	err = tarball.Write(tag, image, &archive)
	return archive.Bytes(), err
}

func imageConfig(t target, from commit) v1.Config {
	return v1.Config{
		Entrypoint: []string{"/usr/bin/mortise"},
		Cmd:        []string{"serve"},
		User:       fmt.Sprintf("%d:%d", user, user),
		// A published port does not reach loopback. The server still refuses this address until it has credentials.
		Env:          []string{"PATH=/usr/bin", "MORTISE_LISTEN=:8080"},
		ExposedPorts: map[string]struct{}{"8080/tcp": {}},
		// The default database is a file in the working folder.
		WorkingDir: "/data",
		Volumes:    map[string]struct{}{"/data": {}},
		Healthcheck: &v1.HealthConfig{
			Test:     []string{"CMD", "/usr/bin/mortise", "runtime", "ready"},
			Interval: 10 * time.Second, Timeout: 5 * time.Second, Retries: 3,
			StartPeriod: time.Hour, // a node that upgrades a large database builds indexes first
		},
		Labels: map[string]string{
			"org.opencontainers.image.title":       "Mortise",
			"org.opencontainers.image.description": "A durable BPMN workflow engine",
			"org.opencontainers.image.source":      "https://github.com/mortise-engine/mortise",
			"org.opencontainers.image.licenses":    "Apache-2.0",
			"org.opencontainers.image.version":     t.version,
			"org.opencontainers.image.revision":    from.revision,
			"org.opencontainers.image.created":     from.time.Format(time.RFC3339),
		},
	}
}

// imageFiles returns all that the binary needs. It carries the time zones itself.
func imageFiles(binary []byte, documents []file) []file {
	const docs = "usr/share/doc/mortise/"
	files := []file{{name: "data/", mode: 0o700, owner: user}, {name: "tmp/", mode: 0o1777}}
	for _, folder := range []string{"etc/", "etc/ssl/", "etc/ssl/certs/", "usr/", "usr/bin/", "usr/share/", "usr/share/doc/", docs} {
		files = append(files, file{name: folder, mode: 0o755})
	}
	for _, document := range documents {
		document.name = docs + document.name
		files = append(files, document)
	}
	return append(files,
		// The audit trail names the user who creates a key.
		file{name: "etc/passwd", mode: 0o644, data: fmt.Appendf(nil, "root:x:0:0::/:/sbin/nologin\nmortise:x:%d:%d::/data:/sbin/nologin\n", user, user)},
		file{name: "etc/group", mode: 0o644, data: fmt.Appendf(nil, "root:x:0:\nmortise:x:%d:\n", user)},
		file{name: "etc/ssl/certs/ca-certificates.crt", mode: 0o644, data: rootCertificates()},
		file{name: docs + "CA-CERTIFICATES-LICENSE", mode: 0o644, data: []byte(rootsNotice)},
		file{name: "usr/bin/mortise", mode: 0o755, data: binary},
	)
}

// rootCertificates leaves out the roots that Mozilla trusts only up to a date, which a PEM file cannot say.
func rootCertificates() (text []byte) {
	for root := range bundle.Roots() {
		if root.Constraint == nil {
			text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return text
}
