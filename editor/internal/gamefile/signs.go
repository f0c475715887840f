package gamefile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// Signs has the key of each of a scenario's own terrains, by its sign in a map.
type Signs map[rune]string

// OwnSigns collects the signs that some views or patches define.
func OwnSigns(layers ...*tree.Node) Signs {
	signs := Signs{}
	for _, layer := range layers {
		for _, terrain := range layer.Get(terrains.Home).All() {
			if sign, size := utf8.DecodeRuneInString(strings.TrimSpace(terrain.Get("sign").String())); size > 0 {
				signs[sign] = terrain.Key
			}
		}
	}
	return signs
}

// Spell gives each sign of a map its own letter case. The other case does too, unless that has a meaning itself.
func (s Signs) Spell(text string) string {
	return strings.Map(func(sign rune) rune {
		if _, own := s[sign]; own || sign == rune(salamamba.Ground) {
			return sign
		}
		if terrain, builtIn := salamamba.ParseTerrain(sign); builtIn {
			return rune(terrain)
		}
		if _, own := s[unicode.SimpleFold(sign)]; own {
			return unicode.SimpleFold(sign)
		}
		return sign
	}, text)
}

// TerrainWords names what a sign of a view's maps stands for.
func TerrainWords(view *tree.Node, sign rune) message.Message {
	if key, own := OwnSigns(view)[sign]; own {
		return message.New("“{words}”", terrains.Noun(view, key))
	}
	if terrain, known := salamamba.ParseTerrain(sign); known {
		return terrain.Said()
	}
	return message.Quote(string(sign))
}
