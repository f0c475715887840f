// Package rules holds what the games share: a compiled game, its state, and the ways an action can be wrong.
//
// Chance is an action like any other, so a state holds no secret and replaying needs no seed.
package rules

import (
	"strings"

	"coil/rules/message"
)

// MaxTurns is the most turns that a game may last, and so the most that a record may hold.
const MaxTurns = 50_000

// Game is one variant of a scenario, compiled. It never changes, so goroutines may share it.
type Game interface {
	// Name is the scenario file's `game` key.
	Name() string
	// Seats is the number of sides: 1 when everybody plays together.
	Seats() int
	// Levels is the number of star levels.
	Levels() int
	// Start sets a game up at a star level from 1 to Levels. Other levels count as the nearest one.
	Start(stars int) State
	// Rulings lists the choices in force where the published rules are silent.
	Rulings() []Ruling
}

// State is a position in a game, played through the notation of game records.
// Only Play and EndTurn change it, and they leave it as it was when they return a violation.
type State interface {
	// Game is the game being played.
	Game() Game
	// Clone returns an independent copy.
	Clone() State
	// Status says how far the game has come.
	Status() Status
	// Legal lists the actions that may come next as things stand, without resolving any dice first.
	Legal() []Choice
	// Draw fills in what chance decides: "roll" becomes "roll hat1 2", and "grow E" becomes
	// "grow E B3=gnome". An action that leaves nothing to chance, or is not legal, comes back as it was.
	Draw(words []string, random *Rand) []string
	// Play checks one action and carries it out. The first action after a turn's end begins the next turn.
	Play(attempt Attempt) (Step, *Violation)
	// EndTurn is the end of a record's line: it closes the set-up or the turn. The step's Action is
	// empty, and so is its Story unless something happened. After the game's end it only closes the turn.
	EndTurn() (Step, *Violation)
	// Summary is the position as a value for encoding/json.
	Summary() any
	// Diagram is the position in plain text, board included.
	Diagram() string
}

// Standing is a state's Status for those who do not read its Prompt, which takes longer to write than a move to play.
func Standing(state State) Status {
	if quick, ok := state.(interface{ Standing() Status }); ok {
		return quick.Standing()
	}
	return state.Status()
}

// SayPrompt is a state's Status.Prompt as a message, with the names of the players if there are any.
func SayPrompt(state State, players []string) message.Message {
	if speaker, ok := state.(interface {
		SayPrompt([]string) message.Message
	}); ok {
		return speaker.SayPrompt(players)
	}
	return message.Verbatim(state.Status().Prompt)
}

// SayDiagram is a state's Diagram as a message.
func SayDiagram(state State) message.Message {
	if speaker, ok := state.(interface{ SayDiagram() message.Message }); ok {
		return speaker.SayDiagram()
	}
	return message.Verbatim(state.Diagram())
}

// SayPlayer names whoever has a seat, counted from 0: "Ann", or "player 2" without a name.
func SayPlayer(players []string, seat int) message.Message {
	if seat < len(players) && strings.TrimSpace(players[seat]) != "" {
		return message.Verbatim(strings.TrimSpace(players[seat]))
	}
	if seat < len(unnamedPlayers) {
		return unnamedPlayers[seat]
	}
	return unnamedPlayer(seat)
}

func unnamedPlayer(seat int) message.Message { return message.New("player {seat}", seat+1) }

var unnamedPlayers = func() (players [8]message.Message) {
	for seat := range players {
		players[seat] = unnamedPlayer(seat)
	}
	return players
}()

// Result is how a game stands.
type Result string

// The results. A game between sides is Won when any side has won it.
const (
	Open  Result = "open"
	Won   Result = "won"
	Lost  Result = "lost"
	Drawn Result = "drawn"
)

// Status says how far a game has come.
type Status struct {
	// Turn is the number of turns begun.
	Turn int
	// UnderWay is true from a turn's first action until EndTurn.
	UnderWay bool
	// SettingUp is true until EndTurn closes the set-up, in a game that has set-up rolls.
	SettingUp bool
	// Seat is the side to act, from 0.
	Seat   int
	Result Result
	// Winner is the side that won, from 1; 0 in an open, drawn or cooperative game.
	Winner int
	// Ending is the key of the scenario's own ending that a won game has, if any.
	Ending string
	// Prompt says what comes next, or how the game ended, as a sentence.
	Prompt string
}

// Ruling is a choice of Coil's, mostly on a point that the published rules leave open.
type Ruling struct {
	// Key is its switch under `rulings` in a scenario file, if it has one.
	Key    string `json:"key,omitempty"`
	Text   string `json:"text"`
	Stance Stance `json:"stance,omitempty"`
	// Said is Text as a message.
	Said message.Message `json:"-" says:"Text"`
}

// NewRuling makes a ruling.
func NewRuling(key string, stance Stance, said message.Message) Ruling {
	return Ruling{Key: key, Text: said.String(), Stance: stance, Said: said}
}

// Stance is how a ruling stands to the published rules.
type Stance string

// The stances.
const (
	// FillsGap is for a point that they leave open.
	FillsGap Stance = ""
	// Narrows takes away a freedom that they give.
	Narrows Stance = "narrows"
	// Departs goes against their words.
	Departs Stance = "departs"
)

// WithSeats is the same game for another number of sides. It fails if the game cannot be played by so many.
func WithSeats(game Game, seats int) (Game, bool) {
	if seats == game.Seats() {
		return game, true
	}
	if flexible, ok := game.(interface{ WithSeats(int) (Game, bool) }); ok {
		return flexible.WithSeats(seats)
	}
	return nil, false
}
