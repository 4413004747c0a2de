package search

import "time"

func (x *Index) AddHook(h Hook) { x.hooks = append(x.hooks, h) }

// SetWindows lets a few instances take a walk through all its rounds.
func (x *Index) SetWindows(first, most int) { x.firstWindow, x.maxWindow = first, most }

func (x *Index) SetTimeLimit(d time.Duration) { x.timeLimit = d }
