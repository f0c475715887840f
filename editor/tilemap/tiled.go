package tilemap

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"coil/editor/plaintext"
	"coil/rules/message"
)

// tiledMap is a map file. Its tags read both TMX and JSON, which differ in little else than where a layer's data stands.
type tiledMap struct {
	XMLName     xml.Name  `json:"-"`
	Type        string    `json:"type"        xml:"-"`
	Orientation string    `json:"orientation" xml:"orientation,attr"`
	Width       int       `json:"width"       xml:"width,attr"`
	Height      int       `json:"height"      xml:"height,attr"`
	TileWidth   float64   `json:"tilewidth"   xml:"tilewidth,attr"`
	TileHeight  float64   `json:"tileheight"  xml:"tileheight,attr"`
	Infinite    bool      `json:"infinite"    xml:"infinite,attr"`
	Tilesets    []tileset `json:"tilesets"    xml:"tileset"`
	Layers      []*layer  `json:"layers"      xml:",any"`
}

// ReadTiled reads a Tiled map, TMX or JSON. The topmost visible tile of each cell counts, however it is flipped.
// Tilesets in other files are not needed, and are named in a warning.
func ReadTiled(src []byte) (*Map, error) { return ReadTiledWith(src, nil) }

// ReadTiledWith is ReadTiled for a map whose tilesets are at hand. open gets a path as the map has it.
func ReadTiledWith(src []byte, open func(path string) ([]byte, error)) (*Map, error) {
	c := newCanvas(open)
	file := &c.file
	if err := c.decode(src, file); err != nil {
		return nil, err
	}
	switch kind, orientation := fold(cmp.Or(file.XMLName.Local, file.Type, "map")), fold(file.Orientation); {
	case kind != "map":
		return nil, message.Errorf("this is a {kind} file, not a Tiled map", message.Quote(kind))
	case orientation == "hexagonal" || orientation == "staggered":
		return nil, message.Errorf("the map is {orientation, select, hexagonal {hexagonal} other {staggered}}, but a board is a square grid", orientation)
	case !file.Infinite && (file.Width < 1 || file.Height < 1):
		return nil, message.Errorf("the map has no width or height")
	case !file.Infinite && max(file.Width, file.Height) > maxSide:
		return nil, message.Errorf("{cause}: it is {width} by {height}", errTooWide, file.Width, file.Height)
	case orientation == "isometric":
		c.warnings.add("The map is isometric. It was read as a square grid, with its top corner as A1.")
	case orientation != "" && orientation != "orthogonal":
		c.warnings.add("The map's orientation is {orientation}. It was read as a square grid.", message.Quote(orientation))
	}
	if guess, ok := plaintext.FirstGuess(src); ok {
		c.warnings.add("Line {line}: {warning}", guess.Line, guess)
	}
	return c.paintMap()
}

// IsTiled tells a map from cells, whatever its file is called: it is XML or JSON, and has a tile layer's data.
func IsTiled(src []byte) bool {
	text, _ := plaintext.Decode(src)
	return strings.IndexAny(strings.TrimSpace(text), "<{") == 0 && strings.Contains(text, "data")
}

// decode reads a map or a tileset, in XML or JSON. They share the limit on elements.
func (c *canvas) decode(src []byte, into any) error {
	if len(src) > MaxSize {
		return errTooLarge
	}
	text, err := plaintext.Decode(src)
	if err != nil {
		return message.Errorf("{cause}: a Tiled map is a .tmx or .tmj file", err)
	}
	count, decode := xmlElements, decodeXML
	switch start := strings.TrimSpace(text); {
	case start == "":
		return message.Errorf("the file is empty")
	case start[0] == '{':
		count, decode = jsonValues, decodeJSON
	case start[0] != '<':
		return message.Errorf("this is not a Tiled map: in Tiled, save it as .tmx or .tmj")
	}
	if c.elements += count(text); c.elements > maxElements {
		return errCrowded
	}
	return decode(text, into)
}

// decodeXML takes text that is UTF-8 by now, whatever its declaration says.
func decodeXML(text string, into any) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = keepCharset
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	line, _ := decoder.InputPos()
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return message.Errorf("line {line}: {text} stands where a number belongs", line, message.Quote(number.Num))
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	return message.Errorf("line {line}: the XML is damaged or cut off ({detail})", line, shortName(err.Error()))
}

func keepCharset(_ string, r io.Reader) (io.Reader, error) { return r, nil }

func decodeJSON(text string, into any) error {
	err := json.NewDecoder(strings.NewReader(text)).Decode(into)
	if err == nil {
		return nil
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(offset, int64(len(text)))], "\n") }
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// Within these lists, the offset counts from the list's start.
		if strings.Contains(mismatch.Field, ".tiles") || strings.Contains(mismatch.Field, "properties") {
			return message.Errorf("the value of {field} is not of the kind that Tiled writes", message.Quote(mismatch.Field))
		}
		return message.Errorf("line {line}: the value of {field} is not of the kind that Tiled writes", lineAt(mismatch.Offset), message.Quote(mismatch.Field))
	}
	offset := int64(len(strings.TrimRight(text, "\n")))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	}
	return message.Errorf("line {line}: the JSON is damaged or cut off ({detail})", lineAt(offset), shortName(err.Error()))
}
