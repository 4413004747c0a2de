package definition

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Check returns the problems for which Deploy would refuse a document given
// alone, and whether it parses at all. It fails only past a limit.
func Check(data []byte, l limits.Limits) (readable bool, problems []fault.Problem, err error) {
	f, err := read(data, l)
	if readable = err == nil; readable {
		_, err = f.deployables(Document{Data: data}, l)
	}
	e, refused := errors.AsType[*fault.Error](err)
	switch {
	case !refused || e.Code == fault.LimitExceeded:
		return readable, nil, err
	case len(e.Problems) == 0:
		return readable, []fault.Problem{{Code: string(e.Code), Message: e.Message}}, nil
	}
	return readable, e.Problems, nil
}
