package draw

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"coil/rules/message"
)

//go:embed art/*.svg
var artFiles embed.FS

var (
	symbolPattern = regexp.MustCompile(`(?s)<symbol id="([^"]+)">(.*?)</symbol>`)
	usePattern    = regexp.MustCompile(`<use href="#([^"]+)"`)
	lineBreaks    = regexp.MustCompile(`\r?\n\s*`)
)

// drawn has the content of each symbol in the art files.
var drawn = sync.OnceValue(func() map[string]string {
	symbols := map[string]string{}
	paths, _ := fs.Glob(artFiles, "art/*.svg") // fails only on a malformed pattern
	for _, path := range paths {
		file, _ := artFiles.ReadFile(path) // embedded, so it is there
		for _, match := range symbolPattern.FindAllStringSubmatch(string(file), -1) {
			symbols[match[1]] = lineBreaks.ReplaceAllString(match[2], "")
		}
	}
	addLetters(symbols)
	return symbols
})

// addLetters draws the letters and digits as building blocks.
func addLetters(symbols map[string]string) {
	colours := []string{"#f6c9d6", "#fbe08a", "#cfe8b8", "#bfe0f5", "#e2d9f2", "#fbd0a5"}
	for sort, characters := range map[string]string{"letter": "abcdefghijklmnopqrstuvwxyzäöüß", "digit": "0123456789"} {
		for i, character := range strings.Split(characters, "") {
			var c canvas
			c.add(`<rect x="-39" y="-39" width="78" height="78" rx="18" fill="%s"/>`, colours[i%len(colours)])
			c.text(strings.ToUpper(character), Point{}, 60, ink)
			symbols["picture-"+sort+"-"+character] = c.body.String()
		}
	}
}

type symbol struct {
	definition string
	uses       []string
}

// library has the drawn symbols and those that are put together from them.
var library = sync.OnceValue(func() map[string]symbol {
	symbols := map[string]symbol{}
	define := func(name, content string) {
		s := symbol{definition: fmt.Sprintf(`<symbol id="%s" viewBox="-50 -50 100 100" overflow="visible">`+
			`<g fill="none" stroke="%s" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">%s</g></symbol>`, name, ink, content)}
		for _, match := range usePattern.FindAllStringSubmatch(content, -1) {
			s.uses = append(s.uses, match[1])
		}
		symbols[name] = s
	}
	for name, content := range drawn() {
		define(name, content)
	}
	compose := func(name string, draw func(*canvas)) {
		var c canvas
		draw(&c)
		define(name, c.body.String())
	}
	composeTerrains(compose)
	composeTokens(compose)
	composeDice(compose)
	composeAnimals(compose)
	return symbols
})

// A composer defines a symbol by drawing it around the origin.
type composer func(name string, draw func(*canvas))

// definitions defines the named symbols and all that they use.
func definitions(names []string) string {
	var out strings.Builder
	done := map[string]bool{}
	var define func(names []string)
	define = func(names []string) {
		for _, name := range names {
			if !done[name] {
				done[name] = true
				out.WriteString(library()[name].definition)
				define(library()[name].uses)
			}
		}
	}
	define(names)
	return out.String()
}

// Sprite is an SVG file with the symbols that some pictures use, or with every symbol if none
// is given. A page shows one as <svg><use href="sprite.svg#token-gnome"/></svg>.
func Sprite(pictures ...*Picture) string {
	var names []string
	own := map[string]ownSymbol{}
	for _, picture := range pictures {
		maps.Copy(own, picture.own)
		names = append(names, picture.symbols...)
	}
	if len(pictures) == 0 {
		names = Symbols()
	}
	return sprite(definitions(names) + ownDefinitions(own))
}

func sprite(symbols string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" aria-hidden="true">` + symbols + `</svg>`
}

// Symbols lists the names in the Sprite.
func Symbols() []string { return slices.Sorted(maps.Keys(library())) }

// Pictures lists what a token's `picture` or a section's `back` may be.
// Each is in the Sprite as "picture-NAME" and, on a token's back, as "back-NAME".
func Pictures() []string {
	var names []string
	for name := range drawn() {
		if name, ok := strings.CutPrefix(name, "picture-"); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Icon is one symbol as a picture. An unknown name gives an empty one.
func Icon(name string) *Picture {
	return icon(message.Message{}, func(c *canvas, middle Point) {
		if _, known := library()[name]; known {
			c.use(name, middle, cell)
		}
	})
}

func icon(label message.Message, draw func(c *canvas, middle Point)) *Picture {
	var c canvas
	draw(&c, Point{cell / 2, cell / 2})
	return c.picture(cell, cell, nil, label)
}
