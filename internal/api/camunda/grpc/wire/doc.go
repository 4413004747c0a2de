// Package wire has the messages of Camunda 8's gRPC clients, generated from zeebe.proto.
package wire

//go:generate go run github.com/mortise-engine/mortise/internal/cmd/protogen zeebe.proto
