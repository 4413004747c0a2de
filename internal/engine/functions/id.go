package functions

import (
	"strconv"
	"strings"
)

// A step's ID does not depend on what comes before it, apart from steps of the same kind and name
// in the same branch. So a new build may add, remove and reorder steps. The third sleep "poll" in
// the first branch of the parallel work "ship" is "ship#1[0]/sleep:poll#3".

var (
	escaper   = strings.NewReplacer("%", "%25", "/", "%2F", "#", "%23")
	unescaper = strings.NewReplacer("%2F", "/", "%23", "#", "%25", "%")
)

// StepID returns the ID of a step. Branch is empty or comes from [BranchID], and occurrences count from 1.
func StepID(branch string, kind Kind, name string, occurrence int) string {
	return branch + string(kind) + ":" + escaper.Replace(name) + "#" + strconv.Itoa(occurrence)
}

// BranchID returns what the IDs in one branch of some parallel work begin with.
func BranchID(parent, name string, occurrence, index int) string {
	return parent + escaper.Replace(name) + "#" + strconv.Itoa(occurrence) + "[" + strconv.Itoa(index) + "]/"
}

// UndoID returns the ID of the step that undoes another.
func UndoID(id string) string {
	branch, _, name, occurrence := ParseID(id)
	return StepID(branch, KindUndo, name, occurrence)
}

// ParseID is the inverse of StepID. The occurrence is 0 if id is malformed.
func ParseID(id string) (branch string, kind Kind, name string, occurrence int) {
	branch = id[:strings.LastIndexByte(id, '/')+1]
	word, rest, _ := strings.Cut(id[len(branch):], ":")
	name, number, _ := strings.Cut(rest, "#")
	occurrence, _ = strconv.Atoi(number)
	if strings.Contains(name, "%") {
		name = unescaper.Replace(name)
	}
	return branch, Kind(word), name, max(occurrence, 0)
}

// describeBranch returns a branch as operators see it, such as "ship[0]".
func describeBranch(branch string) string {
	return unescaper.Replace(strings.ReplaceAll(strings.TrimSuffix(branch, "/"), "#1[", "["))
}
