package tilemap

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"strings"
)

// layer is a tile layer, an object layer, an image layer or a group. Other elements of a map read as one with nothing in it.
type layer struct {
	XMLName     xml.Name        `json:"-"`
	Type        string          `json:"type"        xml:"-"`
	Name        string          `json:"name"        xml:"name,attr"`
	Class       string          `json:"class"       xml:"class,attr"`
	Properties  properties      `json:"properties"  xml:"properties>property"`
	Visible     *bool           `json:"visible"     xml:"visible,attr"`
	Opacity     *float64        `json:"opacity"     xml:"opacity,attr"`
	Tint        string          `json:"tintcolor"   xml:"tintcolor,attr"`
	OffsetX     float64         `json:"offsetx"     xml:"offsetx,attr"`
	OffsetY     float64         `json:"offsety"     xml:"offsety,attr"`
	ParallaxX   *float64        `json:"parallaxx"   xml:"parallaxx,attr"`
	ParallaxY   *float64        `json:"parallaxy"   xml:"parallaxy,attr"`
	Layers      []*layer        `json:"layers"      xml:",any"`
	Objects     []struct{}      `json:"objects"     xml:"object"`
	X           float64         `json:"x"           xml:"x,attr"` // in cells, but in pixels for an old image layer
	Y           float64         `json:"y"           xml:"y,attr"`
	Width       int             `json:"width"       xml:"width,attr"`
	Height      int             `json:"height"      xml:"height,attr"`
	InTMX       *block          `json:"-"           xml:"data"`
	Encoding    string          `json:"encoding"    xml:"-"`
	Compression string          `json:"compression" xml:"-"`
	Chunks      []block         `json:"chunks"      xml:"-"`
	Data        json.RawMessage `json:"data"        xml:"-"`
}

func (l *layer) isHidden() bool { return l.Visible != nil && !*l.Visible }

// isTransparent is true of a layer with no opacity, or with a tint #AARRGGBB that has none.
func (l *layer) isTransparent() bool {
	tint := strings.TrimPrefix(l.Tint, "#")
	return l.Opacity != nil && *l.Opacity <= 0 || len(tint) == len("AARRGGBB") && strings.HasPrefix(tint, "00")
}

func (l *layer) isPicture() bool { return cmp.Or(l.Type, l.XMLName.Local) == "imagelayer" }

// scrolls is true of a layer whose place depends on where the view is.
func (l *layer) scrolls() bool {
	return l.ParallaxX != nil && *l.ParallaxX != 1 || l.ParallaxY != nil && *l.ParallaxY != 1
}

// blocks are the layer's tiles, in its own frame.
func (l *layer) blocks(file *tiledMap) []block {
	data := cmp.Or(l.InTMX, &block{Encoding: l.Encoding, Compression: l.Compression, Chunks: l.Chunks, JSON: l.Data})
	for i := range data.Chunks {
		data.Chunks[i].Encoding, data.Chunks[i].Compression = data.Encoding, data.Compression
	}
	isBlank := data.JSON == nil && len(data.Tiles) == 0 && strings.TrimSpace(data.Text) == ""
	if len(data.Chunks) > 0 || isBlank && (l.InTMX == nil || file.Infinite) {
		return data.Chunks
	}
	data.X, data.Y, data.Width, data.Height = 0, 0, cmp.Or(l.Width, file.Width), cmp.Or(l.Height, file.Height)
	return []block{*data}
}
