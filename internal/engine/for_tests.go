package engine

// ForTests is the option for an engine that only tries models. It lets those with sensitive
// variables run without a key.
func ForTests(s *Settings) { s.ForTests = true }
