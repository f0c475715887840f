package replay

import (
	"context"
	"strings"

	"coil/rules/message"
)

// Patch turns one journal's text into another's.
type Patch struct {
	// Heading, unless it is nil, first takes the place of all that stands above the turns.
	Heading *string
	// Then Head bytes stay at the text's start and Tail at its end, with Middle between them.
	Head, Tail int
	Middle     []byte
}

// ErrPatch refuses a patch that was made for another text.
var ErrPatch = message.Errorf("the change does not fit the record")

// PatchTo is the patch that gives the journal another's text. Its size is that of their difference.
func (j *Journal) PatchTo(other *Journal) Patch {
	var patch Patch
	if other.heading != j.heading {
		patch.Heading = new(other.heading)
	}
	own, wanted := j.Pieces()[1:], other.Pieces()[1:]
	from, kept := commonEnds(own, wanted)
	middle := []byte(strings.Join(wanted[from:len(wanted)-kept], ""))
	head, tail := commonEnds([]byte(strings.Join(own[from:len(own)-kept], "")), middle)
	patch.Head = len(other.heading) + total(j.parts[:from]).bytes + head
	patch.Tail = total(j.parts[len(own)-kept:]).bytes + tail
	patch.Middle = middle[head : len(middle)-tail]
	return patch
}

// Patched applies a patch, and walks only the turns that it bears on.
func (j *Journal) Patched(ctx context.Context, patch Patch) (*Journal, error) {
	heading := j.heading
	if patch.Heading != nil {
		heading = *patch.Heading
	}
	head, tail := patch.Head-len(heading), patch.Tail
	if min(patch.Head, tail) < 0 || head+tail > total(j.parts).bytes {
		return nil, ErrPatch
	}
	if head < 0 { // release 1 kept a change of the tags like any other
		text := heading + j.body(0, len(j.parts))
		return OpenJournal(ctx, text[:patch.Head]+string(patch.Middle)+text[len(text)-tail:], j.scenario)
	}
	// A whole part is left on either side, as the change may have made another thing of the line that it touches.
	from, to := 0, len(j.parts)
	for ; from+2 < to && head >= len(j.parts[from].text)+len(j.parts[from+1].text); from++ {
		head -= len(j.parts[from].text)
	}
	for ; from+2 < to && tail >= len(j.parts[to-1].text)+len(j.parts[to-2].text); to-- {
		tail -= len(j.parts[to-1].text)
	}
	turns := j.body(from, to)
	return j.replace(ctx, from, to, heading, turns[:head]+string(patch.Middle)+turns[len(turns)-tail:])
}
