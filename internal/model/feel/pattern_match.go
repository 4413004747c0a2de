package feel

import (
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// matcher runs a pattern by backtracking. Go's own matcher has no
// back-references and cannot be stopped part-way, and this one pays the budget
// for every move.
type matcher struct {
	*pattern
	r     *run
	input string
	// marks holds the start and the end of each of Go's groups, or -1.
	marks []int
	// loops holds where each branch was last entered, so that a loop whose body
	// matched nothing is left.
	loops []int
	moves int
}

// movesPerStep lets the default budget scan the largest payload several times.
const movesPerStep = 4

// A stack of up to smallStack choices is garbage so soon that it is not counted.
const smallStack, choiceSize = 1024, 24

// choice is a way not yet tried or, if slot is set, a write to take back.
type choice struct {
	pc   uint32
	pos  int
	slot *int
}

// find returns up to limit matches (all, if it is negative), each as the start
// and end of every group.
func (p *pattern) find(r *run, input string, limit int) [][]int {
	r.spend(len(p.prog.Inst) / movesPerStep)
	m := &matcher{pattern: p, r: r, input: input, marks: make([]int, 2*len(p.special)), loops: make([]int, len(p.prog.Inst))}
	m.reset()
	var found [][]int
	var stack []choice
	for start := 0; start <= len(input) && len(found) != limit; {
		if end := m.run(&stack, uint32(p.prog.Start), start, -1, -1); end >= 0 {
			r.spend(2 + len(p.groups) + len(m.loops)/bytesPerStep)
			r.allocate(48 + 16*len(p.groups))
			match := []int{start, end}
			for _, g := range p.groups[1:] {
				match = append(match, m.marks[2*g], m.marks[2*g+1])
			}
			found = append(found, match)
			m.reset()
			if end > start {
				start = end
				continue
			}
		}
		_, size := utf8.DecodeRuneInString(input[start:])
		start += max(size, 1)
	}
	return found
}

func (m *matcher) reset() {
	for _, slots := range [][]int{m.marks, m.loops} {
		for i := range slots {
			slots[i] = -1
		}
	}
}

// run returns where a match from pos ends, or -1 with every write taken back.
// In a look-around, it stops at the mark stop, and there only if at mustEnd, if that is set.
func (m *matcher) run(stack *[]choice, pc uint32, pos, stop, mustEnd int) int {
	*stack = (*stack)[:0]
	write := func(slot *int) {
		*stack = append(*stack, choice{pos: *slot, slot: slot})
		*slot = pos
	}
	for {
		m.moves++
		if m.moves%movesPerStep == 0 {
			m.r.spend(1)
		}
		if len(*stack) == cap(*stack) {
			m.r.spend(len(*stack))
			if len(*stack) > smallStack {
				m.r.allocate(2 * choiceSize * len(*stack))
			}
			*stack = slices.Grow(*stack, len(*stack)+1)
		}
		inst, ok := &m.prog.Inst[pc], true
		next := inst.Out
		switch inst.Op {
		case syntax.InstMatch:
			return pos
		case syntax.InstFail:
			ok = false
		case syntax.InstNop:
		case syntax.InstAlt, syntax.InstAltMatch:
			ok = m.loops[pc] != pos
			if ok {
				write(&m.loops[pc])
				*stack = append(*stack, choice{pc: inst.Arg, pos: pos})
			}
		case syntax.InstEmptyWidth:
			ok = syntax.EmptyOp(inst.Arg)&^m.context(pos) == 0
		case syntax.InstCapture:
			kind := m.special[inst.Arg/2]
			switch {
			case int(inst.Arg) == stop:
				if mustEnd < 0 || pos == mustEnd {
					return pos
				}
				ok = false
			case kind == "":
				write(&m.marks[inst.Arg])
			case inst.Arg%2 == 1:
			case strings.HasPrefix(kind, "ref"):
				pos, ok = m.repeatGroup(kind[len("ref"):], pos)
			default:
				ok, next = m.look(kind, inst, pos), m.after(pc)
			}
		default:
			c, size := utf8.DecodeRuneInString(m.input[pos:])
			ok, pos = size > 0 && inst.MatchRune(c), pos+size
		}
		for pc = next; !ok; {
			if len(*stack) == 0 {
				return -1
			}
			c := (*stack)[len(*stack)-1]
			*stack = (*stack)[:len(*stack)-1]
			ok = c.slot == nil
			if ok {
				pc, pos = c.pc, c.pos
			} else {
				*c.slot = c.pos
			}
		}
	}
}

func (m *matcher) context(pos int) syntax.EmptyOp {
	before, after := rune(-1), rune(-1)
	if pos > 0 {
		before, _ = utf8.DecodeLastRuneInString(m.input[:pos])
	}
	if pos < len(m.input) {
		after = firstRune(m.input[pos:])
	}
	return syntax.EmptyOpContext(before, after)
}

// repeatGroup matches a back-reference. A group that took no part matches nothing.
func (m *matcher) repeatGroup(number string, pos int) (int, bool) {
	n, _ := strconv.Atoi(number) // the translator wrote it
	if n >= len(m.groups) {
		return pos, false
	}
	start, end := m.marks[2*m.groups[n]], m.marks[2*m.groups[n]+1]
	if start < 0 || end < start {
		return pos, true
	}
	m.r.spendBytes(end - start)
	want, got := m.input[start:end], m.input[pos:min(len(m.input), pos+end-start)]
	return pos + len(got), got == want || m.fold && strings.EqualFold(got, want)
}

// look reports whether the look-around that inst opens holds at pos.
func (m *matcher) look(kind string, inst *syntax.Inst, pos int) bool {
	kind, negated := strings.CutPrefix(kind, "not")
	m.r.spend(2 + (len(m.marks)+len(m.loops))/bytesPerStep)
	inner := *m
	inner.marks, inner.loops = slices.Clone(m.marks), slices.Repeat([]int{-1}, len(m.loops))
	var stack []choice
	stop := int(inst.Arg) + 1
	if kind == "ahead" {
		return inner.run(&stack, inst.Out, pos, stop, -1) >= 0 != negated
	}
	// Java, too, looks behind only a bounded way.
	const reach = 256
	for from := pos; from >= max(0, pos-reach); from-- {
		if (from == len(m.input) || utf8.RuneStart(m.input[from])) && inner.run(&stack, inst.Out, from, stop, pos) >= 0 {
			return !negated
		}
	}
	return negated
}

// after returns the instruction that follows the group which opens at pc. The
// compiler lays a group out in order, so its end is the next mark of that number.
func (m *matcher) after(pc uint32) uint32 {
	closing := m.prog.Inst[pc].Arg + 1
	for _, inst := range m.prog.Inst[pc:] {
		if inst.Op == syntax.InstCapture && inst.Arg == closing {
			return inst.Out
		}
	}
	return 0 // the instruction that always fails
}
