// Package analysis shows where a game was won or lost, and whether it was the dice or the players.
//
// A position's win chance is the share of games that the expert bot wins when it plays the position out many times,
// knowing only what the players knew. A choice is judged by playing out the position after it, and the one after the
// expert's choice, before either has turned a token. What is left of a turn's change in win chance is luck.
//
// Its texts are English. Each has its message beside it, from which languages.Translate gives any other language.
package analysis

import (
	"coil/replay"
	"coil/rules"
	"coil/rules/message"
)

// Analysis is one line of a game, analysed. Chances are from 0 to 1.
type Analysis struct {
	Seed   uint64 `json:"seed"`
	Effort int    `json:"effort"`
	// Complete is false for the part that is done so far.
	Complete bool `json:"complete"`
	// Result is how the game stands at the end of the line, and Winner the side that won, from 1.
	Result rules.Result `json:"result"`
	Winner int          `json:"winner,omitempty"`
	// StartWinChance is the first side's chance once the game is set up.
	StartWinChance float64 `json:"start_win_chance"`
	// Points has the start and then every step of the line, of which there are Length in all.
	Points []Point `json:"points" nullable:"false"`
	Length int     `json:"length"`
	Turns  []Turn  `json:"turns" nullable:"false"`
	// Sides has the totals of each side. Players who play together are one side.
	Sides    []Side    `json:"sides" nullable:"false"`
	Mistakes []Mistake `json:"mistakes" nullable:"false"`
	// Players are the names that its sentences use.
	Players []string `json:"players,omitempty"`
	// Story tells the game in a few sentences. Only a complete analysis has one.
	Story []Moment `json:"story" nullable:"false"`
}

// Point is the position after a step.
type Point struct {
	At   replay.Address `json:"at"`
	Turn int            `json:"turn"`
	// Chances has each side's chance to win.
	Chances []float64 `json:"chances" nullable:"false"`
	// Noise is how far the estimate may be off by the luck of its own sample: two standard errors.
	Noise float64 `json:"noise"`
}

// Turn is what one turn changed. Luck and Loss are from the side of whoever played it.
type Turn struct {
	Turn int            `json:"turn"`
	At   replay.Address `json:"at"`
	// Seat is the side that played it, from 0.
	Seat int `json:"seat"`
	// WinChance is the first side's chance after the turn, and Noise that estimate's.
	WinChance float64 `json:"win_chance"`
	Noise     float64 `json:"noise"`
	// Luck is what dice and tokens changed against their average.
	Luck float64 `json:"luck"`
	// Loss is what the choices gave away. A difference within its own noise counts as none.
	Loss      float64 `json:"loss"`
	LossNoise float64 `json:"loss_noise"`
	// Played is the turn as it was played. Best is the same unless something was lost,
	// and then goes the expert's way for as far as that does not depend on chance.
	Played string `json:"played"`
	Best   string `json:"best"`
	// Grade is that of the turn's worst mistake, if it has one.
	Grade Grade `json:"grade,omitempty"`
	// Allowed is true if the table bent a rule. That is not judged, and what it changed counts as luck.
	Allowed bool `json:"allowed,omitempty"`
}

// Side is the sum of a side's turns.
type Side struct {
	Name string          `json:"name"`
	Said message.Message `json:"-" says:"Name"`
	Luck float64         `json:"luck"`
	// LuckNoise is large between sides, where the noise of every turn adds to it. It cancels out of the difference of two.
	LuckNoise float64 `json:"luck_noise"`
	Loss      float64 `json:"loss"`
	Mistakes  int     `json:"mistakes"`
}

// Grade says how much a mistake cost.
type Grade string

// The grades, the mildest first.
const (
	GradeSlip    Grade = "slip"
	GradeMistake Grade = "mistake"
	GradeBlunder Grade = "blunder"
)

func gradeOf(loss float64) Grade {
	switch {
	case loss >= 0.2:
		return GradeBlunder
	case loss >= 0.1:
		return GradeMistake
	case loss >= 0.04:
		return GradeSlip
	}
	return ""
}

// Mark is the grade as chess writes it.
func (g Grade) Mark() string {
	return map[Grade]string{GradeSlip: "?!", GradeMistake: "?", GradeBlunder: "??"}[g]
}

// Mistake is a choice that cost more than the noise of the estimate.
type Mistake struct {
	// At is the step that cost most.
	At    replay.Address `json:"at"`
	Turn  int            `json:"turn"`
	Seat  int            `json:"seat"`
	Grade Grade          `json:"grade" enum:"slip,mistake,blunder"`
	Loss  float64        `json:"loss"`
	Noise float64        `json:"noise"`
	// From is the step after which the better line goes another way than Played.
	From   replay.Address `json:"from"`
	Played string         `json:"played"`
	Better Advice         `json:"better"`
	// Line is the better line played on to the end of the turn, as a record has it.
	// Its tokens are those that the game found later, where it did.
	Line string `json:"line"`
}

// The kinds of moment.
const (
	startMoment        = "start"
	luckyMoment        = "lucky"
	unluckyMoment      = "unlucky"
	turningPointMoment = "turning-point"
	choiceMoment       = "choice"
	unusedMoment       = "unused"
	endMoment          = "end"
	verdictMoment      = "verdict"
)

// Moment is a sentence of the story, and the position that goes with it.
type Moment struct {
	// Kind is a lasting name: "start", "lucky", "unlucky", "turning-point", "choice", "unused", "end" or "verdict".
	Kind string          `json:"kind"`
	Text string          `json:"text"`
	Said message.Message `json:"-" says:"Text"`
	At   replay.Address  `json:"at,omitempty"`
	// Title is set for a key position.
	Title     string          `json:"title,omitempty"`
	SaidTitle message.Message `json:"-" says:"Title"`
	// ChanceBefore is the mover's before a lucky or unlucky moment.
	ChanceBefore float64 `json:"chance_before,omitempty"`
}
