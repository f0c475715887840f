// Package salamamba plays Salamamba, in which a snake of tiles races a witch.
//
// Compile turns a Spec into a Game of immutable tables. A State plays on those, either through the
// notation of records (rules.State) or through Actions, which allocate nothing and suit simulation.
package salamamba

import (
	"sync"

	"coil/rules"
	"coil/rules/message"
)

// The limits of a scenario.
const (
	MaxBoardSide  = 128
	MaxSections   = 64
	MaxTokens     = 256
	MaxPieces     = 64
	MaxPieceCells = 12
	MaxTrack      = 1000
	MaxRules      = 2000
	// MaxPhrases counts the conditions and effects of the goal, rules, portals and items together.
	MaxPhrases = 20_000
)

// Game is a compiled scenario. Its tables are for reading only. Cells and directions in them
// are in the frame of the assembled board.
type Game struct {
	Board
	Sections []Section
	// Passages are the links printed on the sections.
	Passages []Passage
	// Kinds has the built-in kinds of token first, whether or not the scenario uses them.
	Kinds []TokenKind
	// Spaces are the cells that can hold a token, section by section, then those of placed tokens.
	Spaces  []Space
	Portals []Portal
	// Pieces is the supply, then the fairy-dust pieces, then any shapes that only an effect brings.
	Pieces []Piece
	// Tunnels are the lengths of the tunnel tiles.
	Tunnels  []int
	MagicDie []Face
	SnakeDie []int
	Track    Track
	// Starts has one place, or one for each face of the magic die.
	Starts         []Start
	Exits          []Place
	Goal           []Condition
	Rules          []Rule
	CrawlFromMouth bool
	TurnLimit      int

	// Players is how many take turns.
	Players int
	// FaceUp is true when the tokens are dealt face up.
	FaceUp bool
	// GoalText is the designer's own wording of the goal, if any.
	GoalText string
	// Art does not change the game.
	Art      rules.Art
	Counters []Counter
	Terrains []OwnTerrain
	Areas    []Area
	Figures  []Figure
	Faces    []OwnFace
	Decks    []Deck
	Choices  []Choice
	// Cards and Options are those of all decks and choices.
	Cards, Options []Named
	Endings        []OwnEnding
	Bans           []Ban
	// NamedSpaces are the spaces of the track that a trigger or condition names, in the file's order.
	NamedSpaces []int

	words       *dictionary
	spaceAt     []int16 // by cell; -1 where no token can lie
	shapes      shapeTree
	triggered   [eventTypes][]int   // rules by the event that fires them
	onSpace     [MaxTrack + 1][]int // the rules that wait for the witch to reach a space, which may set each other off
	onMove      []int               // the rules that a move may call for
	bansOn      [forbiddables][]int
	shown       []*Region  // what each `show` turns
	laterWords  bool       // it needs format 2
	repaints    bool       // a state must keep its own terrain
	dropsTokens bool       // an effect places tokens
	gainsPieces bool       // the supply may grow
	hinders     bool       // a ban or a figure may keep the snake off ground
	tallies     []Match    // what the `have` conditions count
	doors       []Cell     // those that an effect may open or close
	reads       Part       // what the rules look at
	lead        int        // the spaces past his star on which the witch begins
	opening     *State     // every game starts as a copy of this
	trials      *sync.Pool // of states to try an action on
}

// Section is a board section where the layout put it.
type Section struct {
	// Key is its key in the scenario file. Name is what to call it, and never empty.
	Key, Name   string
	Back, Theme string
	// X, Y, Width and Height are the rectangle that it covers, counted in cells from 0.
	X, Y, Width, Height int
	// Rotate is 0, 90, 180 or 270 degrees clockwise.
	Rotate int
	// Spaces are indexes into Game.Spaces, in the listed order.
	Spaces []int
	Bag    []Lot

	noun     message.Noun
	firstLot int // where its bag starts among a state's counts
}

// Lot is a number of tokens of one kind.
type Lot struct {
	Kind  Kind
	Count int
}

// Passage is a straight link: a step from From toward Direction comes out on To.
type Passage struct {
	From, To  Cell
	Direction Direction
}

// Space is a cell that can hold a token.
type Space struct {
	Cell    Cell
	Section int
	// Placed is the token that lies here face up from the start, or NoKind on a section's token space.
	Placed Kind
	// Dropped is true for a cell that is no token space, but where an effect may put a token.
	Dropped bool
}

// Portal is a portal of the scenario.
type Portal struct {
	Name string
	// Kind is its token.
	Kind Kind
	// Entrances is empty, or has one place, or one for each score of the snake die.
	Entrances []Entrance
	// Rolled is true when the snake die chooses the entrance.
	Rolled bool
	Needs  []Condition
}

// Entrance is where the head comes out of a portal.
type Entrance struct {
	Place
	// Score chooses this entrance of a rolled portal.
	Score int
}

// Start is where the head begins.
type Start struct {
	Place
	// Face chooses this start, or is NoFace when the start is not rolled.
	Face Face
}

// Piece is one shape of snake piece, with how many the box holds.
type Piece struct {
	// Shape has a letter S, L or R for each cell, as the scenario first wrote it.
	Shape string
	Count int
	Dust  bool
}

// Track is the witch's path, with spaces from 0 to Last.
type Track struct {
	Last  int
	Stars []int
	// Mushrooms has each space's section, or NoSection.
	Mushrooms []int
	// Pace is how far he moves each turn in a game without a magic die.
	Pace int
}

// NoSection stands where a section's index could, and none is meant.
const NoSection = -1

// Name implements rules.Game.
func (*Game) Name() string { return "salamamba" }

// Seats implements rules.Game.
func (*Game) Seats() int { return 1 }

// Levels implements rules.Game.
func (g *Game) Levels() int { return len(g.Track.Stars) }

// Start implements rules.Game.
func (g *Game) Start(stars int) rules.State { return g.NewState(stars) }

// LocalName names a cell in its section's own frame, as a scenario file would: "glade.A3".
func (g *Game) LocalName(cell Cell) string {
	index := g.SectionAt(cell)
	if index == NoSection {
		return g.CellName(cell)
	}
	section := &g.Sections[index]
	x, y := g.XY(cell)
	x, y = rotate(x-section.X, y-section.Y, section.Width, section.Height, (360-section.Rotate)%360)
	return section.Key + "." + CellName(x, y)
}

// LocalNames is the LocalName of each cell.
func (g *Game) LocalNames(cells ...Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = g.LocalName(cell)
	}
	return names
}
