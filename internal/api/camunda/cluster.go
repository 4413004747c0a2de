package camunda

import (
	"cmp"
	"context"
	"net"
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

// Ready reports whether the node takes new work. It needs no caller and no role.
func (s *Service) Ready(ctx context.Context) bool {
	select {
	case <-s.backend.engine.Draining():
		return false
	default:
		return s.Status(ctx) == nil
	}
}

// Address is where the client reached this server.
type Address struct {
	Host string `json:"host"`
	Port int    `json:"port"`
}

// AddressOf splits a host, which may come without its port.
func AddressOf(hostAndPort string) Address {
	host, portText, _ := net.SplitHostPort(hostAndPort)
	port, _ := strconv.Atoi(portText)
	return Address{Host: cmp.Or(host, hostAndPort), Port: port}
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
	lastChange := int64(-1)
	if sandbox, err := c.sandbox(); err == nil {
		lastChange = sandbox.Purges()
	}
	return &Topology{
		ClusterSize: 1, Partitions: 1, ReplicationFactor: 1, GatewayVersion: protocolVersion, LastChange: strconv.FormatInt(lastChange, 10),
		Brokers: []Broker{{Address: at, Version: protocolVersion, Partitions: []Partition{{ID: 1, Role: "leader", Health: health}}}},
	}, nil
}
