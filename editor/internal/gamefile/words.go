package gamefile

import (
	"slices"
	"strings"

	"coil/content/languages"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// Subject names the value at a path, as the subject of a sentence.
func (g *Game) Subject(e Edition, path []string) message.Message {
	at := g.subjectPath(path)
	if at == nil {
		return message.New("the key {path}", strings.Join(path, "."))
	}
	return g.fill(g.Key(at).Subject, e, at)
}

// Loss says that the value at a path goes with something that is deleted. It says nothing if that is plain anyway.
func (g *Game) Loss(e Edition, path []string) message.Message {
	switch key := g.Key(path); {
	case key.Trivial:
		return message.Message{}
	case key.Loss != "":
		return g.fill(key.Loss, e, path)
	}
	return message.New("{subject} is lost", g.Subject(e, path))
}

// fill gives a pattern of the key at a path its arguments.
func (g *Game) fill(pattern message.Pattern, e Edition, path []string) message.Message {
	steps := strings.Split(g.Key(path).Path, "/")
	names, _, _ := pattern.Arguments() // the catalogue's test parses every pattern
	arguments := make([]any, len(names))
	for i, name := range names {
		step := slices.Index(steps, "{"+name+"}")
		if name == "thing" {
			step = slices.IndexFunc(steps, func(word string) bool { return word[0] == '{' })
		}
		sort, isThing := g.Sort(strings.Trim(steps[max(step, 0)], "{}"))
		switch {
		case name == "value":
			arguments[i] = g.Words(e, path, Item(e.View, path))
		case name == "face":
			arguments[i] = faceWords(e, path[step])
		case isThing:
			arguments[i] = sort.Noun(e.View, path[step])
		case name == "cell":
			arguments[i] = placeWords(e, nil, &tree.Node{Kind: tree.Text, Value: path[step]})
		default:
			arguments[i] = path[step]
		}
	}
	return message.New(pattern, arguments...)
}

// Words says a value in a sentence. It says nothing of one that is too long for that.
func (g *Game) Words(e Edition, path []string, value *tree.Node) message.Message {
	switch words := g.Key(path).Words; {
	case value == nil || value.Kind == tree.Null:
		return message.Message{}
	case words != nil:
		return words(e, path, value)
	case value.IsScalar():
		return message.Verbatim(value.Value)
	case len(value.Children) == 0:
		return message.New("empty")
	}
	parts := make([]message.Message, len(value.Children))
	for i, child := range value.Children {
		if parts[i] = g.Words(e, Below(path, stepTo(value, i)), child); value.Kind == tree.Map {
			parts[i] = message.New("{key}: {value}", child.Key, parts[i])
		}
	}
	return message.New("[{items}]", message.Join(", ", parts))
}

func quoted(_ Edition, _ []string, value *tree.Node) message.Message {
	return message.New("“{words}”", value.String())
}

func tooLong(Edition, []string, *tree.Node) message.Message { return message.Message{} }

func onOrOff(_ Edition, _ []string, value *tree.Node) message.Message {
	if on, _ := Truth(value.String()); on {
		return message.New("on##a switch")
	}
	return message.New("off##a switch")
}

func languageWords(e Edition, path []string, tag *tree.Node) message.Message {
	if language, err := languages.Get(tag.String()); err == nil {
		return message.Verbatim(language.Name)
	}
	return quoted(e, path, tag)
}

func nameOf(sort Sort) Words {
	return func(e Edition, _ []string, key *tree.Node) message.Message {
		return message.New("“{words}”", sort.Noun(e.View, key.String()))
	}
}
