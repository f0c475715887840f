package tilemap

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// tileset stands in a map, or in a file of its own that Source names.
type tileset struct {
	XMLName    xml.Name `json:"-"`
	Type       string   `json:"type"           xml:"-"`
	FirstID    uint32   `json:"firstgid"       xml:"firstgid,attr"`
	Source     string   `json:"source"         xml:"source,attr"`
	Name       string   `json:"name"           xml:"name,attr"`
	TileWidth  float64  `json:"tilewidth"      xml:"tilewidth,attr"`
	TileHeight float64  `json:"tileheight"     xml:"tileheight,attr"`
	RenderSize string   `json:"tilerendersize" xml:"tilerendersize,attr"`
	Offset     struct {
		X float64 `json:"x" xml:"x,attr"`
		Y float64 `json:"y" xml:"y,attr"`
	} `json:"tileoffset" xml:"tileoffset"`
	Tiles tileList `json:"tiles" xml:"tile"`
	// Before Tiled 1.2, JSON kept the tiles' properties apart from them.
	TileProperties map[uint32]properties `json:"tileproperties" xml:"-"`
	// Terrains are what the terrain brush paints with. Tiled 1.5 made them the colours of Wang sets.
	Terrains []named   `json:"terrains" xml:"terraintypes>terrain"`
	WangSets []wangSet `json:"wangsets" xml:"wangsets>wangset"`
}

type named struct {
	Name string `json:"name" xml:"name,attr"`
}

type wangSet struct {
	Colors []named `json:"colors" xml:"wangcolor"`
	Tiles  []struct {
		ID     uint32  `json:"tileid" xml:"tileid,attr"`
		Colors indexes `json:"wangid" xml:"wangid,attr"` // counted from 1
	} `json:"wangtiles" xml:"wangtile"`
}

type tileFacts struct {
	ID         uint32     `json:"id"          xml:"id,attr"`
	Type       string     `json:"type"        xml:"type,attr"`
	Class      string     `json:"class"       xml:"class,attr"`
	Properties properties `json:"properties"  xml:"properties>property"`
	Corners    indexes    `json:"terrain"     xml:"terrain,attr"`
	Width      float64    `json:"imagewidth"  xml:"-"`
	Height     float64    `json:"imageheight" xml:"-"`
	Image      struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `json:"-" xml:"image"`
}

// tileList is a list, but before Tiled 1.2 JSON had an object with the IDs as its keys.
type tileList []tileFacts

func (l *tileList) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]tileFacts)(l))
	}
	var byID map[uint32]tileFacts
	err := json.Unmarshal(data, &byID)
	for id, tile := range byID {
		tile.ID = id
		*l = append(*l, tile)
	}
	return err
}

type property struct {
	Name    string          `json:"name"  xml:"name,attr"`
	InJSON  json.RawMessage `json:"value" xml:"-"`
	InAttrs string          `json:"-"     xml:"value,attr"`
	InText  string          `json:"-"     xml:",chardata"`
}

// properties are a list, but before Tiled 1.2 JSON had an object with the names as its keys.
type properties []property

func (p *properties) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]property)(p))
	}
	var byName map[string]json.RawMessage
	err := json.Unmarshal(data, &byName)
	for name, value := range byName {
		*p = append(*p, property{Name: name, InJSON: value})
	}
	return err
}

// terrain is the value of the property of that name.
func (p properties) terrain() (text string) {
	for _, entry := range p {
		if fold(entry.Name) == "terrain" {
			_ = json.Unmarshal(entry.InJSON, &text) // a number or a class names no terrain
			return strings.TrimSpace(cmp.Or(text, entry.InAttrs, entry.InText))
		}
	}
	return ""
}

// indexes has one entry for each corner or edge of a tile, which is -1 where TMX leaves it out.
type indexes []int

const cornersAndEdges = 8

func (x *indexes) UnmarshalXMLAttr(attr xml.Attr) error {
	for _, word := range strings.SplitN(attr.Value, ",", cornersAndEdges) {
		index, err := strconv.Atoi(word)
		if err != nil {
			index = -1
		}
		*x = append(*x, index)
	}
	return nil
}

// commonest is the name that most corners and edges have. first is the index of the first name.
func (x indexes) commonest(names []named, first int) (name string) {
	counts, most := map[int]int{}, 0
	for _, index := range x {
		if index -= first; index >= 0 && index < len(names) {
			if counts[index]++; counts[index] > most {
				name, most = names[index].Name, counts[index]
			}
		}
	}
	return name
}

// tileLook is what a tileset says about one tile.
type tileLook struct {
	name          string
	width, height float64 // in pixels
}

// looks describes the tiles about which there is more to say than the tileset's size.
func (set *tileset) looks() map[uint32]tileLook {
	looks := map[uint32]tileLook{}
	rename := func(id uint32, name string) {
		look := looks[id]
		look.name = tellingName(name, look.name)
		looks[id] = look
	}
	for _, wang := range slices.Backward(set.WangSets) {
		for _, tile := range wang.Tiles {
			rename(tile.ID, tile.Colors.commonest(wang.Colors, 1))
		}
	}
	for _, tile := range set.Tiles {
		name := tellingName(tile.Properties.terrain(), tile.Class, tile.Type, tile.Corners.commonest(set.Terrains, 0), looks[tile.ID].name)
		looks[tile.ID] = tileLook{name, tile.Width + tile.Image.Width, tile.Height + tile.Image.Height}
	}
	for id, list := range set.TileProperties {
		rename(id, list.terrain())
	}
	return looks
}
