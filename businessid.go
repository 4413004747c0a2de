package mortise

// WithUniqueBusinessID is [WithBusinessID], and also gives [ErrDuplicateBusinessID] if an instance
// of the process that has ended had that id. It knows an instance until retention or
// an erasure deletes it.
func WithUniqueBusinessID(id string) StartOption {
	return func(r *startConfig) { r.BusinessID, r.NeverUsed = id, true }
}
