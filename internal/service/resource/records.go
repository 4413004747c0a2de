package resource

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// typeRecord is one version of a type.
type typeRecord struct {
	store.Meta
	Name    string `store:"name,key"`
	Version int    `store:"version,key"`
	Latest  bool   `store:"latest"`
	Created int64  `store:"created"`
	// Spec is a Spec in canonical JSON.
	Spec []byte `store:"spec"`
}

// head is all that changes about a resource. Every change replaces it, so its
// revision guards the resource as a whole.
type head struct {
	store.Meta `store:",partition"`
	ID         string `store:"id,key"`
	Type       string `store:"type"`
	Version    int    `store:"version"`
	Archived   bool   `store:"archived"`
	Deleted    bool   `store:"deleted"`
	Created    int64  `store:"created"`
	// Erasing is 1 while the versions of a deleted resource are being erased, and else 0.
	Erasing int `store:"erasing"`
	// Channels is the JSON of channels.
	Channels []byte `store:"channels"`

	channels Channels
}

// version is one version of a resource, and all that a query needs of it.
type version struct {
	store.Meta  `store:",partition"`
	ID          string `store:"id,key"`
	Version     int    `store:"version,key"`
	Type        string `store:"type"`
	TypeOwner   string `store:"type_owner"`
	TypeVersion int    `store:"type_version"`
	// Created is when the resource was, and Updated when this version was saved.
	Created int64 `store:"created"`
	Updated int64 `store:"updated"`

	// These three repeat the head. State is kept up only while the version is the
	// latest or active, so that archiving costs the same however long the history.
	Latest   bool   `store:"latest"`
	Channels string `store:"channels"`
	State    State  `store:"state"`

	// Layout identifies the list of marked fields from which the slots were filled.
	Layout string `store:"layout"`
	Slot1  string `store:"slot1"`
	Slot2  string `store:"slot2"`
	Slot3  string `store:"slot3"`
	Slot4  string `store:"slot4"`
	Slot5  string `store:"slot5"`
	Slot6  string `store:"slot6"`
	Slot7  string `store:"slot7"`
	Slot8  string `store:"slot8"`

	Projection string `store:"projection"`
	Aspects    []byte `store:"aspects"`
}

// maxIndexes is the number of slots, and so of fields that a type may mark.
const maxIndexes = 8

func (v *version) slots() [maxIndexes]*string {
	return [...]*string{&v.Slot1, &v.Slot2, &v.Slot3, &v.Slot4, &v.Slot5, &v.Slot6, &v.Slot7, &v.Slot8}
}

func slotColumn(i int) string { return "slot" + strconv.Itoa(i+1) }

func versionIndexes() []store.Index {
	indexes := []store.Index{
		store.On("tenant", "latest", "id"),
		store.On("tenant", "type", "latest", "id"),
		store.On("tenant", "type", "layout"),
		store.On("tenant", "type", "id", "version").Where("channels"),
	}
	for i := range maxIndexes {
		indexes = append(indexes, store.On("tenant", "type", "latest", slotColumn(i), "id").Where(slotColumn(i)))
	}
	return indexes
}

// singleton is written by all who would give a singleton type its resource, so that two of
// them cannot both find that it has none. While the type is no singleton, it is the mark
// that Service.prepareSingleton leaves.
type singleton struct {
	store.Meta
	Type string `store:"type,key"`
}

var (
	types      = store.Declare[typeRecord]("resource_types")
	heads      = store.Declare[head]("resources", store.On("tenant", "type", "id"), store.On("erasing", "partition").Where("erasing"))
	versions   = store.Declare[version]("resource_versions", versionIndexes()...)
	singletons = store.Declare[singleton]("resource_singletons")
)

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{types.Kind, heads.Kind, versions.Kind, singletons.Kind}
}

// State says whether a resource is in use.
type State string

// The states. A resource that is both archived and deleted is Deleted.
const (
	Current  State = "current"
	Archived State = "archived"
	Deleted  State = "deleted"
)

func (h *head) state() State {
	switch {
	case h.Deleted:
		return Deleted
	case h.Archived:
		return Archived
	}
	return Current
}

func (h *head) decode() error {
	if err := json.Unmarshal(h.Channels, &h.channels); err != nil || h.channels == nil {
		return fmt.Errorf("the stored channels of resource %q cannot be read: %.80q", h.ID, h.Channels)
	}
	return nil
}

// Channels holds each channel's active versions, in ascending order.
type Channels = map[string][]int

// describe copies into v what queries need of h.
func (h *head) describe(v *version) {
	v.Latest, v.State, v.Channels = v.Version == h.Version, h.state(), ""
	for _, channel := range slices.Sorted(maps.Keys(h.channels)) {
		if slices.Contains(h.channels[channel], v.Version) {
			v.Channels += channelEntry(channel)
		}
	}
}

func channelEntry(channel string) string {
	return filter.Separator + filter.Escape(channel) + filter.Assign
}

// Resource is one version of a resource. Its JSON is what a task returns.
type Resource struct {
	ID            string          `json:"id"`
	Type          string          `json:"type"`
	TypeVersion   int             `json:"typeVersion"`
	Version       int             `json:"version"`
	LatestVersion int             `json:"latestVersion"`
	Aspects       json.RawMessage `json:"aspects"`
	Channels      Channels        `json:"channels"`
	Archived      bool            `json:"archived"`
	Deleted       bool            `json:"deleted"`
	Created       time.Time       `json:"created"`
	Updated       time.Time       `json:"updated"`
	// Position is that of a write's last event.
	Position int64 `json:"-"`
}

func (h *head) at(v *version) *Resource {
	return &Resource{
		ID: h.ID, Type: h.Type, TypeVersion: v.TypeVersion, Version: v.Version, LatestVersion: h.Version,
		Aspects: v.Aspects, Channels: h.channels, Archived: h.Archived, Deleted: h.Deleted,
		Created: timeOf(h.Created), Updated: timeOf(v.Updated),
	}
}

func timeOf(millis int64) time.Time { return time.UnixMilli(millis).UTC() }
