// Mortisevet reports code that goes around a typed state protocol, and code in a
// workflow function that belongs in a step.
//
// Usage:
//
//	mortisevet [-protocols DIR,...] PACKAGES
//	go vet -vettool=$(which mortisevet) PACKAGES
//
// It prints file:line:column: message, and exits non-zero on any finding.
// The comment //mortise:allow REASON waives one line.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/mortise-engine/mortise/internal/protocol/vet"
)

func main() { singlechecker.Main(vet.New()) }
