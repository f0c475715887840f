package editor

import (
	"bytes"
	"encoding/base64"
	"image"
	_ "image/gif" // the formats that an image may have
	_ "image/jpeg"
	_ "image/png"
	"io"
	"strings"

	_ "golang.org/x/image/webp" // as above

	"coil/editor/internal/edit"
	"coil/rules"
	"coil/rules/message"
)

// The limits of an image.
const (
	MaxImageSize   = 10 << 20
	MaxImagePixels = 40_000_000
)

const base64Mark = ";base64,"

// Image is a picture that a scenario carries.
type Image struct {
	// MediaType and the size in pixels come from the content, whatever the file claims.
	MediaType     string
	Width, Height int
	Data          []byte
}

// storedImage is an image that has been checked, and whose Data is still the file's text: few readers need it.
type storedImage struct {
	Image
	encoded string
}

// ReadImage checks a picture by its content.
func ReadImage(data []byte) (Image, error) {
	picture, err := measureImage(bytes.NewReader(data), len(data))
	if err == nil {
		picture.Data = data
	}
	return picture, err
}

func measureImage(content io.Reader, size int) (Image, error) {
	if size > MaxImageSize {
		return Image{}, message.Errorf("it is larger than the limit of {size} MiB", MaxImageSize>>20)
	}
	config, format, err := image.DecodeConfig(content)
	switch {
	case err != nil || config.Width < 1 || config.Height < 1:
		return Image{}, message.Errorf("it is not a PNG, JPEG, GIF or WebP picture")
	case config.Width > MaxImagePixels/config.Height:
		return Image{}, message.Errorf("it has more pixels than the limit of {count} megapixels", MaxImagePixels/1_000_000)
	}
	return Image{MediaType: "image/" + format, Width: config.Width, Height: config.Height}, nil
}

// DataURI writes the image as a scenario file has it.
func (i Image) DataURI() string {
	return "data:" + i.MediaType + base64Mark + base64.StdEncoding.EncodeToString(i.Data)
}

// Images names the scenario's pictures.
func (s *Scenario) Images() []string { return s.images.Keys() }

// Image finds a picture by its name, and decodes its Data anew.
func (s *Scenario) Image(name string) (Image, bool) {
	stored, found := s.images.Get(name)
	if found {
		stored.Data, _ = base64.StdEncoding.DecodeString(stored.encoded) // reading has checked it
	}
	return stored.Image, found
}

// WithoutUnusedImages writes the scenario without the images that no text shows and no section is traced from.
// It is nil if there are none such.
func (s *Scenario) WithoutUnusedImages() []byte {
	if s.game == nil {
		return nil
	}
	if lean := (edit.Document{Game: s.game, Root: s.root}).WithoutUnusedImages(); lean != nil {
		return lean.YAML()
	}
	return nil
}

func (s *Scenario) readImages(uris rules.Map[string]) {
	for _, entry := range uris {
		picture, err := readDataURI(entry.Value)
		if err == nil {
			s.images = append(s.images, rules.Entry[storedImage]{Key: entry.Key, Value: picture})
			continue
		}
		s.Problems = append(s.Problems, s.locate(&s.editions[0], rules.Problem{
			Severity: rules.Error, Path: []string{"images", entry.Key}, OnKey: true,
			Said: message.New("The image {name} cannot be used: {cause}.", message.Quote(entry.Key), err),
		}))
	}
}

func readDataURI(uri string) (storedImage, error) {
	_, encoded, found := strings.Cut(uri, base64Mark)
	encoded = strings.Join(strings.Fields(encoded), "") // which copies nothing if it is in one piece
	content := func() io.Reader { return base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)) }
	size, err := io.Copy(io.Discard, content())
	if !found || err != nil || strings.Contains(strings.TrimRight(encoded, "="), "=") {
		return storedImage{}, message.Errorf("it must be the picture itself, written as {example}", message.Quote("data:image/png;base64,…"))
	}
	picture, err := measureImage(content(), int(size))
	return storedImage{picture, encoded}, err
}

// base64Bytes measures what may be images, so that a file with too much else is refused before it is parsed.
func base64Bytes(text string) (total int) {
	for {
		_, rest, found := strings.Cut(text, base64Mark)
		if !found {
			return total
		}
		text = strings.TrimLeft(rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=")
		total += len(rest) - len(text)
	}
}
