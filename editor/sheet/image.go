package sheet

import (
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"coil/editor"
	"coil/editor/internal/ruletext"
)

const (
	// mostImageBytes bounds a sheet that shows a large image over and over.
	mostImageBytes = 64 << 20
	// mostImagePixels bounds the time to unpack its images, which their size in bytes does not tell.
	mostImagePixels = 10 * editor.MaxImagePixels
)

// findImage returns nil, and warns, for an image that cannot be shown.
func (b *builder) findImage(name string) *editor.Image {
	image, sought := b.images[name]
	if !sought {
		switch found, err := b.readImage(name); {
		case errors.Is(err, fs.ErrNotExist):
			b.warn("%s", ruletext.MissingImage(name))
		case err != nil:
			b.warn("the description of the image %.80q is printed instead, because %v", name, err)
		case b.imagePixels+found.Width*found.Height > mostImagePixels:
			b.warn("the images pass the limit of %d megapixels for one sheet, so the last ones are printed as their descriptions", mostImagePixels/1_000_000)
		default:
			image = &found
			b.imagePixels += found.Width * found.Height
		}
		b.images[name] = image
	}
	if image == nil {
		return nil
	}
	if b.imageBytes += len(image.Data); b.imageBytes > mostImageBytes {
		b.warn("the images pass the limit of %d MiB for one sheet, so the last ones are printed as their descriptions", mostImageBytes>>20)
		return nil
	}
	return image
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
	name = path.Clean(name)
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
