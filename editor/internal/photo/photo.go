// Package photo makes a designer's image fit to show: upright, no finer than print needs, and without the camera's data.
package photo

import (
	"bytes"
	"context"
	"crypto/sha256"
	"image"
	"image/jpeg"
	"image/png"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// Image is an editor.Image, which this package cannot import.
type Image = struct {
	MediaType     string
	Width, Height int
	Data          []byte
}

// Photo is a PNG or JPEG file of a kind that every browser and PDF reader shows.
type Photo struct {
	Image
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

// unpacking shares out the memory, whoever asks.
var unpacking = semaphore.NewWeighted(mostMemory)

// Prepare lays an image on white, for a sheet. It fails for a damaged image, and when the context ends.
// A JPEG that takes too much memory to unpack is left untouched, whatever the options say.
func Prepare(ctx context.Context, source Image, o Options) (Photo, error) {
	orientation := OrientationOf(source)
	// Browsers agree on the orientation of JPEGs only.
	showable := len(source.Data) <= min(o.MostBytes, largestPNG) && (orientation == Upright || source.MediaType == jpegType)
	if o.Screen && showable || source.MediaType == jpegType && jpegMemory(source) > mostMemory {
		return Photo{source, true, orientation}, nil
	}
	sum := sha256.Sum256(source.Data)
	id := key{content: string(sum[:]), grey: o.Grey, mostBytes: o.MostBytes}
	if found, ok := recent.get(id); ok {
		return found, nil
	}
	picture, err := reduced(ctx, source, (max(source.Width, source.Height)+finest-1)/finest, image.White)
	if err != nil {
		return Photo{}, err
	}
	const coarsest = 100
	for picture = orientation.turn(picture); ; picture = reduce(picture, picture.Rect, 2, image.White) {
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

// Warm prepares some images on all cores, so that Prepare finds them ready.
func Warm(ctx context.Context, o Options, sources ...Image) {
	each(sources, func(source Image) { _, _ = Prepare(ctx, source, o) }) // whoever shows it gets the error
}

func each[T any](all []T, do func(T)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, one := range all {
		group.Go(func() error { do(one); return nil })
	}
	_ = group.Wait() // none fails
}

// reduced unpacks an image and shrinks it by a factor.
func reduced(ctx context.Context, source Image, factor int, ground *image.Uniform) (*image.RGBA, error) {
	const deepestPixel, large = 8, 32 << 20
	memory := source.Width * source.Height * deepestPixel
	if source.MediaType == jpegType {
		if memory = jpegMemory(source); memory > mostMemory {
			return nil, ErrTooLarge
		}
	}
	// Left to itself, the collector would let the next large image be unpacked beside this one.
	share := int64(mostMemory)
	if memory < large {
		share = 2 * large
	}
	if err := unpacking.Acquire(ctx, share); err != nil {
		return nil, err
	}
	defer unpacking.Release(share)
	if memory >= large {
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
	}
	whole, err := unpack(ctx, source)
	if err != nil {
		return nil, err
	}
	canvas := image.Rect(0, 0, source.Width, source.Height)
	if photograph, is := whole.(*image.YCbCr); is && photograph.Rect == canvas {
		return reduceJPEG(photograph, factor), nil
	}
	return reduce(whole, canvas, factor, ground), nil
}

func pack(colours *image.RGBA, grey, photograph bool) (Photo, error) {
	var picture image.Image = colours
	if grey {
		picture = inGrey(colours)
	}
	var file bytes.Buffer
	packed := Image{MediaType: pngType, Width: colours.Rect.Dx(), Height: colours.Rect.Dy()}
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
