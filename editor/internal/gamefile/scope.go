package gamefile

import (
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/words"
)

// Scope is the things that phrases can name, with each one's key as it is defined.
type Scope struct {
	game *Game
	keys map[spelling]string
}

type spelling struct {
	thing  words.Thing
	folded string
}

// Scope collects what is built in, and what some views or patches define. The first spelling of a key counts.
func (g *Game) Scope(layers ...*tree.Node) Scope {
	scope := Scope{g, map[spelling]string{}}
	add := func(thing words.Thing, key string) {
		if _, known := scope.keys[spelling{thing, strings.ToLower(key)}]; !known {
			scope.keys[spelling{thing, strings.ToLower(key)}] = key
		}
	}
	for _, name := range g.Vocabulary.BuiltIn {
		if add(name.Thing, name.Key); name.Thing == words.Token {
			add(words.Kind, name.Key)
		}
	}
	for _, derived := range []bool{true, false} {
		for _, sort := range g.Sorts {
			for _, key := range sort.Keys(layers...) {
				if !derived {
					add(sort.NamedBy, key)
				} else if sort.TokenPrefix != "" {
					add(words.Kind, sort.TokenPrefix+key)
				}
			}
		}
	}
	return scope
}

// resolve finds what a reference is to. One to nothing keeps its own sort and spelling.
func (s Scope) resolve(ref words.Reference) (thing words.Thing, key string, known bool) {
	for _, thing := range slices.Concat([]words.Thing{ref.To}, ref.Or) {
		if key, known := s.keys[spelling{thing, strings.ToLower(ref.Name)}]; known {
			return thing, key, true
		}
	}
	return ref.To, ref.Name, false
}
