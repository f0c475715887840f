package salamamba

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"coil/rules"
	"coil/rules/message"
)

// Summary is a position as `coil replay --json` prints it.
type Summary struct {
	Witch int `json:"witch"`
	// Snake runs from head to tail, with "out" for a cell off the board.
	Snake     []string       `json:"snake"`
	Collected map[string]int `json:"collected"`
	Hand      map[string]int `json:"hand"`
	// Tokens has each token's kind by its cell, or "?" for one that nobody has seen.
	Tokens   map[string]string `json:"tokens"`
	Counters map[string]int    `json:"counters,omitempty"`
	// Held has the kinds of which at least one is held.
	Held map[string]int `json:"held,omitempty"`
	// Figures has the cells of those on the board.
	Figures map[string]string `json:"figures,omitempty"`
	// Terrain has the cells that differ from the map, dug tunnels aside.
	Terrain map[string]string `json:"terrain,omitempty"`
}

// Summary implements rules.State. It is a Summary.
func (s *State) Summary() any {
	g := s.game
	summary := Summary{
		Witch: s.witch, Snake: []string{}, Collected: map[string]int{}, Hand: map[string]int{}, Tokens: map[string]string{},
		Counters: map[string]int{}, Held: map[string]int{}, Figures: map[string]string{}, Terrain: map[string]string{},
	}
	for i, counter := range g.Counters {
		summary.Counters[counter.Key] = s.Counter(i)
	}
	for i, figure := range g.Figures {
		if cell := s.Figure(i); cell != Nowhere {
			summary.Figures[figure.Key] = g.CellName(cell)
		}
	}
	for cell := range Cell(g.Cells()) {
		if terrain := s.Terrain(cell); terrain != g.Terrain(cell) && terrain != Hollow {
			summary.Terrain[g.CellName(cell)] = g.namedTerrain(terrain).Key
		}
	}
	for _, segment := range slices.Backward(s.snake) {
		summary.Snake = append(summary.Snake, g.CellName(segment.Cell))
	}
	for kind, token := range g.Kinds {
		if n := s.collected[kind]; n > 0 {
			summary.Collected[token.Key] = int(n)
		}
		if n := s.hand[kind]; n > 0 {
			summary.Hand[token.Key] = int(n)
		}
		if n := s.Held(Kind(kind)); n > 0 {
			summary.Held[token.Key] = n
		}
	}
	for i, token := range s.tokens {
		switch name := g.CellName(g.Spaces[i].Cell); {
		case token.Unseen():
			summary.Tokens[name] = "?"
		case token.Lie != Gone:
			summary.Tokens[name] = g.Kinds[token.Kind].Key
		}
	}
	return summary
}

// Status implements rules.State.
func (s *State) Status() rules.Status {
	status := rules.Status{
		Turn: s.turn, UnderWay: s.underWay, SettingUp: s.phase == SettingUp, Result: s.Result(), Prompt: s.SayPrompt(nil).String(),
	}
	if own := s.OwnEnding(); own != nil {
		status.Ending = own.Key
	}
	return status
}

// SayPrompt is Status.Prompt as a message. Everybody plays together, so it names nobody.
func (s *State) SayPrompt([]string) message.Message {
	roll, settingUp := s.nextSetupRoll()
	switch {
	case s.ending != NotOver:
		return message.Sentence(s.sayEnding())
	case settingUp && roll.Verb == RollStart:
		return message.New("Roll the magic die to see where the snake starts.")
	case settingUp:
		return message.New("Roll the snake die to see where {portal, the} comes out.", s.game.Noun(roll.Kind))
	case s.phase == SettingUp:
		return message.New("The board is ready for turn 1.")
	case s.owes(DrawCard):
		return message.New("Draw a card from the deck {deck}.", message.Quote(s.game.Decks[s.owed[0].Index].Name))
	case s.owes(Choose):
		return message.New("Choose {options}.", s.game.sayOptions(int(s.owed[0].Index)))
	case s.owes(Show):
		return message.New("Turn the tokens face up.")
	case s.owes(Grow):
		return message.New("The snake slides on.")
	case s.owes(Pick):
		return message.New("Choose a face-down token in {section, inline} for the witch to pick.", s.owedSection())
	case len(s.owed) > 0:
		return message.New("Place {portal, the} at the edge of {section, inline}.", s.game.Noun(s.owed[0].Portal), s.owedSection())
	case s.phase == BeforeRoll && s.paced:
		return message.New("Roll the snake die.")
	case s.phase == BeforeRoll:
		return message.New("Roll the dice.")
	case s.phase == Rolled:
		return message.New("The dice are rolled, and have yet to act.")
	case s.MovesLeft() == 0:
		return message.New("No moves are left this turn.")
	}
	moves := message.New("{count, plural, one {# move} other {# moves}} left.", s.MovesLeft())
	if offer, open := spellOffers[s.spell]; open {
		return message.Sentences(message.New(offer), moves)
	}
	return moves
}

var spellOffers = map[Face]message.Pattern{Eye: "You may peek at a token first.", Arc: "You may turn a token over first."}

// Diagram implements rules.State. The head is an arrow, the body *, the tail +, and a token ? or !.
func (s *State) Diagram() string { return s.SayDiagram().String() }

// SayDiagram is Diagram as a message.
func (s *State) SayDiagram() message.Message {
	g := s.game
	var out strings.Builder
	width := len(ColumnName(g.Width-1)) + 1
	out.WriteString("   ")
	for x := range g.Width {
		fmt.Fprintf(&out, "%*s", width, ColumnName(x))
	}
	var row []byte
	gap := strings.Repeat(" ", width-1)
	for y := range g.Height {
		row = fmt.Appendf(row[:0], "\n%3d", y+1)
		for x := range g.Width {
			row = utf8.AppendRune(append(row, gap...), s.sign(g.Cell(x, y)))
		}
		out.Write(bytes.TrimRight(row, " "))
	}
	lines := []any{out.String(), message.New("Witch: {space} of {last}", s.witch, g.Track.Last)}

	var known, found, held, counters, figures []string
	for i, counter := range g.Counters {
		counters = append(counters, fmt.Sprintf("%s=%d", counter.Key, s.Counter(i)))
	}
	for i, figure := range g.Figures {
		if cell := s.Figure(i); cell != Nowhere {
			figures = append(figures, g.CellName(cell)+"="+figure.Key)
		}
	}
	for i, token := range s.tokens {
		if token.Kind != NoKind {
			known = append(known, g.CellName(g.Spaces[i].Cell)+"="+g.Kinds[token.Kind].Key)
		}
	}
	for kind, token := range g.Kinds {
		if n := s.collected[kind]; n > 0 {
			found = append(found, fmt.Sprintf("%d %s", n, token.Key))
		}
		if n := s.hand[kind]; n > 0 {
			held = append(held, fmt.Sprintf("%d %s", n, token.Key))
		}
	}
	for i, list := range [][]string{known, found, held, counters, figures} {
		if len(list) > 0 {
			heading := [...]message.Pattern{"Known (!): {tokens}", "Collected: {tokens}", "Hand: {tokens}", "Counters: {counters}", "Figures (@): {figures}"}[i]
			lines = append(lines, message.New(heading, strings.Join(list, ", ")))
		}
	}
	return message.Join("\n", append(lines, ""))
}

func (s *State) sign(cell Cell) rune {
	switch token := s.TokenAt(cell); {
	case s.Covers(cell) && cell == s.Head().Cell:
		return rune("^>v<"[s.Head().Direction])
	case s.Covers(cell) && cell == s.snake[0].Cell:
		return '+'
	case s.Covers(cell):
		return '*'
	case slices.Contains(s.figures, int32(cell)):
		return '@'
	case token.Unseen():
		return '?'
	case token.Lie != Gone:
		return '!'
	case s.Terrain(cell) == Void:
		return ' '
	case s.game.OwnTerrain(s.Terrain(cell)) != nil:
		return s.game.OwnTerrain(s.Terrain(cell)).Sign
	}
	return rune(s.Terrain(cell))
}
