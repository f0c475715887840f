package editor

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats that an image may have
	_ "image/jpeg"
	_ "image/png"
	"strings"

	_ "golang.org/x/image/webp" // as above

	"coil/rules"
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

// ReadImage checks a picture by its content.
func ReadImage(data []byte) (Image, error) {
	if len(data) > MaxImageSize {
		return Image{}, fmt.Errorf("it is larger than the limit of %d MiB", MaxImageSize>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil || config.Width < 1 || config.Height < 1:
		return Image{}, errors.New("it is not a PNG, JPEG, GIF or WebP picture")
	case config.Width > MaxImagePixels/config.Height:
		return Image{}, fmt.Errorf("it has more pixels than the limit of %d megapixels", MaxImagePixels/1_000_000)
	}
	return Image{"image/" + format, config.Width, config.Height, data}, nil
}

// DataURI writes the image as a scenario file has it.
func (i Image) DataURI() string {
	return "data:" + i.MediaType + base64Mark + base64.StdEncoding.EncodeToString(i.Data)
}

// Images names the scenario's pictures.
func (s *Scenario) Images() []string { return s.images.Keys() }

// Image finds a picture by its name.
func (s *Scenario) Image(name string) (Image, bool) { return s.images.Get(name) }

func (s *Scenario) readImages(uris rules.Map[string]) {
	for _, entry := range uris {
		picture, err := readDataURI(entry.Value)
		if err == nil {
			s.images = append(s.images, rules.Entry[Image]{Key: entry.Key, Value: picture})
			continue
		}
		s.Problems = append(s.Problems, s.locate(&s.editions[0], rules.Problem{
			Severity: rules.Error, Path: []string{"images", entry.Key}, OnKey: true,
			Message: fmt.Sprintf("The image %.60q cannot be used: %v.", entry.Key, err),
		}))
	}
}

func readDataURI(uri string) (Image, error) {
	_, encoded, found := strings.Cut(uri, base64Mark)
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	if !found || err != nil {
		return Image{}, errors.New(`it must be the picture itself, written as "data:image/png;base64,…"`)
	}
	return ReadImage(data)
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
