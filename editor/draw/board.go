package draw

import (
	"slices"
	"strconv"

	"coil/editor/internal/photo"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// margin lies around a board, for the coordinates and for a tail, exit or portal just outside it.
const margin = 80.0

// A board is a Salamamba position being drawn.
type board struct {
	canvas
	Options
	game  *salamamba.Game
	state *salamamba.State
	set   TokenSet
}

func drawBoard(state *salamamba.State, o Options) *Picture {
	game, _ := state.Game().(*salamamba.Game)
	b := &board{Options: o, game: game, state: state, set: TokensOf(game)}
	b.ground()
	if !o.small {
		b.coordinates()
	}
	b.scenery()
	b.passages()
	b.areas()
	b.signs()
	b.tokens()
	b.portals()
	if !o.Blank {
		b.snake()
	}
	b.coveredSigns()
	b.areaBadges()
	b.figures()
	centres := map[string]Point{}
	b.eachCell(func(at salamamba.Cell, _, _ int) { centres[game.CellName(at)] = b.centre(at) })
	label := b.describe()
	if figures := sayFigures(game, state); !figures.IsZero() && !o.Blank {
		label = message.New("{board}; {figures}", label, figures)
	}
	return b.picture(float64(game.Width)*cell+2*margin, float64(game.Height)*cell+2*margin, centres, label)
}

func (b *board) describe() message.Message {
	width, height := b.game.Width, b.game.Height
	if len(b.state.Snake()) == 0 || b.Blank {
		return message.New("A board of {width} by {height} cells", width, height)
	}
	if head := b.state.Head(); b.onBoard(head.Cell) {
		return message.New("A board of {width} by {height} cells, with the snake's head on {cell} facing {direction}", width, height, b.game.CellName(head.Cell), head.Direction.String())
	}
	return message.New("A board of {width} by {height} cells, with the snake's head outside it", width, height)
}

func (b *board) onBoard(at salamamba.Cell) bool { return b.game.Terrain(at) != salamamba.Void }

func (b *board) eachCell(visit func(at salamamba.Cell, x, y int)) {
	for y := range b.game.Height {
		for x := range b.game.Width {
			if at := b.game.Cell(x, y); b.onBoard(at) {
				visit(at, x, y)
			}
		}
	}
}

func corner(x, y int) Point { return Point{margin + float64(x)*cell, margin + float64(y)*cell} }

func (b *board) centre(at salamamba.Cell) Point { return corner(b.game.XY(at)).plus(cell/2, cell/2) }

func toward(from Point, d salamamba.Direction, distance float64) Point {
	dx, dy := d.Delta()
	return from.plus(float64(dx)*distance, float64(dy)*distance)
}

// degrees turns a symbol that faces east to face another way.
func degrees(d salamamba.Direction) float64 { return (float64(d) - float64(salamamba.East)) * 90 }

// coordinates go on all four sides, since a tail or a portal may cover those of one.
func (b *board) coordinates() {
	const size, gap = 34, 34
	b.lettering(size, faded, func() {
		for x := range b.game.Width {
			b.label(salamamba.ColumnName(x), corner(x, 0).plus(cell/2, -gap), size)
			b.label(salamamba.ColumnName(x), corner(x, b.game.Height).plus(cell/2, gap), size)
		}
		for y := range b.game.Height {
			b.label(strconv.Itoa(y+1), corner(0, y).plus(-gap-6, cell/2), size)
			b.label(strconv.Itoa(y+1), corner(b.game.Width, y).plus(gap+6, cell/2), size)
		}
	})
}

// signs marks the exits, the goal and, while the snake is not on the board, where she may start.
func (b *board) signs() {
	for _, exit := range b.game.Exits {
		b.turned("sign-exit", toward(b.centre(exit.Cell), exit.Direction, cell), cell, degrees(exit.Direction))
	}
	for _, goal := range GoalCells(b.game) {
		b.use("sign-goal", b.centre(goal), cell)
	}
	if len(b.state.Snake()) > 0 && !b.Blank {
		return
	}
	shared := map[salamamba.Cell][]salamamba.Face{}
	for _, start := range b.game.Starts {
		b.turned("sign-start", b.centre(start.Cell), cell, degrees(start.Direction))
		shared[start.Cell] = append(shared[start.Cell], start.Face)
	}
	for _, start := range b.game.Starts {
		at := toward(b.centre(start.Cell), start.Direction, -6)
		faces := shared[start.Cell]
		delete(shared, start.Cell)
		for i, face := range faces {
			if size := min(56, 76/float64(len(faces))); face == salamamba.NoFace {
				b.turned("snake-head", at, 56, degrees(start.Direction))
			} else {
				b.face(b.game, face, at.plus((float64(i)-float64(len(faces)-1)/2)*size, 0), size)
			}
		}
	}
}

// GoalCells lists the cells that the goal wants the head on, which a board marks.
func GoalCells(game *salamamba.Game) (cells []salamamba.Cell) {
	for _, read := range game.Reads(game.Goal...) {
		if read.Part == salamamba.PartHead && read.Cell != salamamba.Nowhere && !read.Maybe {
			cells = append(cells, read.Cell)
		}
	}
	return cells
}

// coveredSigns repeats, in small, each sign that the snake, a token or a portal lies on.
func (b *board) coveredSigns() {
	underSnake := func(at salamamba.Cell) bool {
		return !b.Blank && slices.ContainsFunc(b.state.Snake(), func(s salamamba.Segment) bool { return s.Cell == at })
	}
	for _, exit := range b.game.Exits {
		isMouth := func(e salamamba.Entrance) bool {
			return e.Cell == exit.Cell && e.Direction == exit.Direction.Opposite()
		}
		underPortal := slices.ContainsFunc(b.game.Portals, func(p salamamba.Portal) bool { return slices.ContainsFunc(p.Entrances, isMouth) })
		if underPortal || underSnake(b.game.Next(exit.Cell, exit.Direction)) {
			for _, side := range []float64{-50, 50} {
				b.turned("sign-exit", toward(toward(b.centre(exit.Cell), exit.Direction, 80), (exit.Direction+1)%4, side), 56, degrees(exit.Direction))
			}
		}
	}
	for _, goal := range GoalCells(b.game) {
		space := slices.IndexFunc(b.game.Spaces, func(s salamamba.Space) bool { return s.Cell == goal })
		isStart := slices.ContainsFunc(b.game.Starts, func(s salamamba.Start) bool { return s.Cell == goal })
		if space >= 0 || isStart || underSnake(goal) {
			b.use("sign-goal", b.centre(goal).plus(32, -32), 50)
		}
	}
}

func (b *board) tokens() {
	const size = 92
	order := map[int]int{}
	for i, space := range b.game.Spaces {
		at, token := b.centre(space.Cell), b.state.Token(i)
		order[space.Section]++
		if token.Unseen() {
			if kind, ok := b.game.KindOf(b.Reveal[b.game.CellName(space.Cell)]); ok {
				token.Kind = kind
			}
		}
		switch {
		case token.Lie == salamamba.Gone || b.Blank:
			b.emptySpace(space, order[space.Section])
		case token.Lie == salamamba.FaceUp:
			b.set.draw(&b.canvas, token.Kind, at, size)
		case token.Kind == salamamba.NoKind && b.game.FaceUp:
			b.use("face-undealt", at, size)
		case token.Kind == salamamba.NoKind:
			b.back(backOf(b.game, space.Section), at, size)
		default:
			// Known but face down: its face shows inside the rim of its back.
			b.use("face-down", at, size)
			b.set.draw(&b.canvas, token.Kind, at, size*0.78)
			if !b.state.Token(i).Unseen() {
				b.use("sign-eye", at.plus(-28, -32), 40)
			}
		}
	}
}

// emptySpace is numbered before the game, because a small bag fills the first spaces.
func (b *board) emptySpace(space salamamba.Space, number int) {
	at := b.centre(space.Cell)
	switch {
	case b.small, space.Dropped:
	case space.Placed != salamamba.NoKind:
		if b.Blank {
			b.set.draw(&b.canvas, space.Placed, at, 56)
		}
	case b.Blank:
		b.use("sign-space", at, 120)
		b.motif(backOf(b.game, space.Section), photo.Round, at.plus(0, -12), 36)
		b.text(strconv.Itoa(number), at.plus(0, 21), 24, faded)
	default:
		b.use("sign-space", at, cell)
		if b.state.Turn() == 0 {
			b.text(strconv.Itoa(number), at, 30, faded)
		}
	}
}

func (b *board) portals() {
	const size, outside = 76, 86
	for i, portal := range b.game.Portals {
		gate := b.state.Gate(i)
		entrance := func(place salamamba.Place, letter string) {
			at := b.centre(place.Cell)
			b.portal(portal.Name, letter, b.state.Works(i), toward(at, place.Direction, -outside), size)
			b.turned("sign-mouth", toward(at, place.Direction, -78), cell, degrees(place.Direction))
		}
		if gate.Entrance.Cell != salamamba.Nowhere {
			entrance(gate.Entrance, b.set.portalLetters(portal))
		} else {
			for _, choice := range portal.Entrances {
				entrance(choice.Place, strconv.Itoa(choice.Score))
			}
		}
		if exit := gate.Exit; exit.Cell != salamamba.Nowhere {
			b.portal(portal.Name, b.set.portalLetters(portal), b.state.Works(i), toward(b.centre(exit.Cell), exit.Direction, outside), size)
			b.turned("sign-mouth", b.centre(exit.Cell), cell, degrees(exit.Direction))
		}
	}
}
