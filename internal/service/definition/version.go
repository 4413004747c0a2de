package definition

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// metadataBytes bounds a version's name, description and labels together.
const metadataBytes = 64 << 10

// Version is one version of a definition, as a caller sees it.
type Version struct {
	Tenant, ID        string
	Kind              Kind
	Version           int
	Key               int64
	Latest, Published bool
	// Draft is true of a version that was never published.
	Draft bool
	// PublishedVersion is the number of the definition's published version, or 0.
	PublishedVersion  int
	Name, Description string
	Labels            map[string]string
	Resource          string
	Deployment        int64
	VersionTag        string
	Created           time.Time
	// ETag and Document are left out of lists. A repeat under an idempotency
	// key has no Document.
	ETag     string
	Document []byte `json:"-"`
}

func (r *row) public(published int) (*Version, error) {
	labels := map[string]string{}
	if r.Labels != "" {
		if err := json.Unmarshal([]byte(r.Labels), &labels); err != nil {
			return nil, fmt.Errorf("the stored labels of version %d of %s are not a JSON object of strings: %w", r.Version, r.name(), err)
		}
	}
	v := &Version{
		Tenant: r.Tenant, ID: r.ID, Kind: r.Kind, Version: r.Version, Key: r.Key,
		Latest: r.Latest, Published: r.Published, Draft: !r.Sealed, PublishedVersion: published,
		Name: r.Name, Description: r.Description, Labels: labels,
		Resource: r.Resource, Deployment: r.Deployment, VersionTag: r.VersionTag,
		Created: time.UnixMilli(r.Created).UTC(), Document: r.Document,
	}
	if r.Document != nil {
		v.ETag = r.etag()
	}
	return v, nil
}

// etag covers the revision, so that every write makes it stale, and the fields
// themselves, so that an edit made in the database does too.
func (r *row) etag() string {
	h := sha256.New()
	fmt.Fprintf(h, "%d %d %d %t %t %t %d %d %q\n", r.Rev, r.Version, r.Key, r.Latest, r.Published, r.Sealed, r.Deployment, r.Created,
		[]string{r.Tenant, r.ID, string(r.Kind), r.Name, r.Description, r.Labels, r.Resource, r.VersionTag})
	h.Write(r.Document)
	return fmt.Sprintf(`"%x"`, h.Sum(nil)[:16])
}

// encodeLabels gives equal labels the same text.
func encodeLabels(labels map[string]string) string {
	if len(labels) == 0 {
		return ""
	}
	data, _ := json.Marshal(labels) // strings always encode
	return string(data)
}

// describe sets r's metadata. A blank name hands the name back to the model.
func (s *Service) describe(r *row, name, description string, labels map[string]string) error {
	err := cmp.Or(checkText("name", name), checkText("description", description))
	for label, value := range labels {
		err = cmp.Or(err, s.limits.Identifier("label", label), checkText("value of a label", value))
	}
	if err != nil {
		return err
	}
	encoded := encodeLabels(labels)
	if size := len(name) + len(description) + len(encoded); size > metadataBytes {
		return fault.New(fault.LimitExceeded, "the name, description and labels have %d bytes, and the limit is %d", size, metadataBytes)
	}
	r.Renamed = r.Renamed || name != r.Name
	if strings.TrimSpace(name) == "" {
		name, r.Renamed = s.titleOf(r), false
	}
	r.Name, r.Description, r.Labels = name, description, encoded
	return nil
}

// titleOf is the name in r's document, or its id if this node cannot read that.
func (s *Service) titleOf(r *row) string {
	if f, err := readStored(r.Kind, r.Reading, r.Document, s.limits); err == nil {
		if e, err := f.entry(r.ID); err == nil {
			return e.title()
		}
	}
	return r.ID
}

// checkText refuses what no database keeps as text.
func checkText(what, text string) error {
	if strings.ContainsRune(text, 0) || !utf8.ValidString(text) {
		return fault.New(fault.InvalidRequest, "the %s contains NUL or is not valid UTF-8", what)
	}
	return nil
}
