// Package content holds what Coil ships with: the built-in scenarios, their rule text and a sample game of each.
//
// A built-in is added by adding files:
//
//	scenarios/NAME.yaml            the scenario, without its rule text
//	scenarios/NAME.md              its rule text
//	games/NAME.coil                a sample game
//	earlier/NAME/FINGERPRINT.yaml  a released version whose rules have since changed
//	rules/GAME.md                  the full basic rules of a game
//	campaigns/NAME.yaml            a campaign of built-in scenarios
//	ideas/NAME.yaml                a ready idea to add to a scenario
//
// Their translations are in each language's folder, as translate.go says.
package content

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed scenarios games earlier rules ideas campaigns
var files embed.FS

// bookOrder lists the scenarios of the two rulebooks as they are told; house chapters follow by name.
var bookOrder = []string{"hide-and-seek", "where-is-the-egg", "four-keys", "serpent"}

// Names lists the built-in scenarios in the order a newcomer should meet them.
func Names() []string {
	names := slices.Clone(bookOrder)
	paths, _ := fs.Glob(files, "scenarios/*.yaml") // fails only on a malformed pattern
	for _, p := range paths {
		if name := strings.TrimSuffix(path.Base(p), ".yaml"); !slices.Contains(bookOrder, name) {
			names = append(names, name)
		}
	}
	return names
}

// Source returns the scenario file of a built-in, with its rule text under the key "text".
func Source(name string) ([]byte, bool) {
	src, ok := read("scenarios/" + name + ".yaml")
	if !ok {
		return nil, false
	}
	text, _ := read("scenarios/" + name + ".md")
	return withText(src, string(text)), true
}

// Earlier returns the scenario file of a built-in as it was when its rules had the given fingerprint.
// The current version is not among them.
func Earlier(name, fingerprint string) ([]byte, bool) {
	return read("earlier/" + name + "/" + fingerprint + ".yaml")
}

// SampleGame returns the record of a game played on a built-in.
func SampleGame(name string) ([]byte, bool) {
	return read("games/" + name + ".coil")
}

// Rules returns the full basic rules of a game ("salamamba" or "serpent") as Markdown.
func Rules(game string) (string, bool) { return RulesIn(game, nil) }

// read does not clean its path, so a name with ".." in it finds nothing.
func read(name string) ([]byte, bool) {
	data, err := files.ReadFile(name)
	return data, err == nil
}

// withText appends the text as a YAML block, which leaves the line numbers of the file as they are.
func withText(src []byte, text string) []byte {
	text = strings.TrimSpace(text)
	if text == "" {
		return src
	}
	src = append(src, "text: |\n"...)
	for line := range strings.Lines(text + "\n") {
		if line != "\n" {
			src = append(src, "  "...)
		}
		src = append(src, line...)
	}
	return src
}
