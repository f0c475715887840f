package typeset

import (
	"bytes"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"coil/editor/internal/pdf"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
)

// screenPixel is how large a small image's pixels are printed, in millimetres, as a browser would.
const screenPixel = 25.4 / 96

var imageTypes = map[string]string{"image/png": "png", "image/jpeg": "jpeg"}

func (s *setter) photo(block prose.Photo, room float64) []slice {
	p := block.Photo
	name, embedded := s.photos[p]
	if !embedded {
		name = strconv.Itoa(len(s.photos))
		s.photos[p] = name
		s.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: imageTypes[p.MediaType]}, bytes.NewReader(p.Data))
	}
	width, height := float64(block.Width), float64(block.Height)
	scale := min(screenPixel, room/width, 0.7*tallest/height)
	width, height = width*scale, height*scale
	return []slice{{height: height, draw: func(at place) {
		s.drawPhoto(name, p, pdf.Rect{X: at.x + (room-width)/2, Y: at.y, Width: width, Height: height})
	}}}
}

// drawPhoto turns an image, and takes its colour, where that could not be done to its pixels.
func (s *setter) drawPhoto(name string, p *photo.Photo, r pdf.Rect) {
	if p.Orientation.Sideways() {
		r.Width, r.Height = r.Height, r.Width
	}
	m, top := p.Orientation.Matrix(r.Width/pdf.Point, r.Height/pdf.Point), s.Paper.Height/pdf.Point
	s.TransformBegin()
	// The matrix counts down from the image's corner, and a PDF up from the page's.
	s.Transform(fpdf.TransformMatrix{A: 1, D: -1, E: r.X / pdf.Point, F: top - r.Y/pdf.Point})
	s.Transform(fpdf.TransformMatrix{A: m[0], C: m[1], E: m[2], B: m[3], D: m[4], F: m[5]})
	s.Transform(fpdf.TransformMatrix{A: 1, D: -1, F: top})
	if s.palette == greys && p.Untouched {
		s.RawWriteStr("1 g")
		s.Rect(0, 0, r.Width, r.Height, "F")
		s.SetAlpha(1, "Luminosity")
	}
	s.ImageOptions(name, 0, 0, r.Width, r.Height, false, fpdf.ImageOptions{}, 0, "")
	s.TransformEnd()
}
