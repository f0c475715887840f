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

func (s *setter) photoBlock(block prose.Photo, room float64) []slice {
	width, height := float64(block.Width), float64(block.Height)
	scale := min(screenPixel, room/width, 0.7*s.tallest/height)
	width, height = width*scale, height*scale
	return []slice{{height: height, draw: func(at place) {
		s.photo(block.Photo, pdf.Rect{X: at.x + (room-width)/2, Y: at.y, Width: width, Height: height})
	}}}
}

// photo turns an image, and takes its colour, where that could not be done to its pixels.
func (p *paper) photo(image *photo.Photo, r pdf.Rect) {
	doc := p.doc
	name, embedded := p.photos[image]
	if !embedded {
		name = strconv.Itoa(len(p.photos))
		p.photos[image] = name
		doc.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: imageTypes[image.MediaType]}, bytes.NewReader(image.Data))
	}
	r.X, r.Y, r.Width, r.Height = p.zoomed(r)
	if image.Orientation.Sideways() {
		r.Width, r.Height = r.Height, r.Width
	}
	m, top := image.Orientation.Matrix(r.Width/pdf.Point, r.Height/pdf.Point), doc.Paper.Height/pdf.Point
	doc.TransformBegin()
	// The matrix counts down from the image's corner, and a PDF up from the page's.
	doc.Transform(fpdf.TransformMatrix{A: 1, D: -1, E: r.X / pdf.Point, F: top - r.Y/pdf.Point})
	doc.Transform(fpdf.TransformMatrix{A: m[0], C: m[1], E: m[2], B: m[3], D: m[4], F: m[5]})
	doc.Transform(fpdf.TransformMatrix{A: 1, D: -1, F: top})
	if p.saveInk && image.Untouched {
		doc.RawWriteStr("1 g")
		doc.Rect(0, 0, r.Width, r.Height, "F")
		doc.SetAlpha(1, "Luminosity")
	}
	doc.ImageOptions(name, 0, 0, r.Width, r.Height, false, fpdf.ImageOptions{}, 0, "")
	doc.TransformEnd()
}
