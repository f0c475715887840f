package sheet

import (
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"coil/editor"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules/message"
)

const (
	mostImages = 1000
	// mostImageBytes bounds a sheet that shows a large image over and over.
	mostImageBytes = 64 << 20
	// mostImagePixels bounds the time to unpack its images, which their size in bytes does not tell.
	mostImagePixels = 10 * editor.MaxImagePixels
	// imageRoom is what all the images of a sheet share once they are prepared. With very many, each is coarser.
	imageRoom = 16 << 20
)

// An album has the images of one sheet.
type album struct {
	// byName has nil for one that cannot be shown.
	byName               map[string]*shownImage
	shown, bytes, pixels int
	options              photo.Options
	// closed is true where only a text's words are wanted.
	closed bool
}

type shownImage struct {
	prose.Photo
	// bytes is the size of its source.
	bytes int
}

// expect shares the room out among the images of a text.
func (a *album) expect(text string) {
	a.options.MostBytes = imageRoom / min(max(8, strings.Count(text, "![")+strings.Count(text, "<img")), mostImages)
}

// findImage warns, and is false, for an image that cannot be shown.
func (b *builder) findImage(name string) (prose.Photo, bool) {
	a := &b.album
	if a.shown++; a.shown > mostImages {
		b.warn("The images pass the limit of {most, number} for one sheet, so the last ones are printed as their descriptions.", mostImages)
		return prose.Photo{}, false
	}
	image, sought := a.byName[name]
	if !sought && a.bytes <= mostImageBytes {
		image = b.prepareImage(name)
		a.byName[name] = image
	}
	if image == nil {
		return prose.Photo{}, false
	}
	if a.bytes += image.bytes; a.bytes > mostImageBytes {
		b.warn("The images pass the limit of {most} MiB for one sheet, so the last ones are printed as their descriptions.", mostImageBytes>>20)
		return prose.Photo{}, false
	}
	return image.Photo, true
}

func (b *builder) prepareImage(name string) *shownImage {
	source, err := b.readImage(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		b.report(message.Sentence(ruletext.MissingImage(name)))
		return nil
	case err != nil:
		b.warn("The description of the image {name} is printed instead: {cause, sentence}", message.Quote(name), err)
		return nil
	case b.album.pixels+source.Width*source.Height > mostImagePixels:
		b.warn("The images pass the limit of {most} megapixels for one sheet, so the last ones are printed as their descriptions.", mostImagePixels/1_000_000)
		return nil
	}
	b.album.pixels += source.Width * source.Height
	prepared, err := photo.Prepare(b.ctx, source, b.album.options)
	if errors.Is(err, photo.ErrTooLong) {
		b.warn("The image {name} has a side of more than {most, number} pixels, so its description is printed instead.", message.Quote(name), photo.LongestSide)
		return nil
	} else if err != nil {
		b.warn("The image {name} is damaged, so its description is printed instead.", message.Quote(name))
		return nil
	}
	if photo.OrientationOf(source).Sideways() {
		source.Width, source.Height = source.Height, source.Width
	}
	return &shownImage{prose.Photo{Photo: &prepared, Width: source.Width, Height: source.Height}, len(source.Data)}
}

func (b *builder) readImage(name string) (editor.Image, error) {
	if image, found := b.scenario.Image(name); found {
		return image, nil
	}
	if strings.HasPrefix(name, "data:") {
		_, encoded, _ := strings.Cut(name, ";base64,")
		data, _ := base64.StdEncoding.DecodeString(encoded) // ReadImage refuses what is left of a broken one
		return editor.ReadImage(data)
	}
	if b.Files == nil || strings.Contains(name, "//") {
		return editor.Image{}, fs.ErrNotExist
	}
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if info, err := fs.Stat(b.Files, name); err != nil || !info.Mode().IsRegular() {
		return editor.Image{}, fs.ErrNotExist
	}
	file, err := b.Files.Open(name)
	if err != nil {
		return editor.Image{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, editor.MaxImageSize+1))
	if err != nil {
		return editor.Image{}, err
	}
	return editor.ReadImage(data)
}
