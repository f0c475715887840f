package salamamba

import (
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
)

// written is an action as its words have it.
type written struct {
	Action
	sweeps []tokenSweep
	names  []naming
	// operand is the index of the first word after the verb, and scoreWord that of a roll's score.
	operand, scoreWord int
}

// naming is a CELL=T.
type naming struct {
	cell Cell
	kind Kind
	word int
}

var verbForms = [verbs]string{
	"start hat1", "entrance blue 2", "roll hat1 2", "orb eye 3", "book snake=3", "keep", "peek B3=gnome", "reveal B3=gnome",
	"pick B3=gnome", "glasses B3=gnome", "grow EEN B3=gnome", "balloon EEN", "jug EEN", "shrink", "reverse", "portal blue F5 S",
	"broom B3>D5", "shovel N", "star book", "use boots", "draw rain", "choose wish", "show B3=gnome D2=key", "reroll hat1 2",
}

type word struct {
	text  string
	index int
}

// parser reads one action. After its first flaw it goes on with zero values, which nobody uses.
type parser struct {
	game  *Game
	verb  Verb
	words []word
	at    int // the index of the word last taken
	flaw  *rules.Violation
}

func (g *Game) parse(texts []string) (*written, *rules.Violation) {
	p := parser{game: g, words: joinWords(texts)}
	first := p.take()
	verb := slices.Index(verbWords[:], strings.ToLower(first))
	if verb < 0 {
		p.flaw = nil
		p.fail("{word} is not an action. Actions begin with words such as roll, grow, shrink, reverse, peek, reveal and pick.", message.Quote(first))
		return nil, p.flaw
	}
	p.verb = Verb(verb)
	w := &written{Action: Action{Verb: p.verb, Face: NoFace}, operand: min(1, len(texts)-1)}
	p.operands(w)
	if len(p.words) > 0 {
		p.fail("{word} is a word too many, or a semicolon is missing before it.", message.Quote(p.take()))
	}
	return w, p.flaw
}

// joinWords mends "hat 2".
func joinWords(texts []string) []word {
	words := make([]word, 0, len(texts))
	for i, text := range texts {
		if last := len(words) - 1; last > 0 && (strings.EqualFold(words[last].text, "hat") || strings.EqualFold(words[last].text, "magic=hat")) {
			words[last].text += text
		} else {
			words = append(words, word{text, i})
		}
	}
	return words
}

func (p *parser) operands(w *written) {
	switch w.Verb {
	case Keep, Shrink, Reverse:
	case RollStart:
		w.Face = p.face(p.take())
	case RollEntrance:
		w.Kind = p.portal(p.take())
		w.Score, w.scoreWord = p.score(p.take()), p.at
	case Roll, UseOrb, Reroll:
		p.dice(w)
	case UseBook:
		p.book(w)
	case Peek, Reveal, Pick, UseGlasses:
		cell, kind, named := strings.Cut(p.take(), "=")
		if w.Cell = p.cell(cell); named {
			w.names = []naming{{w.Cell, p.kind(kind), p.at}}
		}
	case DrawCard:
		w.Index = p.member(p.game.Cards, "This scenario has no card called {word}.")
	case Choose:
		w.Index = p.member(p.game.Options, "This scenario has no option called {word}.")
	case Grow, UseBalloon, UseJug, Show:
		if w.Verb != Show {
			w.Path = p.path()
		}
		for p.nextHas("=") {
			cell, kind, _ := strings.Cut(p.take(), "=")
			w.names = append(w.names, naming{p.cell(cell), p.kind(kind), p.at})
		}
	case PlacePortal:
		w.Kind, w.Cell, w.Direction = p.portal(p.take()), p.cell(p.take()), p.direction(p.take())
	case UseBroom:
		p.sweeps(w)
	case UseShovel:
		w.Direction = p.direction(p.take())
	case UseStar, UseItem:
		w.Kind = p.kind(p.take())
	}
}

func (p *parser) take() string {
	if len(p.words) == 0 {
		p.fail("The action is cut short. It is written like {example}.", message.Quote(verbForms[p.verb]))
		return ""
	}
	next := p.words[0]
	p.words, p.at = p.words[1:], next.index
	return next.text
}

func (p *parser) nextHas(sign string) bool {
	return p.flaw == nil && len(p.words) > 0 && strings.Contains(p.words[0].text, sign)
}

func (p *parser) fail(pattern message.Pattern, args ...any) {
	if p.flaw == nil {
		p.flaw = (&rules.Violation{Code: rules.CodeSyntax, Word: p.at}).Say(message.New(pattern, args...))
	}
}

func (p *parser) dice(w *written) {
	first := p.take()
	if _, err := strconv.Atoi(first); err != nil {
		w.Face, first = p.face(first), p.take()
	}
	w.Score, w.scoreWord = p.score(first), p.at
}

func (p *parser) book(w *written) {
	switch die, outcome, _ := strings.Cut(p.take(), "="); strings.ToLower(die) {
	case "magic":
		w.Face = p.face(outcome)
	case "snake":
		w.Score, w.scoreWord = p.score(outcome), p.at
	default:
		p.fail(`The book re-rolls one die: write "book magic=FACE" or "book snake=SCORE".`)
	}
}

func (p *parser) sweeps(w *written) {
	for len(w.sweeps) == 0 || p.nextHas(">") {
		from, to, found := strings.Cut(p.take(), ">")
		if !found {
			p.fail("The broom takes tokens from one cell to another, as in {example}.", message.Quote(verbForms[UseBroom]))
		}
		w.sweeps = append(w.sweeps, tokenSweep{p.cell(from), p.cell(to)})
		if len(w.sweeps) > MaxTokens {
			p.fail("The broom moves more tokens than the limit of {limit}.", MaxTokens)
		}
	}
}

func (p *parser) face(text string) Face {
	face, ok := p.game.FaceOf(text)
	if !ok && !p.game.HasMagicDie() {
		p.fail("This game has no magic die: write the snake die's score alone, not {word}.", message.Quote(text))
	} else if !ok {
		p.fail("{word} is not a face of the magic die, which shows {faces}.", message.Quote(text), p.game.faceList())
	}
	return face
}

func (p *parser) score(text string) int8 {
	score, err := strconv.ParseUint(text, 10, 7)
	if err != nil {
		p.fail("{word} is not a score of the snake die, which shows {scores}.", message.Quote(text), p.game.scoreList())
	}
	return int8(score)
}

func (p *parser) cell(text string) Cell {
	x, y, ok := ParseCell(text)
	switch {
	case !ok:
		p.fail("{word} is not a cell. Cells are named like B3.", message.Quote(text))
	case x >= p.game.Width || y >= p.game.Height:
		p.fail("There is no cell {cell}: the board runs from A1 to {last}.", CellName(x, y), CellName(p.game.Width-1, p.game.Height-1))
	default:
		return p.game.Cell(x, y)
	}
	return Nowhere
}

func (p *parser) kind(text string) Kind {
	kind, found := p.game.KindOf(text)
	if !found {
		p.fail("This scenario has no token called {word}. It has {keys}.", message.Quote(text), message.And(p.game.keysInPlay()))
	}
	return kind
}

func (p *parser) member(all []Named, unknown message.Pattern) int16 {
	text := p.take()
	index := indexOf(all, text)
	if index < 0 {
		p.fail(unknown, message.Quote(text))
	}
	return int16(index)
}

func (p *parser) portal(text string) Kind {
	for _, portal := range p.game.Portals {
		if strings.EqualFold(text, portal.Name) || strings.EqualFold(text, p.game.Kinds[portal.Kind].Key) {
			return portal.Kind
		}
	}
	p.fail("This scenario has no portal called {word}.", message.Quote(text))
	return NoKind
}

func (p *parser) direction(text string) Direction {
	d, ok := parseDirection(text)
	if !ok {
		p.fail("{word} is not a direction. Write N, E, S or W.", message.Quote(text))
	}
	return d
}

// path also reads steps that were typed apart: "E E N".
func (p *parser) path() (path Path) {
	isSteps := func(text string) bool { return strings.Trim(strings.ToUpper(text), directionLetters) == "" }
	for first := true; p.flaw == nil && (first || len(p.words) > 0 && isSteps(p.words[0].text)); first = false {
		switch text := p.take(); {
		case !isSteps(text) || text == "":
			p.fail("{word} is not a path. Write the head's steps with N, E, S and W, as in EEN.", message.Quote(text))
		case path.Len()+len(text) > MaxPieceCells:
			p.fail("The path has more steps than the {limit} of the longest piece there can be.", MaxPieceCells)
		default:
			for _, letter := range strings.ToUpper(text) {
				path = path.then(Direction(strings.IndexRune(directionLetters, letter)))
			}
		}
	}
	return path
}
