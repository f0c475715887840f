package salamamba

import (
	"slices"
	"strings"

	"coil/rules/message"
	"coil/rules/words"
)

// arguments hands a word what its blanks name, and reports what is wrong with them.
type arguments struct {
	c      *compiler
	at     []string
	phrase *words.Phrase
}

// find is the phrase's first argument that takes one of these things, or nil.
func (a arguments) find(takes ...words.Thing) *words.Argument {
	for i := range a.phrase.Arguments {
		if arg := &a.phrase.Arguments[i]; slices.Contains(takes, arg.Takes) {
			return arg
		}
	}
	return nil
}

func (a arguments) number() int { return a.digits(a.find(words.Number, words.Space)) }

func (a arguments) digits(arg *words.Argument) int {
	n := arg.Number()
	if a.c.Within(a.at, message.New("The number"), n, arg.Low, arg.High) && arg.Takes == words.Space {
		a.c.NamedSpaces = append(a.c.NamedSpaces, n)
	}
	return n
}

// noteSpaces remembers the spaces that a comparison with the witch's names.
func (a arguments) noteSpaces(reads []Access) {
	for _, read := range reads {
		if read.Part == PartWitch && !read.Maybe && read.Low > 0 {
			a.c.NamedSpaces = append(a.c.NamedSpaces, read.Low)
		} else if read.Part == PartWitch && !read.Maybe && read.High != Unbounded {
			a.c.NamedSpaces = append(a.c.NamedSpaces, max(read.High, 0))
		}
	}
}

// amount reads the argument with this index: digits, or a word for a number.
func (a arguments) amount(index int) amount { return a.amountOf(&a.phrase.Arguments[index]) }

func (a arguments) amountOf(arg *words.Argument) amount {
	if arg.Inner == nil {
		return amount{n: a.digits(arg)}
	}
	return a.c.words.compileAmount[arg.Inner.Form](arguments{a.c, a.at, arg.Inner})
}

// sized is an effect by the phrase's number, times a sign.
func (a arguments) sized(sign int, more *operands) Effect {
	size := a.amountOf(a.find(words.Number))
	if size.word == nil {
		return Effect{N: sign * size.n, more: more}
	}
	if more == nil {
		more = new(operands)
	}
	more.left = size
	return Effect{N: sign, more: more}
}

// conditions compiles the phrases within this one.
func (a arguments) conditions() (parts []Condition) {
	for _, arg := range a.phrase.Arguments {
		part := a.c.words.compileCondition[arg.Inner.Form](arguments{a.c, a.at, arg.Inner})
		if part.Subject == HeadOut && a.phrase.Form.Role == words.Condition {
			a.c.Fail(a.at, `"head out" cannot stand with "not" or "or".`)
		}
		parts = append(parts, part)
	}
	return parts
}

// section is NoSection if the phrase leaves it out.
func (a arguments) section() int {
	arg := a.find(words.Section)
	if arg == nil || arg.Text == "" {
		return NoSection
	}
	index, _ := a.c.section(a.at, arg.Text)
	return index
}

func (a arguments) region() *Region { return a.c.region(a.at, a.find(words.Place)) }

// sectionOrRegion keeps a place that is a section as the first release has it. The operands are then nil.
func (a arguments) sectionOrRegion() (Match, *operands) {
	arg := a.find(words.Place)
	if _, isSection := a.c.sections[fold(arg.Text)]; isSection && arg.Section == "" {
		section, _ := a.c.section(a.at, arg.Text)
		return Match{Section: section}, nil
	}
	a.c.laterWords = true
	return Match{Section: NoSection}, &operands{region: a.region()}
}

func (a arguments) cell() Cell {
	cell, _ := a.c.cellOf(a.at, a.find(words.Cell))
	return cell
}

// dropCell is a cell that an effect may put a token on.
func (a arguments) dropCell() Cell {
	cell := a.cell()
	if cell != Nowhere && a.c.spaceAt[cell] < 0 {
		a.c.addSpace(cell, NoKind)
		a.c.Spaces[len(a.c.Spaces)-1].Dropped = true
	}
	return cell
}

func (a arguments) kind() Kind {
	key := a.find(words.Kind).Text
	if slices.Contains(classKeys[:], fold(key)) {
		a.c.Fail(a.at, "{word} stands for a whole class of tokens. Say which one is meant.", message.Quote(key))
		return NoKind
	}
	kind, _ := a.c.kind(a.at, key)
	return kind
}

// tokens reads a kind or class, and the section that it must come from.
func (a arguments) tokens() Match {
	m, key := Match{Kind: NoKind}, a.find(words.Token, words.Removable).Text
	if class := slices.Index(classKeys[:], fold(key)); class > 0 {
		m.Class = Class(class)
	} else if _, isKind := a.c.kinds[anyClassKey]; fold(key) == anyClassKey && !isKind {
		m.Class, a.c.laterWords = anyClass, true
	} else {
		m.Kind, _ = a.c.kind(a.at, key)
	}
	m.Section = a.section()
	return m
}

// items is tokens for a word that only magic items can meet.
func (a arguments) items() Match {
	before, m := len(a.c.Problems), a.tokens()
	if len(a.c.Problems) == before && m.Class != ItemClass && m.Class != anyClass && (m.Kind == NoKind || a.c.Kinds[m.Kind].Class != ItemClass) {
		a.c.Warn(a.at, "Only magic items are used, and {tokens, some} is none.", a.c.SayTokens(m, 1))
	}
	return m
}

// tally has every state count such tokens as they are found, and returns where.
func (a arguments) tally(m Match) int {
	if _, counted := a.c.tallied[m]; !counted {
		a.c.tallied[m] = len(a.c.tallies)
		a.c.tallies = append(a.c.tallies, m)
	}
	return a.c.tallied[m]
}

// it is the token that the rule being compiled is about.
func (a arguments) it() Match {
	if when := a.c.ruleTrigger; when == nil || when.Event != Uncovered && when.Event != WitchFound {
		a.c.Fail(a.at, `"it" is the token of an "uncover" or "witch finds" rule, and there is none here.`)
		return Match{}
	}
	return a.c.ruleTrigger.Match
}

// removable is a figure, or with an index of -1 some tokens.
func (a arguments) removable() *operands {
	if figure := indexOf(a.c.Figures, a.find(words.Removable).Text); figure >= 0 {
		return &operands{index: figure}
	}
	return &operands{index: -1, tokens: a.tokens()}
}

// thing finds a counter, figure, deck, card, choice or option.
func (a arguments) thing(sort words.Thing) int {
	key, known := a.find(sort).Text, a.c.keys[sort]
	index := slices.Index(known, fold(key))
	switch {
	case index >= 0:
	case len(known) == 0:
		a.c.Fail(a.at, "There is no {thing} called {key}, nor any other.", sorts[sort].noun, message.Quote(key))
	default:
		a.c.Fail(a.at, "There is no {thing} called {key}. There is {keys}.", sorts[sort].noun, message.Quote(key), message.Or(known))
	}
	return index
}

func (a arguments) terrain() Terrain {
	key := a.find(words.Terrain).Text
	terrain, known := a.c.terrainOf(key)
	if !known {
		a.c.Fail(a.at, "There is no {thing} called {key}. There is {keys}.", sorts[words.Terrain].noun, message.Quote(key),
			message.Or(slices.Concat(keysOf(a.c.Terrains), keysOf(builtInTerrains))))
	}
	return terrain
}

func (a arguments) face() Face {
	key := a.find(words.Face).Text
	face, known := a.c.FaceOf(key)
	if !known {
		a.c.Fail(a.at, "{word} is not a face of the magic die, which shows {faces}.", message.Quote(key), a.c.faceList())
	} else if !slices.Contains(a.c.MagicDie, face) && !a.c.faultIn("dice") {
		a.c.Warn(a.at, "The {die} never shows {face}, so this rule never fires.", magicDie, key)
	}
	return face
}

func (a arguments) score() int {
	score := a.number()
	if !slices.Contains(a.c.SnakeDie, score) && !a.c.faultIn("dice") {
		a.c.Warn(a.at, "The {die} never shows {face}, so this rule never fires.", snakeDie, score)
	}
	return score
}

func (a arguments) player() int {
	player := a.number()
	if player > a.c.Players && player <= MaxPlayers {
		a.c.Warn(a.at, `It is never player {seat}'s turn, since "players" is {count}.`, player, a.c.Players)
	}
	return player
}

// piece finds a shape in the supply, and adds it with no pieces if the box has none.
func (a arguments) piece() int {
	text := a.find(words.Shape).Text
	shape := strings.ToUpper(text)
	if !a.c.isShape(a.at, text) {
		return 0
	}
	i := slices.IndexFunc(a.c.Pieces, func(p Piece) bool { return !p.Dust && sameShape(p.Shape, shape) })
	if i < 0 && a.c.Within(a.at, message.New("The number of shapes"), len(a.c.Pieces)+1, 0, 3*MaxPieces) {
		i, a.c.Pieces = len(a.c.Pieces), append(a.c.Pieces, Piece{Shape: shape})
	}
	return i
}
