package invent

import (
	"slices"
	"strconv"
	"strings"

	"coil/content"
	"coil/editor/internal/landscape"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// ground is a board without tokens.
type ground struct {
	Sections   []section
	Start, Far string
	doors      []landscape.Door
}

type section struct {
	Key, Name, Gender, Theme, Back, Map, At string
	Rotate                                  int
	Spaces, Passages                        []string
	Bag                                     map[string]int
	// stock is the tokens that the box has with this section's back. It is nil if any may be printed.
	stock map[string]int
}

type size struct{ sections, width, height int }

func (s size) cells() int { return s.sections * s.width * s.height }

var (
	drawnSizes = []size{
		{1, 7, 6}, {1, 7, 7}, {1, 8, 8}, {2, 6, 7}, {2, 7, 7}, {2, 7, 8}, {2, 8, 8}, {2, 8, 9},
		{4, 7, 6}, {4, 7, 7}, {4, 8, 7}, {4, 8, 8}, {4, 9, 8}, {4, 9, 9}, {6, 8, 8}, {6, 9, 9},
	}
	boxSizes = []size{{1, boxSide, boxSide}, {2, boxSide, boxSide}, {3, boxSide, boxSide}, {4, boxSide, boxSide}}
)

// sizes is the ladder that a Recipe's Size is a step of.
func (b *brief) sizes() []size {
	if b.Box {
		return boxSizes
	}
	return drawnSizes
}

// groundOf has more token spaces than any design fills.
func (b *brief) groundOf(r Recipe) ground {
	where, _ := settingOf(r.Setting)
	if b.Box {
		return b.boxGround(r, where)
	}
	size := drawnSizes[r.Size]
	spaces := size.width*size.height/fewestCells + 3
	board := landscape.Generate(landscape.Options{
		Seed: uint64(r.Board), Setting: where.key, Sections: size.sections, Width: size.width, Height: size.height, Spaces: spaces, Doors: true,
	})
	g := ground{Start: board.Start, Far: board.Far, doors: board.Doors}
	for _, s := range board.Sections {
		drawn := section{Key: s.Key, Name: b.language.Say(s.Name), Theme: s.Theme, Back: s.Back, Map: s.Map, At: s.At, Spaces: s.Spaces, Passages: s.Passages}
		article, _, _ := strings.Cut(strings.ToLower(drawn.Name), " ")
		if _, tellsGender := message.ParseGender(article); tellsGender {
			drawn.Gender = article
		}
		g.Sections = append(g.Sections, drawn)
	}
	return g
}

const (
	boxSide   = 8
	firstRoom = "kitchen"
)

// boxGround lays out built-in sections. Those out of doors go in any order and any way round, and the rooms as their doors demand.
func (b *brief) boxGround(r Recipe, where setting) (g ground) {
	chapters, random := []string{"hide-and-seek", "where-is-the-egg"}, rules.NewRand(uint64(r.Board), 0)
	if where.isIndoors() {
		chapters = []string{"four-keys"}
	}
	var roots []*tree.Node
	for _, name := range chapters {
		s, _ := content.LoadIn(name, b.language)
		root, _ := tree.Parse(string(s.TidyJSON()), 0) // the built-ins have no errors
		roots = append(roots, root)
	}
	nodes := roots[0].Get("sections").Children
	if !where.isIndoors() {
		nodes = shuffled(nodes, &random)
		first := slices.Index(nodes, roots[0].Get("sections", where.inBox))
		nodes[0], nodes[first] = nodes[first], nodes[0]
	}
	g.Start = startIn(roots[0].Get("start"), where.inBox)
	for i, node := range nodes[:boxSizes[r.Size].sections] {
		s := boxSection(node, roots)
		if s.At = roots[0].Get("layout", s.Key, "at").String(); !where.isIndoors() {
			s.At, s.Rotate = salamamba.CellName(i%2*boxSide, i/2*boxSide), 90*random.IntN(4)
		}
		if i == 0 && !where.isIndoors() {
			// She must come in from the west or the north, where no other section lies.
			s.Rotate = 90 * ((len("NESW") + 1 - strings.Index("NESW", g.Start[len(g.Start)-1:]) + random.IntN(2)) % 4)
		}
		for _, cell := range s.cellsOf(salamamba.Door) {
			g.doors = append(g.doors, landscape.Door{Cell: s.Key + "." + cell, From: s.Key})
		}
		g.Sections = append(g.Sections, s)
	}
	g.Far = g.Sections[len(g.Sections)-1].farFrom(g.Start, &random)
	return g
}

func startIn(start *tree.Node, key string) string {
	for _, place := range start.All() {
		if strings.HasPrefix(place.Value, key+".") {
			return place.Value
		}
	}
	return start.Value
}

func boxSection(node *tree.Node, chapters []*tree.Node) section {
	text := func(key string) string { return node.Get(key).String() }
	list := func(key string) (values []string) {
		for _, item := range node.Get(key).All() {
			values = append(values, item.Value)
		}
		return values
	}
	s := section{
		Key: node.Key, Name: text("name"), Gender: text("gender"), Theme: text("theme"), Back: text("back"), Map: node.Get("map").Value,
		Spaces: list("spaces"), Passages: list("passages"), stock: map[string]int{},
	}
	for _, chapter := range chapters {
		for _, lot := range chapter.Get("bags", s.Key).All() {
			count, _ := strconv.Atoi(lot.Value)
			s.stock[lot.Key] = max(s.stock[lot.Key], count)
		}
	}
	return s
}

// Rows are those of the map.
func (s section) Rows() []string { return strings.Fields(s.Map) }

func (s section) cellsOf(terrain salamamba.Terrain) (cells []string) {
	for y, row := range s.Rows() {
		for x, sign := range row {
			if sign == rune(terrain) {
				cells = append(cells, salamamba.CellName(x, y))
			}
		}
	}
	return cells
}

// farFrom is a plain cell of the section, and not near the start.
func (s section) farFrom(start string, random *rules.Rand) string {
	key, place, _ := strings.Cut(start, ".")
	startX, startY, _ := salamamba.ParseCell(strings.Fields(place)[0])
	plain := slices.DeleteFunc(s.cellsOf(salamamba.Ground), func(cell string) bool {
		x, y, _ := salamamba.ParseCell(cell)
		isNear := key == s.Key && max(x-startX, startX-x)+max(y-startY, startY-y) < boxSide-1
		return isNear || slices.Contains(s.Spaces, cell) || strings.Contains(strings.Join(s.Passages, " "), cell)
	})
	return s.Key + "." + plain[random.IntN(len(plain))]
}
