// Package analysis shows where a game was won or lost, and whether it was the dice or the players.
//
// Where the rest of the game can be solved, a position's win chance is that under perfect play, and a choice is judged
// against the best one. Elsewhere it is the share of games that a bot wins when it plays the position out many times,
// knowing only what the players knew, and a choice is judged by playing out the position after it and the one after the
// expert's choice, before either has turned a token. What is left of a turn's change in win chance is luck.
//
// Its texts are English. Each has its message beside it, from which languages.Translate gives any other language.
package analysis

import (
	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
)

// Analysis is one line of a game, analysed. Chances are from 0 to 1.
type Analysis struct {
	Seed   uint64 `json:"seed"`
	Effort int    `json:"effort"`
	// Bot is the player whose chances these are, and BotVersion the bot.Version that made them. Release 1's is 1.
	Bot        bot.Name `json:"bot"`
	BotVersion int      `json:"bot_version"`
	// Strength is where Bot stands, from 0 to 100.
	Strength int `json:"strength"`
	// Outdated is true for a kept analysis that earlier bots made.
	Outdated bool `json:"outdated,omitempty"`
	// Exact is true if every point and every loss is.
	Exact bool `json:"exact"`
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
	// Exact is true for chances under perfect play, which have no noise.
	Exact bool `json:"exact"`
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
	// Exact is true if the chance, the luck and the loss all are.
	Exact bool `json:"exact"`
	// Played is the turn as it was played. Best is the same unless something was lost,
	// and then goes the better way for as far as that does not depend on chance.
	Played string `json:"played"`
	Best   string `json:"best"`
	// Grade is that of the turn's worst mistake, if it has one.
	Grade Grade `json:"grade,omitempty"`
	// Allowed is true if the table bent a rule. That is not judged, and what it changed counts as luck.
	Allowed bool `json:"allowed,omitempty"`
}

// Side is what the whole line changed for a side: its chance at the start, plus Luck, less Loss, is that at the end.
type Side struct {
	Name string          `json:"name"`
	Said message.Message `json:"-" says:"Name"`
	// Luck is all that was not its own choice, in anybody's turn. Gifts is the part of it that the others' choices made.
	Luck      float64 `json:"luck"`
	Gifts     float64 `json:"gifts"`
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

const leastSlip = 0.04

func gradeOf(loss float64) Grade {
	switch {
	case loss >= 0.2:
		return GradeBlunder
	case loss >= 0.1:
		return GradeMistake
	case loss >= leastSlip:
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
	// Exact is true if the loss is that against perfect play.
	Exact bool `json:"exact"`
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
	exactMoment        = "exact"
)

// Moment is a sentence of the story, and the position that goes with it.
type Moment struct {
	// Kind is a lasting name: "start", "lucky", "unlucky", "turning-point", "choice", "unused", "end", "verdict" or "exact".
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
