package editor

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"image"
	"io"
	"regexp"
	"slices"
	"strings"

	"coil/editor/internal/edit"
	"coil/editor/internal/photo"
	"coil/editor/internal/tree"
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

// ReadImage checks a picture by its content, and takes the camera's data out of it.
func ReadImage(data []byte) (Image, error) {
	picture, err := measureImage(data)
	if err == nil {
		picture.Data = photo.Strip(picture)
	}
	return picture, err
}

func measureImage(data []byte) (Image, error) {
	if len(data) > MaxImageSize {
		return Image{}, message.Errorf("it is larger than the limit of {size} MiB", MaxImageSize>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil || config.Width < 1 || config.Height < 1:
		return Image{}, unreadable(photo.Foreign(data[:min(len(data), 1024)]))
	case config.Width > MaxImagePixels/config.Height:
		return Image{}, message.Errorf("it has more pixels than the limit of {count} megapixels", MaxImagePixels/1_000_000)
	}
	return Image{"image/" + format, config.Width, config.Height, data}, nil
}

func unreadable(format string) error {
	switch format {
	case "":
		return message.Errorf("it is not a PNG, JPEG, GIF or WebP picture")
	case "HEIC":
		return message.Errorf("it is a HEIC photo, which Coil cannot read; export it as a JPEG from your photo app, or on an iPhone choose Most Compatible under Settings, Camera, Formats")
	}
	return message.Errorf("it is not a PNG, JPEG, GIF or WebP picture but {format}; open it in a picture program and save it as a PNG or JPEG", format)
}

// DataURI writes the image as a scenario file has it.
func (i Image) DataURI() string {
	return "data:" + i.MediaType + base64Mark + base64.StdEncoding.EncodeToString(i.Data)
}

// Art is the image as package draw takes it. Warnings call it by the name.
func (i Image) Art(name string) *rules.Image {
	return &rules.Image{
		Name: name, MediaType: i.MediaType, Width: i.Width, Height: i.Height, Sideways: photo.OrientationOf(i).Sideways(),
		ID: fmt.Sprintf("%.10x", sha256.Sum256(i.Data)), Data: func() []byte { return i.Data },
	}
}

// Images names the scenario's pictures.
func (s *Scenario) Images() []string { return s.images.Keys() }

// Image finds a picture by its name, and decodes its Data anew, without the camera's.
func (s *Scenario) Image(name string) (Image, bool) {
	stored, found := s.images.Get(name)
	if !found {
		return Image{}, false
	}
	picture := Image{stored.MediaType, stored.Width, stored.Height, stored.Data()}
	picture.Data = photo.Strip(picture)
	return picture, true
}

// WithoutUnusedImages writes the scenario as it may be passed on: without the images that nothing shows and no section
// is traced from, and WithoutCameraData. It is nil if there is nothing to leave out.
func (s *Scenario) WithoutUnusedImages() []byte {
	if s.game == nil {
		return nil
	}
	if lean := (edit.Document{Game: s.game, Root: s.root}).WithoutUnusedImages(); lean != nil {
		stripImages(lean)
		return lean.YAML()
	}
	return s.WithoutCameraData()
}

// WithoutCameraData writes the scenario without what its images tell of where, when and with what they were taken.
// It is nil if they tell nothing.
func (s *Scenario) WithoutCameraData() []byte {
	if s.root == nil {
		return nil
	}
	if root := s.root.Clone(); stripImages(root) {
		return root.YAML()
	}
	return nil
}

var inlineImage = regexp.MustCompile(base64Mark + `[A-Za-z0-9+/]+=*`)

// stripImages works in place, on the images and on those that stand in a text, and reports whether any has changed.
func stripImages(node *tree.Node) (changed bool) {
	var buffer []byte
	strip := func(uri string) string {
		head, encoded, _ := strings.Cut(uri, base64Mark)
		picture, err := decodeImage(encoded, &buffer)
		if err != nil {
			return uri
		}
		if bare := photo.Strip(picture); !bytes.Equal(bare, picture.Data) {
			changed = true
			return head + base64Mark + base64.StdEncoding.EncodeToString(bare)
		}
		return uri
	}
	var visit func(*tree.Node, bool)
	visit = func(n *tree.Node, isImage bool) {
		if isImage {
			n.Value = strip(n.Value)
		} else if strings.Contains(n.Value, base64Mark) {
			n.Value = inlineImage.ReplaceAllStringFunc(n.Value, strip)
		}
		for _, child := range n.Children {
			visit(child, n.Key == "images")
		}
	}
	visit(node, false)
	return changed
}

// readImages keeps the images as the file's text, since few readers need more. It returns what is wrong with them.
func (s *Scenario) readImages() (problems rules.Problems) {
	var buffer []byte
	for _, entry := range s.root.Get("images").All() {
		if entry.Key == "" || len(entry.Children) > 0 || entry.Kind == tree.Null {
			continue // decoding reports a value of the wrong sort
		}
		_, encoded, _ := strings.Cut(entry.Value, base64Mark)
		picture, err := decodeImage(encoded, &buffer)
		if err != nil {
			problems.Fail([]string{"images", entry.Key}, "The image {name} cannot be used: {cause}.", message.Quote(entry.Key), err).OnKey = true
			continue
		}
		art := picture.Art(entry.Key)
		art.Data = func() []byte {
			picture, _ := decodeImage(encoded, new([]byte)) // it has just worked
			return picture.Data
		}
		s.images = append(s.images, rules.Entry[*rules.Image]{Key: entry.Key, Value: art})
	}
	return problems
}

// decodeImage puts the Data into a buffer, which the next image may use again.
func decodeImage(encoded string, buffer *[]byte) (Image, error) {
	encoded = strings.Join(strings.Fields(encoded), "") // which copies nothing if it is in one piece
	file := bytes.NewBuffer(slices.Grow((*buffer)[:0], min(base64.StdEncoding.DecodedLen(len(encoded)), MaxImageSize)+2*bytes.MinRead))
	_, err := file.ReadFrom(io.LimitReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)), MaxImageSize+1))
	if *buffer = file.Bytes(); err != nil || encoded == "" || strings.Contains(strings.TrimRight(encoded, "="), "=") {
		return Image{}, message.Errorf("it must be the picture itself, written as {example}", message.Quote("data:image/png;base64,…"))
	}
	return measureImage(*buffer)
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
