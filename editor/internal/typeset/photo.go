package typeset

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"coil/editor"
	"coil/editor/internal/prose"
)

const (
	// finest is the most pixels along an image's longer side, which is plenty for a column.
	finest = 1400
	// screenPixel is how large a small image's pixels are printed, in millimetres, as a browser would.
	screenPixel = 25.4 / 96
)

// A photo is an image that has been put into the PDF.
type photo struct {
	name          string
	width, height float64
}

func (s *setter) photo(block prose.Photo, width float64) []slice {
	p, tried := s.photos[block.Image]
	if !tried {
		var err error
		if p, err = s.embed(block.Image); err != nil {
			s.warnings = append(s.warnings, fmt.Sprintf("The image %.80q is damaged (%v), so its description is printed instead.", block.Description, err))
		}
		s.photos[block.Image] = p
	}
	if p == nil {
		return s.lines(prose.Spans{{Text: "[" + block.Description + "]", Style: prose.Italic}}, s.body(), width)
	}
	scale := min(screenPixel, width/p.width, 0.7*tallest/p.height)
	return []slice{{height: p.height * scale, draw: func(at place) {
		s.ImageOptions(p.name, at.x+(width-p.width*scale)/2, at.y, p.width*scale, p.height*scale, false, fpdf.ImageOptions{}, 0, "")
	}}}
}

// embed encodes every image anew, upright and on white, because fpdf reads only some kinds of PNG and JPEG.
func (s *setter) embed(source *editor.Image) (*photo, error) {
	decoded, format, err := image.Decode(bytes.NewReader(source.Data))
	if err != nil {
		return nil, err
	}
	bounds := decoded.Bounds()
	scale := min(1, finest/float64(max(bounds.Dx(), bounds.Dy())))
	across, down := max(1, int(float64(bounds.Dx())*scale)), max(1, int(float64(bounds.Dy())*scale))
	var flat draw.Image = image.NewRGBA(image.Rect(0, 0, across, down))
	draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(flat, flat.Bounds(), decoded, bounds, draw.Over, nil)
	if format == "jpeg" {
		flat = upright(flat, orientation(source.Data))
	}
	if s.palette == greys {
		grey := image.NewGray(flat.Bounds())
		draw.Draw(grey, grey.Bounds(), flat, image.Point{}, draw.Src)
		flat = grey
	}

	var file bytes.Buffer
	if format == "jpeg" {
		err = jpeg.Encode(&file, flat, &jpeg.Options{Quality: 88})
	} else {
		format, err = "png", png.Encode(&file, flat)
	}
	if err != nil {
		return nil, err
	}
	p := &photo{strconv.Itoa(len(s.photos)), float64(flat.Bounds().Dx()), float64(flat.Bounds().Dy())}
	s.RegisterImageOptionsReader(p.name, fpdf.ImageOptions{ImageType: format}, &file)
	return p, nil
}

// orientation reads the Exif tag with which a phone says how it was held. 1 is upright.
func orientation(jpegFile []byte) uint16 {
	const tag, entrySize = 0x0112, 12
	_, tiff, _ := bytes.Cut(jpegFile[:min(len(jpegFile), 1<<17)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.LittleEndian
	if tiff[0] == 'M' {
		order = binary.BigEndian
	}
	directory := tiff[min(int64(len(tiff)), int64(order.Uint32(tiff[4:]))):]
	if len(directory) < 2 {
		return 1
	}
	entries := directory[2:]
	for n := order.Uint16(directory); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if order.Uint16(entries) == tag {
			return order.Uint16(entries[8:])
		}
	}
	return 1
}

func upright(picture draw.Image, orientation uint16) draw.Image {
	size := picture.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turn, known := map[uint16]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0}, 3: {-1, 0, w, 0, -1, h}, 4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, h, 1, 0, 0}, 7: {0, -1, h, -1, 0, w}, 8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !known {
		return picture
	}
	if turn[0] == 0 {
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, turn, picture, picture.Bounds(), draw.Src, nil)
	return turned
}
