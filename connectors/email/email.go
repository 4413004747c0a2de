// Package email has an engine send mail by SMTP. It is a package of its own so that only
// the programs that send mail link a mail library.
package email

import (
	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/connect/email"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
)

// Handle has the engine do the jobs of the types mortise:email and io.camunda:email:1, for
// all tenants. The config says which private addresses a task may name as its server, and
// which authorities are trusted. Its Proxy is for HTTP, so mail does not pass it.
func Handle(engine *mortise.Engine, c mortise.HTTPConfig) (*mortise.Worker, error) {
	return outbound.Start(engine, outbound.Config(c), email.New)
}
