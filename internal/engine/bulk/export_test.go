package bulk

// Following returns a request that follows its Where, as one does that selects too many instances for members.
func Following(req Request) Request {
	req.follows = true
	return req
}
