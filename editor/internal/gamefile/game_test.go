package gamefile

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/editor/internal/tree"
	"coil/rules/words"
)

// leaves lists the paths of the values that a file of this shape can have.
func leaves(t reflect.Type, path []string) (all [][]string) {
	switch {
	case t == reflect.TypeFor[*tree.Node]():
	case t.Kind() == reflect.Pointer:
		return leaves(t.Elem(), path)
	case t.Kind() == reflect.Slice && strings.HasPrefix(t.Name(), "Map["):
		return leaves(t.Elem().Field(1).Type, Below(path, "any"))
	case t.Kind() == reflect.Struct:
		for _, f := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" {
				all = append(all, leaves(f.Type, Below(path, key))...)
			}
		}
	}
	if all == nil {
		return [][]string{path}
	}
	return all
}

func TestEveryKeyCanBeSpokenOf(t *testing.T) {
	for _, g := range All() {
		for _, path := range leaves(reflect.TypeOf(g.NewFile()), nil) {
			if path[0] == "format" || path[0] == "game" {
				continue
			}
			at := g.subjectPath(path)
			assert.NotNil(t, at, "%s: %v has no Subject", g.Name, path)
			if g.FormOf(at) == Definition {
				assert.Len(t, at, len(path), "%s: %v has no Subject of its own", g.Name, path)
			}
			assert.NotContains(t, g.Subject(Edition{View: &tree.Node{}}, path).String(), "{")
		}
	}
}

func TestAllThatAVocabularyDefinesIsASort(t *testing.T) {
	for _, g := range All() {
		for _, m := range g.Vocabulary.Mentions {
			if m.Bond == words.Defines {
				thing, home := g.Vocabulary.Forms(m.Role)[0].Blanks[0].Takes, strings.Split(m.Path, "/")[0]
				_, found := g.findSort(func(s Sort) bool { return s.NamedBy == thing && (s.Home == home || s.Within == home) })
				assert.True(t, found, "%s: %s", g.Name, m.Path)
			}
		}
	}
}

func TestAnAreaIsACellOrARectangle(t *testing.T) {
	assert.Equal(t, "(1,2)-(1,2)", parseArea("B3").String())
	assert.Equal(t, "(0,0)-(2,3)", parseArea("C1:a4").String())
	assert.Nil(t, parseArea(words.CutOff))
}
