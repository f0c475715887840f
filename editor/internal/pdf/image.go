package pdf

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"coil/editor/internal/photo"
	"coil/rules"
	"coil/rules/message"
)

// Pixels to the millimetre: 300 to the inch is sharp, and half of that begins to look blurred.
const (
	sharp   = 300 / 25.4
	blurred = sharp / 2
)

// usualToken is the largest that a sheet or card shows a token, in millimetres.
const usualToken = 21

// images remembers what went wrong with a scenario's images.
type images struct {
	troubled []*troubledImage
}

type troubledImage struct {
	*rules.Image
	err error
	// widest is the largest size at which it was printed with too few pixels, in millimetres.
	widest float64
}

func (all *images) trouble(image *rules.Image) *troubledImage {
	i := slices.IndexFunc(all.troubled, func(t *troubledImage) bool { return t.ID == image.ID })
	if i < 0 {
		i, all.troubled = len(all.troubled), append(all.troubled, &troubledImage{Image: image})
	}
	return all.troubled[i]
}

func (all *images) warnings() (warnings []message.Message) {
	for _, t := range all.troubled {
		switch name := message.Quote(t.Name); {
		case errors.Is(t.err, photo.ErrTooLarge), errors.Is(t.err, photo.ErrTooLong):
			warnings = append(warnings, message.New("The picture {name} is too large to unpack, so its place stays empty. Choose a smaller one.", name))
		case t.err != nil:
			warnings = append(warnings, message.New("The picture {name} is damaged, so its place stays empty.", name))
		default:
			warnings = append(warnings, message.New("The picture {name} has only {width} × {height} pixels, so it is blurred at {size} mm. Choose one with at least {fewest} each way.",
				name, t.Width, t.Height, int(math.Round(t.widest)), int(math.Ceil(t.widest*blurred))))
		}
	}
	return warnings
}

// image fits one of the scenario's images into a symbol's square, with as many pixels as its printed size needs.
func (p *painter) image(image *rules.Image, frame photo.Frame, m matrix) {
	size, d := 100*m.scale(), p.doc
	if !p.near(m.e, m.f, size) || slices.ContainsFunc(d.images.troubled, func(t *troubledImage) bool { return t.ID == image.ID && t.err != nil }) {
		return
	}
	shorter := min(image.Width, image.Height)
	// Every token takes the pixels of the largest, so that its image is in the file only once.
	finest := max(size, d.token)
	if frame == photo.Whole {
		size *= float64(shorter) / float64(max(image.Width, image.Height))
		finest = size
	}
	file, err := photo.Motif(context.Background(), image, photo.Fit{Frame: frame, Pixels: int(finest * sharp), Grey: d.saveInk})
	if err != nil {
		d.images.trouble(image).err = err
		return
	}
	if float64(shorter) < size*blurred {
		t := d.images.trouble(image)
		t.widest = max(t.widest, size)
	}
	name := fmt.Sprintf("%.10x", sha256.Sum256(file.Data))
	d.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: strings.TrimPrefix(file.MediaType, "image/")}, bytes.NewReader(file.Data))

	// fpdf draws on its own page, so that is mapped onto the symbol.
	scale := 100 / float64(max(file.Width, file.Height))
	width, height := float64(file.Width)*scale, float64(file.Height)*scale
	fromPage := matrix{a: Point, d: -Point, e: -width / 2, f: d.Paper.Height - height/2}
	p.begin(m.after(fromPage))
	p.flush()
	d.ImageOptions(name, 0, 0, width, height, false, fpdf.ImageOptions{}, 0, "")
	p.out = append(p.out, "Q\n"...)
}
