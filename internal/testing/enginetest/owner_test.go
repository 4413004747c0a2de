package enginetest

import (
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestTenantsAreThoseWithADefinitionOrAnInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.As(mortise.SharedTenant).Models(paid("shared"))
		n.As("owns").Models(paid("p"), paid("q"))
		n.As("Runs").Begin("shared", "")
		n.As("both").Models(paid("p"))
		n.As("both").Begin("p", "")
		Equal(t, Must(n.Engine.Tenants(t.Context()))(t), []string{"Runs", "both", "owns"})
	})
}

func TestJobLeadsToItsInstanceAlsoOnceItHasEnded(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(paid("p"))
		key := n.Begin("p", `{"ref":1}`)
		job := n.Job("invoice")
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		Equal(t, Must(n.Tenant.InstanceOf(t.Context(), job.Key))(t), key)
		Refused(t, Err(n.As("other").Tenant.InstanceOf(t.Context(), job.Key)), mortise.ErrNotFound)
	})
}
