package photo

import (
	"bytes"
	"encoding/binary"
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// Orientation is the Exif value with which a camera says how it was held, from 1 to 8.
type Orientation uint16

// Upright needs no turning.
const Upright Orientation = 1

const exifMark = "Exif\x00\x00"

// OrientationOf reads an image's orientation, wherever its format keeps it.
func OrientationOf(source Image) Orientation {
	for name, content := range chunks(source) {
		if name == "eXIf" || name == "EXIF" || name == "\xe1" && bytes.HasPrefix(content, []byte(exifMark)) {
			return exifOrientation(bytes.TrimPrefix(content, []byte(exifMark)))
		}
	}
	return Upright
}

func exifOrientation(tiff []byte) Orientation {
	const tag, entrySize = 0x0112, 12
	if len(tiff) < 8 {
		return Upright
	}
	var order binary.ByteOrder = binary.LittleEndian
	if tiff[0] == 'M' {
		order = binary.BigEndian
	}
	directory := tiff[min(int64(len(tiff)), int64(order.Uint32(tiff[4:]))):]
	if len(directory) < 2 {
		return Upright
	}
	entries := directory[2:]
	for n := order.Uint16(directory); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if value := Orientation(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value > Upright && value <= 8 {
			return value
		}
	}
	return Upright
}

// Sideways reports whether turning the image swaps its width and height.
func (o Orientation) Sideways() bool { return o >= 5 }

// Matrix maps the points of an image of some size to those of the upright one.
func (o Orientation) Matrix(w, h float64) f64.Aff3 {
	return [...]f64.Aff3{
		1: {1, 0, 0, 0, 1, 0}, 2: {-1, 0, w, 0, 1, 0}, 3: {-1, 0, w, 0, -1, h}, 4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, h, 1, 0, 0}, 7: {0, -1, h, -1, 0, w}, 8: {0, 1, 0, -1, 0, w},
	}[o]
}

func (o Orientation) turn(picture *image.RGBA) *image.RGBA {
	if o == Upright {
		return picture
	}
	size := picture.Rect.Size()
	matrix := o.Matrix(float64(size.X), float64(size.Y))
	if o.Sideways() {
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, matrix, picture, picture.Rect, draw.Src, nil)
	return turned
}
