package tilemap

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"coil/editor/plaintext"
	"coil/rules/message"
)

// canvas is a Tiled map as it is painted, layer by layer. It holds the topmost tile of each cell.
type canvas struct {
	file     tiledMap
	open     func(path string) ([]byte, error)
	palettes map[int]*palette // by the index of the tileset, once it is used
	cells    map[image.Point]paintedTile
	bounds   image.Rectangle
	layers   int
	room     int // bytes that may still be unpacked
	elements int
	warnings warnings
}

func newCanvas(open func(string) ([]byte, error)) *canvas {
	return &canvas{open: open, palettes: map[int]*palette{}, cells: map[image.Point]paintedTile{}, room: maxUnpacked}
}

type paintedTile struct {
	id    uint32
	name  string
	layer *placement
}

// placement is what a layer has of its own and from the groups around it.
type placement struct {
	name    string
	terrain string  // as a property says it
	hint    string  // as a name or class suggests it
	x, y    float64 // in pixels
}

func (p placement) within(l *layer) *placement {
	return &placement{
		name: shortName(l.Name), terrain: shortName(cmp.Or(l.Properties.terrain(), p.terrain)), hint: tellingName(l.Name, l.Class, p.hint),
		x: p.x + l.OffsetX, y: p.y + l.OffsetY,
	}
}

func (c *canvas) paintMap() (*Map, error) {
	slices.SortStableFunc(c.file.Tilesets, func(a, b tileset) int { return cmp.Compare(a.FirstID, b.FirstID) })
	if !c.file.Infinite {
		c.bounds = image.Rect(0, 0, c.file.Width, c.file.Height)
	}
	switch err := c.paintGroup(c.file.Layers, &placement{}); {
	case err != nil:
		return nil, err
	case c.layers == 0:
		return nil, message.Errorf("the map has no visible tile layer")
	case c.bounds.Empty():
		return nil, message.Errorf("the map has no tiles")
	}
	return newMap(c.tiles(), c.warnings), nil
}

func (c *canvas) paintGroup(layers []*layer, group *placement) error {
	for _, l := range layers {
		switch {
		case l == nil || l.isHidden():
		case l.isTransparent():
			c.warnings.add("The layer {name} is wholly transparent, and was left out.", message.Quote(l.Name))
		case l.isPicture():
			c.warnings.add("The layer {name} is a picture, and was left out.", message.Quote(l.Name))
		case len(l.Objects) > 0:
			c.warnings.add("The objects on the layer {name} were left out. Only tile layers are read.", message.Quote(l.Name))
		default:
			if l.scrolls() {
				c.warnings.add("The layer {name} scrolls at a speed of its own. It was read as if it stood still.", message.Quote(l.Name))
			}
			at := group.within(l)
			if err := c.paintGroup(l.Layers, at); err != nil {
				return err
			}
			if err := c.paintLayer(l, at); err != nil {
				return message.Errorf("layer {name}: {cause}", message.Quote(l.Name), err)
			}
		}
	}
	return nil
}

// flipBits are the top four of a global tile ID.
const flipBits = 0xF0000000

func (c *canvas) paintLayer(l *layer, at *placement) error {
	blocks := l.blocks(&c.file)
	if len(blocks) == 0 {
		return nil
	}
	c.layers++
	shift, exact := c.inCells(at.x, at.y)
	if !exact {
		c.warnings.add("The layer {name} is shifted by part of a cell. Each of its tiles went to the nearest cell.", message.Quote(at.name))
	}
	shift = shift.Add(nearestCell(l.X, l.Y))
	cutOff := false
	for _, b := range blocks {
		ids, err := b.ids(&c.room)
		if err != nil {
			return err
		}
		for i, id := range ids {
			if id &^= flipBits; id == 0 {
				continue
			}
			name, tileShift := c.lookUp(id)
			cell := image.Pt(b.X+i%b.Width, b.Y+i/b.Width).Add(shift).Add(tileShift)
			if err := c.extendTo(cell); err != nil {
				return err
			}
			if cell.In(c.bounds) {
				c.cells[cell] = paintedTile{id, name, at}
			} else {
				cutOff = true
			}
		}
	}
	if cutOff {
		c.warnings.add("Some tiles of the layer {name} lie outside the map, and were left out.", message.Quote(at.name))
	}
	return nil
}

// extendTo lets an infinite map grow.
func (c *canvas) extendTo(cell image.Point) error {
	if c.file.Infinite {
		c.bounds = c.bounds.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	if size := c.bounds.Size(); min(size.X, size.Y) < 1 || max(size.X, size.Y) > maxSide {
		return errTooWide
	}
	return nil
}

// inCells turns an offset on the screen into one on the grid.
func (c *canvas) inCells(right, down float64) (cells image.Point, exact bool) {
	if c.file.TileWidth <= 0 || c.file.TileHeight <= 0 {
		return image.Point{}, right == 0 && down == 0
	}
	x, y := right/c.file.TileWidth, down/c.file.TileHeight
	if fold(c.file.Orientation) == "isometric" {
		x, y = y+x, y-x
	}
	cells = nearestCell(x, y)
	return cells, float64(cells.X) == x && float64(cells.Y) == y
}

// nearestCell leaves a tile where it was painted if it lies halfway between two cells.
func nearestCell(x, y float64) image.Point {
	round := func(n float64) int {
		if math.IsNaN(n) {
			return 0
		}
		return int(math.Copysign(math.Ceil(min(math.Abs(n), 1<<30)-0.5), n))
	}
	return image.Pt(round(x), round(y))
}

// palette is a tileset that the map uses.
type palette struct {
	tileset
	looks       map[uint32]tileLook
	shift       image.Point
	exact, told bool
}

// lookUp gives a tile's name, and how far from its cell its tileset draws it.
func (c *canvas) lookUp(id uint32) (name string, shift image.Point) {
	sets := c.file.Tilesets
	index := sort.Search(len(sets), func(i int) bool { return sets[i].FirstID > id }) - 1
	if index < 0 {
		return "", shift
	}
	p := c.palettes[index]
	if p == nil {
		p = &palette{tileset: c.load(sets[index])}
		p.looks = p.tileset.looks()
		p.shift, p.exact = c.inCells(p.Offset.X, p.Offset.Y)
		c.palettes[index] = p
	}
	look := p.looks[id-sets[index].FirstID]
	if c.overhangs(p, look) {
		if !p.told {
			c.warnings.add("Tiles of the tileset {name} are larger than a cell. Each counts only for the cell that it was put on.", message.Quote(p.Name))
		}
		p.told = true
		return look.name, shift
	}
	if !p.exact {
		c.warnings.add("The tileset {name} shifts its tiles by part of a cell. Each went to the nearest cell.", message.Quote(p.Name))
		p.exact = true
	}
	return look.name, p.shift
}

// overhangs is true of a tile that covers half a cell or more beyond its own.
func (c *canvas) overhangs(p *palette, look tileLook) bool {
	const cellAndAHalf = 1.5
	if p.RenderSize == "grid" || c.file.TileWidth <= 0 || c.file.TileHeight <= 0 {
		return false
	}
	return cmp.Or(look.width, p.TileWidth) >= cellAndAHalf*c.file.TileWidth || cmp.Or(look.height, p.TileHeight) >= cellAndAHalf*c.file.TileHeight
}

// load reads a tileset from its own file, if it has one. A map reads without it, only with fewer names.
func (c *canvas) load(set tileset) tileset {
	if set.Source == "" {
		return set
	}
	if c.open == nil {
		c.warnings.add("The tileset {source} is a file of its own, so what it says about its tiles was not read. To use that, embed it in the map.", message.Quote(set.Source))
		return set
	}
	var loaded tileset
	src, err := []byte(nil), errUnpacked
	if c.room > 0 {
		src, err = c.open(set.Source)
	}
	if c.room -= len(src); err == nil {
		err = c.decode(src, &loaded)
	}
	if err != nil || fold(cmp.Or(loaded.XMLName.Local, loaded.Type, "tileset")) != "tileset" {
		c.warnings.add("The tileset {source} is missing or cannot be read, so what it says about its tiles was not used.", message.Quote(set.Source))
		return set
	}
	return loaded
}

// tiles names each cell. A tile whose layers give it different terrains gets an ID for each.
func (c *canvas) tiles() (rows [][]Tile) {
	signs, differs := map[string]string{}, map[string]bool{}
	for y := c.bounds.Min.Y; y < c.bounds.Max.Y; y++ {
		row := slices.Repeat([]Tile{{ID: emptyID}}, c.bounds.Dx())
		for x := range row {
			if cell, painted := c.cells[image.Pt(c.bounds.Min.X+x, y)]; painted {
				tile := c.tileOf(cell)
				if sign, seen := signs[tile.ID]; seen && sign != tile.Sign {
					differs[tile.ID] = true
				}
				row[x], signs[tile.ID] = tile, tile.Sign
			}
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		for x, tile := range row {
			if differs[tile.ID] {
				word, _, _ := strings.Cut(terrainWords[tile.Sign], " ")
				row[x].ID += layerMark + plaintext.Slug(tile.Name, cmp.Or(word, "other"))
			}
		}
	}
	return rows
}

func (c *canvas) tileOf(cell paintedTile) Tile {
	hint := cell.layer.hint
	if c.layers == 1 { // a lone layer holds every terrain, whatever it is called
		hint = ""
	}
	tile := Tile{ID: strconv.Itoa(int(cell.id)), Name: tellingName(cell.name, cell.layer.terrain, hint)}
	tile.Sign, _ = terrainOf(tile.Name)
	return tile
}
