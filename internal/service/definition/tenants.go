package definition

import "context"

// Tenants returns the tenants that own a definition.
func (s *Service) Tenants(ctx context.Context) ([]string, error) { return rows.Tenants(ctx, s.conn) }
