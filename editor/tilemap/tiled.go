package tilemap

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"coil/editor/plaintext"
	"coil/rules/salamamba"
)

// tiledMap is a map file. Its tags read both TMX and JSON, which differ in little else than where a layer's data stands.
type tiledMap struct {
	XMLName     xml.Name  `json:"-"`
	Type        string    `json:"type"        xml:"-"`
	Orientation string    `json:"orientation" xml:"orientation,attr"`
	Width       int       `json:"width"       xml:"width,attr"`
	Height      int       `json:"height"      xml:"height,attr"`
	Infinite    bool      `json:"infinite"    xml:"infinite,attr"`
	Tilesets    []tileset `json:"tilesets"    xml:"tileset"`
	Layers      []layer   `json:"layers"      xml:",any"`
}

type tileset struct {
	FirstID uint32 `json:"firstgid" xml:"firstgid,attr"`
	Tiles   []struct {
		ID         uint32 `json:"id"    xml:"id,attr"`
		Type       string `json:"type"  xml:"type,attr"`
		Class      string `json:"class" xml:"class,attr"`
		Properties []struct {
			Name    string `json:"name"  xml:"name,attr"`
			Value   any    `json:"value" xml:"-"`
			InAttrs string `json:"-"     xml:"value,attr"`
		} `json:"properties" xml:"properties>property"`
	} `json:"tiles" xml:"tile"`
}

// ReadTiled reads a Tiled map, TMX or JSON. The topmost visible tile of each cell counts, however it is flipped.
// Tilesets in other files are not needed.
func ReadTiled(src []byte) (*Map, error) {
	if len(src) > MaxSize {
		return nil, errTooLarge
	}
	text, err := plaintext.Decode(src)
	if err != nil {
		return nil, fmt.Errorf("%w: a Tiled map is a .tmx or .tmj file", err)
	}
	file, err := parseTiled(text)
	if err != nil {
		return nil, err
	}
	switch orientation := fold(file.Orientation); {
	case orientation == "hexagonal" || orientation == "staggered":
		return nil, fmt.Errorf("the map is %s, but a board is a square grid", orientation)
	case !file.Infinite && (file.Width < 1 || file.Height < 1):
		return nil, errors.New("the map has no width or height")
	case !file.Infinite && max(file.Width, file.Height) > salamamba.MaxBoardSide:
		return nil, fmt.Errorf("%w: it is %d by %d", errTooWide, file.Width, file.Height)
	}
	c := canvas{cells: map[image.Point]paintedTile{}, room: maxUnpacked}
	if !file.Infinite {
		c.bounds = image.Rect(0, 0, file.Width, file.Height)
	}
	if err := c.paint(file.Layers, file); err != nil {
		return nil, err
	}
	switch {
	case c.layers == 0:
		return nil, errors.New("the map has no visible tile layer")
	case c.bounds.Empty():
		return nil, errors.New("the map has no tiles")
	}
	return newMap(c.tiles(file.tileNames())), nil
}

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

func parseTiled(text string) (*tiledMap, error) {
	var file tiledMap
	start := strings.TrimSpace(text)
	switch {
	case xmlElements(text) > maxElements || strings.HasPrefix(start, "{") && jsonValues(text) > maxElements:
		return nil, errCrowded
	case strings.HasPrefix(start, "<"):
		decoder := xml.NewDecoder(strings.NewReader(text))
		// The text is UTF-8 by now, whatever its declaration says.
		decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
		if err := decoder.Decode(&file); err != nil {
			line, _ := decoder.InputPos()
			return nil, fmt.Errorf("line %d: the map cannot be read: %w", line, err)
		}
		file.Type = file.XMLName.Local
	case strings.HasPrefix(start, "{"):
		decoder := json.NewDecoder(strings.NewReader(text))
		if err := decoder.Decode(&file); err != nil {
			return nil, fmt.Errorf("line %d: the map cannot be read: %w", jsonLine(text, err), err)
		}
	case start == "":
		return nil, errors.New("the file is empty")
	default:
		return nil, errors.New("this is not a Tiled map: in Tiled, save it as .tmx or .tmj")
	}
	if kind := fold(file.Type); kind != "" && kind != "map" {
		return nil, fmt.Errorf("this is a %.40q file, not a Tiled map", kind)
	}
	return &file, nil
}

func jsonLine(text string, err error) int {
	offset := int64(len(strings.TrimRight(text, "\n")))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	}
	return 1 + strings.Count(text[:min(offset, int64(len(text)))], "\n")
}

// tileNames has what the embedded tilesets call their tiles: a "terrain" property, or else the class.
func (m *tiledMap) tileNames() map[uint32]string {
	names := map[uint32]string{}
	for _, set := range m.Tilesets {
		for _, tile := range set.Tiles {
			name := cmp.Or(tile.Class, tile.Type)
			for _, property := range tile.Properties {
				if text, _ := property.Value.(string); fold(property.Name) == "terrain" {
					name = cmp.Or(text, property.InAttrs, name)
				}
			}
			names[set.FirstID+tile.ID] = shortName(name)
		}
	}
	return names
}

// canvas holds the topmost tile of each cell.
type canvas struct {
	cells  map[image.Point]paintedTile
	bounds image.Rectangle
	layers int
	room   int // bytes that may still be unpacked
}

type paintedTile struct {
	id    uint32
	layer string
}

// flipBits are the top four of a global tile ID.
const flipBits = 0xF0000000

func (c *canvas) paint(layers []layer, file *tiledMap) error {
	for _, l := range layers {
		if l.Visible != nil && !*l.Visible {
			continue
		}
		if err := c.paint(l.Layers, file); err != nil {
			return err
		}
		blocks := l.blocks(file)
		c.layers += min(len(blocks), 1)
		for _, b := range blocks {
			if err := c.paintBlock(b, shortName(l.Name), file.Infinite); err != nil {
				return fmt.Errorf("layer %.40q: %w", l.Name, err)
			}
		}
	}
	return nil
}

func (c *canvas) paintBlock(b block, layerName string, infinite bool) error {
	ids, err := b.ids(&c.room)
	if err != nil {
		return err
	}
	for i, id := range ids {
		if id &^= flipBits; id == 0 {
			continue
		}
		at := image.Pt(b.X+i%b.Width, b.Y+i/b.Width)
		if infinite {
			c.bounds = c.bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
		if size := c.bounds.Size(); min(size.X, size.Y) < 1 || max(size.X, size.Y) > salamamba.MaxBoardSide {
			return errTooWide
		}
		if at.In(c.bounds) {
			c.cells[at] = paintedTile{id, layerName}
		}
	}
	return nil
}

func (c *canvas) tiles(names map[uint32]string) (rows [][]Tile) {
	for y := c.bounds.Min.Y; y < c.bounds.Max.Y; y++ {
		row := slices.Repeat([]Tile{{ID: emptyID}}, c.bounds.Dx())
		for x := range row {
			if cell, painted := c.cells[image.Pt(c.bounds.Min.X+x, y)]; painted {
				row[x] = Tile{ID: strconv.Itoa(int(cell.id)), Name: names[cell.id]}
				// A lone layer holds every terrain, whatever it is called.
				if row[x].Name == "" && c.layers > 1 {
					row[x].Name = cell.layer
				}
				row[x].Sign, _ = terrainOf(row[x].Name)
			}
		}
		rows = append(rows, row)
	}
	return rows
}
