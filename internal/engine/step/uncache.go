package step

// Uncache keeps an instance out of the node's memory after this step. It is for one that may now wait for months.
func (s *Step) Uncache(in *Instance) {
	s.OnOutcome(func(bool) {
		s.cache.mu.Lock()
		defer s.cache.mu.Unlock()
		s.cache.entries.Remove(ref{in.Tenant, in.Key})
	})
}
