// Package photo makes a designer's image fit for a sheet: upright, on white, and no finer than print needs.
package photo

import (
	"bytes"
	"context"
	"crypto/sha256"
	"image"
	"image/jpeg"
	"image/png"
	"runtime/debug"

	"coil/editor"
)

// Photo is a PNG or JPEG file of a kind that every browser and PDF reader shows.
type Photo struct {
	editor.Image
	// Untouched is true for an image that is left as it came. Only such a one has any Orientation but Upright.
	Untouched   bool
	Orientation Orientation
}

// Options say what a photo is wanted for.
type Options struct {
	Grey bool
	// Screen is true for a browser, which can show most small images untouched.
	Screen bool
	// MostBytes is the size that the file should keep to.
	MostBytes int
}

const (
	// mostMemory is the most that unpacking one image may take.
	mostMemory = 200 << 20
	// largestPNG is the size from which a picture is taken for a photograph, and packed as one.
	largestPNG = 512 << 10
)

// unpacking lets one image at a time take its memory, whoever asks.
var unpacking = make(chan struct{}, 1)

// Prepare fails for a damaged image, and when the context ends.
// A JPEG that takes too much memory to unpack is left untouched, whatever the options say.
func Prepare(ctx context.Context, source editor.Image, o Options) (Photo, error) {
	orientation := OrientationOf(source)
	// Browsers agree on the orientation of JPEGs only.
	showable := len(source.Data) <= min(o.MostBytes, largestPNG) && (orientation == Upright || source.MediaType == jpegType)
	if o.Screen && showable || source.MediaType == jpegType && jpegMemory(source) > mostMemory {
		return Photo{source, true, orientation}, nil
	}
	id := key{sha256.Sum256(source.Data), o.Grey, o.MostBytes}
	if found, ok := recent.get(id); ok {
		return found, nil
	}
	picture, err := reduced(ctx, source)
	if err != nil {
		return Photo{}, err
	}
	const coarsest = 100
	for picture = orientation.turn(picture); ; picture = reduce(picture, picture.Rect, 2) {
		packed, err := pack(picture, o.Grey, source.MediaType == jpegType)
		if err != nil {
			return Photo{}, err
		}
		if len(packed.Data) <= o.MostBytes || max(packed.Width, packed.Height) < 2*coarsest {
			recent.add(id, packed)
			return packed, nil
		}
	}
}

func reduced(ctx context.Context, source editor.Image) (*image.RGBA, error) {
	select {
	case unpacking <- struct{}{}:
		defer func() { <-unpacking }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Left to itself, the collector would let the next large image be unpacked beside this one.
	const large = 8_000_000
	if source.Width*source.Height > large {
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
	}
	whole, err := unpack(ctx, source)
	if err != nil {
		return nil, err
	}
	return reduce(whole, image.Rect(0, 0, source.Width, source.Height), (max(source.Width, source.Height)+finest-1)/finest), nil
}

func pack(colours *image.RGBA, grey, photograph bool) (Photo, error) {
	var picture image.Image = colours
	if grey {
		picture = inGrey(colours)
	}
	var file bytes.Buffer
	packed := editor.Image{MediaType: pngType, Width: colours.Rect.Dx(), Height: colours.Rect.Dy()}
	if photograph || png.Encode(&shortFile{&file}, picture) != nil {
		file.Reset()
		if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 88}); err != nil {
			return Photo{}, err
		}
		packed.MediaType = jpegType
	}
	packed.Data = bytes.Clone(file.Bytes())
	return Photo{Image: packed, Orientation: Upright}, nil
}

// A shortFile fails once it is past largestPNG.
type shortFile struct{ *bytes.Buffer }

func (f *shortFile) Write(data []byte) (int, error) {
	if f.Len()+len(data) > largestPNG {
		return 0, bytes.ErrTooLarge
	}
	return f.Buffer.Write(data)
}
