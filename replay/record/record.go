// Package record reads and writes game records: tags, and a tree of turns with comments and side lines.
//
// It knows the shape of the notation but no game. What the words of an action mean is for the rules to say.
package record

import (
	"slices"
	"strings"
)

// The limits of a record. The sizes also hold for a file of many. MaxSize does not count carried scenarios,
// and MaxFileSize has room for the largest one, with the bars before its lines.
const (
	MaxSize     = 4 << 20
	MaxFileSize = MaxSize + 66<<20
	MaxTurns    = 50_000
	MaxActions  = 400_000
	MaxDepth    = 32
	MaxGames    = 10_000
)

// maxWords is for one action. A broom that moves every token of a board has 257.
const maxWords = 10_000

// SetupTurn is the number of the line that holds the set-up rolls.
const SetupTurn = 0

// Record is one game as it was written down, whether or not it was legal.
type Record struct {
	Tags    Tags
	Comment string // on the game as a whole
	Main    Line
	// Scenario is the scenario file that the record carries, if it carries one.
	Scenario []byte
	// Start is where the record begins in its file.
	Start Position
	// Typed is the text of a record with a Fault, which String cannot give back whole, less its carried scenario.
	Typed string
	// Fault is the first flaw in the notation itself, such as a bracket that is never closed.
	// What stands before it can be replayed.
	Fault *Error
	// Warnings are places that may not have been read as they were meant. They are about the text that was read,
	// so most do not come again when the record is written and read back.
	Warnings []Warning
}

// Line is a run of turns: the main line of a game or a side line.
type Line []*Turn

// Turn is one numbered line of a record.
type Turn struct {
	Number  int
	At      Position
	Comment string // stands before the first action
	Actions []Action
	// Unfinished is set for a turn that ends in "...".
	Unfinished bool
	// End is where the turn's last word or its "..." stands.
	End Position
	// Sides are the side lines that replace this turn and all after it.
	Sides []Line
}

// Action is what stands between two semicolons.
type Action struct {
	Words []Word
	// Allowed is the mark "*": the table allowed the action although it bends a rule.
	Allowed bool
	Comment string
}

// Word is a word of an action with its typing straightened, and where it was typed.
type Word struct {
	Text string
	At   Position
}

// Position is a place in a file. Lines and columns count from 1, columns in characters.
// It is zero for what was never in a file.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// Before tells whether p comes earlier in the file than q.
func (p Position) Before(q Position) bool {
	return p.Line < q.Line || p.Line == q.Line && p.Column < q.Column
}

// NewAction makes an action of clean text, such as the rules write.
func NewAction(text string) Action {
	var action Action
	for word := range strings.FieldsSeq(text) {
		action.Words = append(action.Words, Word{Text: word})
	}
	return action
}

// Fields returns the action's words as the rules take them.
func (a Action) Fields() []string {
	fields := make([]string, len(a.Words))
	for i, word := range a.Words {
		fields[i] = word.Text
	}
	return fields
}

// String returns the action's words without its mark or comment.
func (a Action) String() string {
	return strings.Join(a.Fields(), " ")
}

// Clone returns a copy that can be edited without changing r.
func (r *Record) Clone() *Record {
	clone := *r
	clone.Tags = slices.Clone(r.Tags)
	clone.Main = r.Main.clone()
	return &clone
}

func (l Line) clone() Line {
	clone := make(Line, len(l))
	for i, turn := range l {
		copied := *turn
		copied.Actions = slices.Clone(turn.Actions)
		copied.Sides = nil
		for _, side := range turn.Sides {
			copied.Sides = append(copied.Sides, side.clone())
		}
		clone[i] = &copied
	}
	return clone
}
