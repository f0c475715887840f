package site

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"io"
	"reflect"
	"unicode/utf8"

	"github.com/gin-gonic/gin"
)

// longText is the size from which a field's text is sent in pieces, and the size of those.
const longText = 256 << 10

// sendJSON sends the bytes that json.Marshal gives. A field of an answer may hold a whole scenario file, of which
// Marshal would make three copies, so long texts are taken out first and written in their places piece by piece.
func sendJSON(c *gin.Context, status int, value any) error {
	texts := longTexts{marker: rand.Text()}
	if v := reflect.ValueOf(value); v.Kind() == reflect.Struct {
		twin := reflect.New(v.Type()).Elem()
		twin.Set(v)
		texts.takeFrom(twin)
		value = twin.Interface()
	}
	outline, err := json.Marshal(value)
	if err != nil {
		return err
	}
	const mediaType = "application/json; charset=utf-8"
	if len(texts.taken) == 0 {
		c.Data(status, mediaType, outline)
		return nil
	}
	c.Header("Content-Type", mediaType)
	c.Status(status)
	_ = texts.writeInto(c.Writer, outline) // fails only when the client has left
	return nil
}

// longTexts are the texts taken out of a value. Each left the marker and one digit in its place.
type longTexts struct {
	marker string
	taken  []string
}

func (t *longTexts) takeFrom(v reflect.Value) {
	for _, field := range v.Fields() {
		switch {
		case field.Kind() == reflect.Struct:
			t.takeFrom(field)
		case field.Type() == reflect.TypeFor[string]() && field.CanSet() && field.Len() > longText && len(t.taken) < 10:
			t.taken = append(t.taken, field.String())
			field.SetString(t.marker + string(rune('0'+len(t.taken)-1)))
		}
	}
}

func (t *longTexts) writeInto(w io.Writer, outline []byte) error {
	for {
		before, after, found := bytes.Cut(outline, []byte(t.marker))
		if _, err := w.Write(before); err != nil || !found {
			return err
		}
		if err := writeEscaped(w, t.taken[after[0]-'0']); err != nil {
			return err
		}
		outline = after[1:]
	}
}

func writeEscaped(w io.Writer, text string) error {
	for text != "" {
		end := min(len(text), longText)
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		quoted, _ := json.Marshal(text[:end]) // any string can be encoded
		if _, err := w.Write(quoted[1 : len(quoted)-1]); err != nil {
			return err
		}
		text = text[end:]
	}
	return nil
}
