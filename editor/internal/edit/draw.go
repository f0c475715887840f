package edit

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/landscape"
	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/words"
)

// Draw gives a section new terrain and token spaces, around all that the edition and its variants depend on.
func (d Document) Draw(variant, section string, seed uint64) (Result, error) {
	return d.redo(variant, section, func(site landscape.Site, fields *tree.Node) error {
		drawn := landscape.Redraw(site, seed)
		if !strings.ContainsFunc(drawn.Map, func(sign rune) bool { return !strings.ContainsRune("._\n", sign) }) {
			return message.Errorf("there is no room to draw anything, so make the section larger first")
		}
		gamefile.Set(fields, []string{"map"}, text(drawn.Map))
		// Passages that cannot be read are the designer's to mend.
		passages := listOf(fields.Get("passages")).items
		for _, passage := range drawn.Passages {
			if !slices.Contains(passages, passage) {
				passages = append(passages, passage)
			}
		}
		setList(fields, "spaces", drawn.Spaces)
		setList(fields, "passages", passages)
		return nil
	})
}

// PlaceSpaces spreads a section's token spaces anew, and adds as many as its bag lacks.
func (d Document) PlaceSpaces(variant, section string, seed uint64) (Result, error) {
	return d.redo(variant, section, func(site landscape.Site, fields *tree.Node) error {
		// A small section has few good ways, and the one that it has would look as if nothing had happened.
		const tries = 20
		spaces, present := landscape.Respace(site, seed), fields.Get("spaces")
		for more := uint64(1); more < tries && present != nil && slices.EqualFunc(present.Children, spaces, says); more++ {
			spaces = landscape.Respace(site, seed+more)
		}
		if len(spaces) == 0 {
			return message.Errorf("the section has no free ground for a token")
		}
		setList(fields, "spaces", spaces)
		return nil
	})
}

func says(n *tree.Node, text string) bool { return n.String() == text }

func setList(fields *tree.Node, key string, items []string) {
	if len(items) == 0 {
		return
	}
	list := &tree.Node{Kind: tree.List}
	for _, item := range items {
		list.Children = append(list.Children, text(item))
	}
	gamefile.Set(fields, []string{key}, list)
}

// redo changes a section's own keys in one edition, and carries that into the variants.
func (d Document) redo(variant, section string, change func(site landscape.Site, fields *tree.Node) error) (Result, error) {
	if err := d.mustHaveMap(variant, section); err != nil {
		return Result{}, err
	}
	view := d.View(variant).Clone()
	if err := change(d.site(variant, section), view.Get("sections", section)); err != nil {
		return Result{}, err
	}
	return d.WithCarriedView(variant, view), nil
}

func (d Document) site(variant, section string) landscape.Site {
	view := d.View(variant)
	grid, fields := gridOf(view, section), view.Get("sections", section)
	site := landscape.Site{Rows: grid, Theme: fields.Get("theme").String(), Beyond: beyond(view, section), MayCrawl: true}
	site.Spaces = cellsIn(fields.Get("spaces"))
	for _, item := range gamefile.Items(fields.Get("passages")) {
		if mouths := Cells(item); len(mouths) == 2 {
			site.Passages = append(site.Passages, landscape.Passage{From: image.Point(mouths[0]), To: image.Point(mouths[1])})
		}
	}
	for _, terrain := range view.Get("terrains").All() {
		if like := terrain.Get("like").String(); like == "" || like == "ground" {
			site.OwnGround += terrain.Get("sign").String()
		}
	}
	for _, key := range d.reach(variant) {
		if other := d.View(key); gridOf(other, section).Size() == grid.Size() {
			d.addNeeds(&site, other, section)
		}
	}
	return site
}

// addNeeds notes what one edition names in a section, or has there of its own.
func (d Document) addNeeds(site *landscape.Site, view *tree.Node, section string) {
	grid, fields := gridOf(view, section), view.Get("sections", section)
	for _, m := range d.Game.Mentions(view) {
		if sign, builtIn := builtInSigns[m.Key]; builtIn && m.To == words.Terrain {
			site.NamedSigns += string(sign)
		}
		if m.Key != section || m.Area == nil {
			continue
		}
		for y := m.Area.Min.Y; y <= min(m.Area.Max.Y, grid.Size().Y-1); y++ {
			for x := m.Area.Min.X; x <= min(m.Area.Max.X, grid.Size().X-1); x++ {
				site.Named = append(site.Named, image.Pt(x, y))
			}
		}
		if slices.Contains([]string{"start", "exits", "portals"}, m.Path[0]) {
			site.Ends = append(site.Ends, m.Area.Min)
		}
	}
	for cell, sign := range grid.All() {
		if sign != Grid(site.Rows).At(cell) {
			site.Named = append(site.Named, image.Point(cell))
		}
	}
	for _, cell := range slices.Concat(cellsIn(fields.Get("spaces")), cellsIn(fields.Get("passages"))) {
		isMouth := func(p landscape.Passage) bool { return p.From == cell || p.To == cell }
		if !slices.Contains(site.Spaces, cell) && !slices.ContainsFunc(site.Passages, isMouth) {
			site.Named = append(site.Named, cell)
		}
	}
	site.Named = distinctCells(site.Named)
	site.Tokens = max(site.Tokens, min(sum(view.Get("bags", section).All()), salamamba.MaxTokens))
	site.MayCrawl = site.MayCrawl && sum([]*tree.Node{view.Get("pieces", "S"), view.Get("pieces", "L"), view.Get("pieces", "R")}) > 0
}

var builtInSigns = map[string]salamamba.Terrain{
	"tree": salamamba.Tree, "water": salamamba.Water, "stone": salamamba.Stone, "furniture": salamamba.Furniture, "wall": salamamba.Wall,
}

func distinctCells(cells []image.Point) []image.Point {
	seen := map[image.Point]bool{}
	return slices.DeleteFunc(cells, func(cell image.Point) bool {
		repeats := seen[cell]
		seen[cell] = true
		return repeats
	})
}

func sum(counts []*tree.Node) (total int) {
	for _, count := range counts {
		n, _ := strconv.ParseInt(count.String(), 10, 16) // what is no number counts as none
		total += max(int(n), 0)
	}
	return total
}

func cellsIn(list *tree.Node) (cells []image.Point) {
	for _, item := range gamefile.Items(list) {
		for _, cell := range Cells(item) {
			cells = append(cells, image.Point(cell))
		}
	}
	return cells
}

// beyond looks the other sections' cells up in the frame of one.
func beyond(view *tree.Node, section string) func(image.Point) rune {
	places, table := placesOf(view), map[Point]rune{}
	own, laid := places[section]
	for _, entry := range view.Get("layout").All() {
		if place, ok := places[entry.Key]; ok && laid && entry.Key != section {
			grid := gridOf(view, entry.Key)
			for cell, sign := range grid.All() {
				if sign != rune(salamamba.Void) {
					table[place.onTable(cell, grid.Size())] = sign
				}
			}
		}
	}
	size := gridOf(view, section).Size()
	return func(cell image.Point) rune {
		if sign, ok := table[own.onTable(Point(cell), size)]; ok {
			return sign
		}
		return rune(salamamba.Void)
	}
}

func (p placement) onTable(cell, size Point) Point {
	for range p.rotate / 90 & 3 {
		cell, size = Point{size.Y - 1 - cell.Y, cell.X}, Point{size.Y, size.X}
	}
	return cell.plus(p.at)
}
