package definition

import (
	"strconv"
	"strings"
)

// AuditName implements audit.Named.
func (v *Version) AuditName() string {
	if v == nil {
		return ""
	}
	return v.ID + " v" + strconv.Itoa(v.Version)
}

// AuditName implements audit.Named.
func (d *Deployment) AuditName() string {
	names := make([]string, len(d.Definitions))
	for i, v := range d.Definitions {
		names[i] = v.AuditName()
	}
	return strings.Join(names, ", ")
}
