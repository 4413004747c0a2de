package camunda

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
)

// protocolVersion is the version of the API that clients are told they talk to.
const protocolVersion = "8.8.0"

// Status fails if the database does not answer. It needs no caller and no role.
func (s *Service) Status(ctx context.Context) error {
	if s.backend.engine.Ping(ctx) != nil {
		return fault.New(fault.StoreUnavailable, "the database does not answer")
	}
	return nil
}

// Address is where the client reached this server.
type Address struct {
	Host string `json:"host"`
	Port int    `json:"port"`
}

// Topology describes the cluster.
type Topology struct {
	ClusterSize       int      `json:"clusterSize"`
	Partitions        int      `json:"partitionsCount"`
	ReplicationFactor int      `json:"replicationFactor"`
	GatewayVersion    string   `json:"gatewayVersion"`
	LastChange        string   `json:"lastCompletedChangeId"`
	Brokers           []Broker `json:"brokers"`
}

// Broker is a node in a [Topology].
type Broker struct {
	Address
	ID         int         `json:"nodeId"`
	Version    string      `json:"version"`
	Partitions []Partition `json:"partitions"`
}

// Partition is a part of the data, as a [Broker] serves it.
type Partition struct {
	ID     int    `json:"partitionId"`
	Role   string `json:"role"`
	Health string `json:"health"`
}

// topology describes one broker with one partition, since every node serves every key.
func topology(c *call, at Address) (*Topology, error) {
	health := "healthy"
	if c.engine.Ping(c.ctx) != nil {
		health = "unhealthy"
	}
	return &Topology{
		ClusterSize: 1, Partitions: 1, ReplicationFactor: 1, GatewayVersion: protocolVersion, LastChange: "-1",
		Brokers: []Broker{{Address: at, Version: protocolVersion, Partitions: []Partition{{ID: 1, Role: "leader", Health: health}}}},
	}, nil
}
