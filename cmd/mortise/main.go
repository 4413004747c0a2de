// Mortise runs, checks and tests BPMN models, serves them over HTTP, and is a
// client of such a server. Run "mortise help" for its commands.
package main

import (
	"os"
	_ "time/tzdata" // timers name time zones, also where the system has none

	"github.com/mortise-engine/mortise/internal/cli"
)

func main() { os.Exit(cli.Main()) }
