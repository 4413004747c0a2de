package auth

// Handle is what the public engine embeds, so that the servers reach its sessions
// and its users do not.
type Handle struct{ service *Service }

// Wrap hides s.
func Wrap(s *Service) Handle { return Handle{s} }

// Unwrap returns the Service of a *mortise.Engine.
func Unwrap(engine interface{ held() *Service }) *Service { return engine.held() }

func (h Handle) held() *Service { return h.service }
