package salamamba

import (
	"slices"

	"coil/rules"
)

// Phase is how far a turn has come.
type Phase uint8

// The phases, in order.
const (
	SettingUp Phase = iota
	BeforeRoll
	// Rolled is the moment for the book: the dice lie on the table but have not acted.
	Rolled
	Moving
)

// Ending is why a game ended.
type Ending uint8

// The endings.
const (
	NotOver Ending = iota
	GoalMet
	WonByRule
	WitchHome
	LostByRule
	OutOfTurns
)

// State is a position. Slices that its methods return are for reading only, until the next action.
type State struct {
	game *Game
	log  *[]Event
	progress
	firing

	cells   []cellState
	terrain []Terrain   // only in a game that repaints
	tokens  []Token     // by space
	snake   []Segment   // tail first
	laid    []LaidPiece // rearmost first
	dug     []Passage
	gates   []Gate // by portal
	owed    []Debt // oldest first

	// counts backs the slices below it, so that one copy takes them all.
	counts                   []int32
	bags                     []int32 // by lot: tokens that nobody has seen
	faceDown                 []int32 // by section
	supply, tiles            []int32 // by piece, and by tunnel tile
	hand, collected, tallies []int32
	kept                     []int32 // by kind: what is held, and is no item
	counters, figures, cards []int32
	fired, held              []int32 // a bit for each rule: it is spent; its condition held when last looked at
}

// progress is the part of a state that is plain values.
type progress struct {
	turn                  int
	witch, farthest       int
	pace                  int
	extraMoves            int
	movesMade             int
	asked, runaway        int16 // see MaxOwed; the rule that ran away plus 2, or 1 for an item
	score, rerolls, stars int8
	ownEnding             int8 // plus 1
	stopped               bool
	face                  Face
	spell                 Face
	phase                 Phase
	ending                Ending
	underWay              bool
	paced                 bool
	granted, doomed       bool // a win or lose effect has run
}

// NewState sets a game up at a star level. Levels that the game lacks count as the nearest one.
func (g *Game) NewState(stars int) *State {
	s := g.opening.Copy()
	s.Reset(stars)
	return s
}

// Opening is the table as the players lay it out, before any `start` rule has fired.
func (g *Game) Opening() *State {
	s := g.opening.Copy()
	s.stars, s.witch = 1, g.Track.Stars[0]
	return s
}

// Reset starts the game anew, without allocating.
func (s *State) Reset(stars int) {
	s.CopyFrom(s.game.opening)
	s.stars = int8(min(max(stars, 1), s.game.Levels()))
	s.witch = min(s.game.Track.Stars[s.stars-1]+s.game.lead, s.game.Track.Last-1)
	if s.farthest = s.witch; s.phase != SettingUp {
		s.startGame()
	}
}

// Copy returns an independent copy.
func (s *State) Copy() *State {
	twin := s.game.blankState()
	twin.CopyFrom(s)
	return twin
}

// CopyFrom makes s the same position as other, a state of the same game, without allocating.
func (s *State) CopyFrom(other *State) {
	s.progress = other.progress
	copy(s.cells, other.cells)
	copy(s.terrain, other.terrain)
	copy(s.tokens, other.tokens)
	copy(s.gates, other.gates)
	copy(s.counts, other.counts)
	s.snake = append(s.snake[:0], other.snake...)
	s.laid = append(s.laid[:0], other.laid...)
	s.dug = append(s.dug[:0], other.dug...)
	s.owed = append(s.owed[:0], other.owed...)
}

// blankState allocates all the room that a game played by the rules can need.
func (g *Game) blankState() *State {
	var pieces, pieceCells, lots int
	for _, piece := range g.Pieces {
		pieces += piece.Count
		pieceCells += piece.Count * len(piece.Shape)
	}
	for i := range g.Sections {
		lots += len(g.Sections[i].Bag)
	}
	if g.gainsPieces {
		pieces, pieceCells = g.Cells(), g.Cells()+MaxPieceCells
	}
	var cards, asked int
	for i := range g.Decks {
		cards += len(g.Decks[i].Cards)
	}
	if g.laterWords {
		asked = MaxOwed
	}
	s := &State{
		game:   g,
		cells:  make([]cellState, g.Cells()),
		tokens: make([]Token, len(g.Spaces)),
		snake:  make([]Segment, 0, pieceCells+2),
		laid:   make([]LaidPiece, 0, pieces),
		dug:    make([]Passage, 0, len(g.Tunnels)),
		gates:  make([]Gate, len(g.Portals)),
		owed:   make([]Debt, 0, min(len(g.Spaces), MaxTokens)+len(g.Portals)+asked),
	}
	views := [...]*[]int32{
		&s.bags, &s.faceDown, &s.supply, &s.tiles, &s.hand, &s.collected, &s.tallies, &s.kept,
		&s.counters, &s.figures, &s.cards, &s.fired, &s.held, &s.running, &s.called,
	}
	bits := bitWords(len(g.Rules))
	sizes := [...]int{
		lots, len(g.Sections), len(g.Pieces), len(g.Tunnels), len(g.Kinds), len(g.Kinds), len(g.tallies), len(g.Kinds),
		len(g.Counters), len(g.Figures), cards, bits, bits, bits, bits,
	}
	if g.repaints {
		s.terrain = slices.Clone(g.terrain)
	}
	total := 0
	for _, size := range sizes {
		total += size
	}
	s.counts = make([]int32, total)
	rest := s.counts
	for i, view := range views {
		*view, rest = rest[:sizes[i]], rest[sizes[i]:]
	}
	return s
}

// Game implements rules.State. It is a *Game.
func (s *State) Game() rules.Game { return s.game }

// Clone implements rules.State.
func (s *State) Clone() rules.State { return s.Copy() }

// Turn is the number of turns begun.
func (s *State) Turn() int { return s.turn }

// Phase is how far the turn has come. Between turns it is BeforeRoll.
func (s *State) Phase() Phase { return s.phase }

// Ending is why the game ended, or NotOver.
func (s *State) Ending() Ending { return s.ending }

// Result is how the game stands.
func (s *State) Result() rules.Result {
	switch s.ending {
	case NotOver:
		return rules.Open
	case GoalMet, WonByRule:
		return rules.Won
	case WitchHome, LostByRule, OutOfTurns:
	}
	return rules.Lost
}

// Witch is the witch's space.
func (s *State) Witch() int { return s.witch }

// Pace is how far the witch moves each turn, once an effect has taken the magic die away.
func (s *State) Pace() (spaces int, paced bool) { return s.pace, s.paced }

// Dice is this turn's roll, from the phase Rolled on.
func (s *State) Dice() (magic Face, snake int) { return s.face, int(s.score) }

// Spell is Eye or Arc while that spell can be cast, and NoFace otherwise.
func (s *State) Spell() Face { return s.spell }

// MovesLeft is how many moves the snake die and effects still allow this turn.
func (s *State) MovesLeft() int {
	if s.stopped {
		return 0
	}
	return max(0, int(s.score)+s.extraMoves-s.movesMade)
}

// Hand is how many items of a kind the players hold.
func (s *State) Hand(kind Kind) int { return int(s.hand[kind]) }

// Collected is how many tokens of a kind were ever collected or given.
func (s *State) Collected(kind Kind) int { return int(s.collected[kind]) }

// Supply is how many of one of Game.Pieces lie beside the board.
func (s *State) Supply(piece int) int { return int(s.supply[piece]) }
