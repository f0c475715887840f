package photo

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"coil/rules"
)

// Frame is the shape that an image is fitted into.
type Frame uint8

// The frames. A photo fills a round or square one and is cut to it; a drawing on a clear ground lies whole within it.
const (
	Whole Frame = iota
	Round
	Square
)

// Fit says how a motif is wanted.
type Fit struct {
	Frame Frame
	// Pixels is how many are wanted along the shorter side. A small image gives fewer.
	Pixels int
	Grey   bool
}

// usualSide is sharp at 50 mm. Smaller motifs are made from this size, so that a large photo is unpacked only once.
const usualSide = 600

var sides = []int{128, 256, 384, usualSide, 1000, 1500, 2400}

// Motif makes an image ready to be drawn on a token, a board or a cover: an upright PNG or JPEG that is clear where it was.
// It fails for a damaged image, and when the context ends.
func Motif(ctx context.Context, source *rules.Image, fit Fit) (Image, error) {
	step, _ := slices.BinarySearch(sides, fit.Pixels)
	fit.Pixels = sides[min(step, len(sides)-1)]
	id := key{content: source.ID, fit: fit}
	if found, ok := recent.get(id); ok {
		return found.Image, nil
	}
	file, err := larger(ctx, source, fit)
	if err != nil {
		return Image{}, err
	}
	const longest = 3 // times the shorter side, for a panorama
	wanted := fit.Pixels
	if fit.Frame != Whole && file.MediaType != jpegType {
		wanted = max(wanted, usualSide) // a drawing may fill only a part of its ground
	}
	picture, err := reduced(ctx, file, max(1, min(file.Width, file.Height)/wanted, max(file.Width, file.Height)/(longest*wanted)), image.Transparent)
	if err != nil {
		return Image{}, err
	}
	if picture = OrientationOf(file).turn(picture); fit.Frame != Whole {
		picture = fit.Frame.around(picture, fit.Pixels)
	}
	packed, err := packClear(picture, fit.Grey, file.MediaType == jpegType)
	if err == nil {
		recent.add(id, packed)
	}
	return packed.Image, err
}

// Unpack does the slow part of Motif beforehand.
func Unpack(ctx context.Context, sources ...*rules.Image) {
	each(sources, func(source *rules.Image) { _, _ = Motif(ctx, source, Fit{Pixels: usualSide}) }) // whoever draws it gets the error
}

// larger is the file to make a motif from.
func larger(ctx context.Context, source *rules.Image, fit Fit) (Image, error) {
	if usual := (Fit{Pixels: usualSide}); fit != usual && fit.Pixels <= usualSide && min(source.Width, source.Height) >= 2*usualSide {
		return Motif(ctx, source, usual)
	}
	return Image{source.MediaType, source.Width, source.Height, source.Data()}, nil
}

func packClear(picture *image.RGBA, grey, photograph bool) (Photo, error) {
	if picture.Opaque() {
		return pack(picture, grey, photograph)
	}
	if grey {
		for i, light := range inGrey(picture).Pix {
			picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2] = light, light, light
		}
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	return Photo{Image: Image{pngType, picture.Rect.Dx(), picture.Rect.Dy(), file.Bytes()}, Orientation: Upright}, err
}

// reach is how large the frame must be, from its middle to its side, to hold a point.
func (f Frame) reach(x, y float64) float64 {
	if f == Round {
		return math.Hypot(x, y)
	}
	x, y = x*x*x*x, y*y*y*y // a square with soft corners
	return math.Sqrt(math.Sqrt(math.Sqrt(x*x + y*y)))
}

// around makes a square picture of at most some pixels a side, which is clear outside the frame.
func (f Frame) around(picture *image.RGBA, most int) *image.RGBA {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	middleX, middleY, radius := float64(width)/2, float64(height)/2, float64(min(width, height))/2
	if !picture.Opaque() {
		radius = 1
		for i := range width * height {
			const faint = 32
			if picture.Pix[4*i+3] > faint {
				radius = max(radius, f.reach(float64(i%width)+0.5-middleX, float64(i/width)+0.5-middleY))
			}
		}
	}
	side := min(most, max(sides[0], int(2*radius)))
	framed, half := image.NewRGBA(image.Rect(0, 0, side, side)), float64(side)/2
	scale := half / radius
	draw.BiLinear.Transform(framed, f64.Aff3{scale, 0, half - scale*middleX, 0, scale, half - scale*middleY}, picture, picture.Rect, draw.Src, nil)
	for i := range side * side {
		if inside := half + 0.5 - f.reach(float64(i%side)+0.5-half, float64(i/side)+0.5-half); inside < 1 {
			for at := 4 * i; at < 4*i+4; at++ {
				framed.Pix[at] = byte(float64(framed.Pix[at]) * max(0, inside))
			}
		}
	}
	return framed
}
