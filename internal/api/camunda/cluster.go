package camunda

import (
	"context"
	"strconv"

	"github.com/mortise-engine/mortise/internal/fault"
)

// protocolVersion is the version of the API that clients are told they talk to.
const protocolVersion = "8.9.0"

// Status fails if the database does not answer. It needs no caller and no role.
func (s *Service) Status(ctx context.Context) error {
	if s.backend.engine.Ping(ctx) != nil {
		return fault.New(fault.StoreUnavailable, "the database does not answer")
	}
	return nil
}

// SetLastChange gives the topology the number of the purge that made this service's engine.
// Camunda Process Test waits to see it there. Call it before any operation.
func (s *Service) SetLastChange(id int64) { s.backend.lastChange = id }

// Address is where the client reached this server.
type Address struct {
	Host string `json:"host"`
	Port int    `json:"port"`
}

// Topology describes the cluster.
type Topology struct {
	ClusterID         string   `json:"clusterId,omitzero"`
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
		ClusterSize: 1, Partitions: 1, ReplicationFactor: 1, GatewayVersion: protocolVersion, LastChange: strconv.FormatInt(c.lastChange, 10),
		Brokers: []Broker{{Address: at, Version: protocolVersion, Partitions: []Partition{{ID: 1, Role: "leader", Health: health}}}},
	}, nil
}
