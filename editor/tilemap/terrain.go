package tilemap

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/rules/salamamba"
)

// The signs that a guess chooses from.
const (
	groundSign  = "."
	treeSign    = "T"
	noBoardSign = "_"
)

// terrainWords are the English and German words for each sign, its own name first.
var terrainWords = map[string]string{
	".": "ground grass floor path road sand dirt meadow background boden gras wiese weg pfad hintergrund",
	"T": "tree forest bush bushes hedge obstacle baum bäume wald busch büsche hecke hindernis hindernisse",
	"~": "water river lake sea pond brook stream wasser fluss see teich bach",
	"o": "stone rock boulder stein steine fels felsen",
	"F": "furniture table chair shelf shelves möbel tisch stuhl regal",
	"#": "wall wand wände mauer mauern",
	"=": "log ladder tunnel passage stamm baumstamm leiter durchgang",
	"D": "door gate tür türen tor",
	"_": "none void hole nichts loch lücke",
}

var signOfWord = func() map[string]string {
	signs := map[string]string{}
	for sign, words := range terrainWords {
		for word := range strings.FieldsSeq(words) {
			signs[word], signs[word+"s"] = sign, sign
		}
	}
	return signs
}()

// terrainOf reads a map sign, or finds a terrain's word in a name such as "Deep water" or "walls_2".
func terrainOf(name string) (sign string, ok bool) {
	name = strings.TrimSpace(name)
	if first, size := utf8.DecodeRuneInString(name); size == len(name) {
		terrain, ok := salamamba.ParseTerrain(first)
		if !ok {
			return "", false
		}
		return string(rune(terrain)), true
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), isNoLetter) {
		if sign, ok := signOfWord[word]; ok {
			return sign, true
		}
	}
	return "", false
}

func isNoLetter(char rune) bool { return !unicode.IsLetter(char) }

func isTerrain(name string) bool {
	_, ok := terrainOf(name)
	return ok
}

// tellingName is the first of the names that says a terrain, or else the first that says anything.
func tellingName(names ...string) string {
	for i, name := range names {
		names[i] = shortName(strings.TrimSpace(name))
	}
	for _, fits := range []func(string) bool{isTerrain, func(name string) bool { return name != "" }} {
		if i := slices.IndexFunc(names, fits); i >= 0 {
			return names[i]
		}
	}
	return ""
}

// guess takes the most frequent tile without a meaning for ground, unless ground is known, and the others for trees.
func (m *Map) guess() {
	hasGround := slices.ContainsFunc(m.Tiles, func(tile Tile) bool { return tile.Sign == groundSign })
	for i := range m.Tiles {
		switch tile := &m.Tiles[i]; {
		case tile.Sign != "":
		case !hasGround:
			tile.Sign, hasGround = groundSign, true
		case tile.ID == emptyID:
			tile.Sign = noBoardSign
		default:
			tile.Sign = treeSign
		}
	}
}
