package rules

import "coil/rules/message"

// Attempt is one action as a record has it.
type Attempt struct {
	// Words are the action's words, in any letter case: {"grow", "EE", "B3=gnome"} or {"3", "1-4"}.
	Words []string
	// Allowed marks an action that the table let pass. It is played against the rules
	// wherever the position still makes sense afterwards.
	Allowed bool
	// Players names the people in seat order, for the step's story. It may be empty.
	Players []string
}

// Step is what an action did.
type Step struct {
	// Action is the action in its clean form, with every token it turned named.
	Action string
	// Said tells the step in words, and Story is that in English.
	Story string
	Said  message.Message `json:"-" says:"Story"`
	// Cells are the cells or squares that it touched, in order.
	Cells []string
	// Rules has the keys of the house rules that fired, and RuleTitles what to call them.
	Rules      []string
	RuleTitles []message.Message
	// Aloud has what the rules that fired, and the ending, give to be read aloud.
	Aloud []string
	// Shuffled are the cells whose face-down tokens it dealt anew.
	Shuffled []string
	// Bent is the rule that an allowed action broke, or nil if it broke none.
	Bent *Violation
	// Completes is true when Action restates the action before it, which a record should then drop:
	// a Serpent throw "3" is completed by "3 1-4".
	Completes bool
}

// Choice is a legal action.
type Choice struct {
	// Action is its notation, without the names of tokens.
	Action string `json:"action"`
	// Verb is its kind: "grow", "peek", "throw", "move" and so on.
	Verb string `json:"verb"`
	// Cells are the cells or squares that it would touch, in order. A grow's begin at the head.
	Cells []string `json:"cells,omitempty"`
	// Hidden are the cells whose unseen tokens it would show.
	Hidden []string `json:"hidden,omitempty"`
	// Dice is set when dice decide between this choice and others, and is then
	// the action without its outcome ("roll", "book snake", "throw"), ready for State.Draw.
	Dice string `json:"dice,omitempty"`
}

// Violation says why an action cannot be played.
type Violation struct {
	// Code names the broken rule. Codes never change.
	Code string `json:"code"`
	// Said is a sentence or two for the players, and Message is that in English.
	Message string          `json:"message"`
	Said    message.Message `json:"-" says:"Message"`
	// Cells are the cells or squares involved.
	Cells []string `json:"cells,omitempty"`
	// Instead lists legal actions, the most similar first.
	Instead []string `json:"instead,omitempty"`
	// Allowable is true when the action could be played with Attempt.Allowed.
	Allowable bool `json:"allowable,omitempty"`
	// Word is the index of the word at fault.
	Word int `json:"-"`
}

func (v *Violation) Error() string { return v.Message }

// Say adds a sentence to the violation.
func (v *Violation) Say(sentence message.Message) *Violation {
	v.Said = message.Sentences(v.Said, sentence)
	v.Message = v.Said.String()
	return v
}

// Codes that every game uses.
const (
	// CodeSyntax is for words that are no action at all.
	CodeSyntax = "syntax"
	// CodeGameOver is for an action after the end.
	CodeGameOver = "game-over"
)
