package content

// A language's folder has its own rules/GAME.md and scenarios/NAME.md, and:
//
//	scenarios/NAME.yaml  the title, and the names with their plurals and genders, to lay over the English file
//	games.json           each title, player and comment of the sample games, by its English
//
// What it lacks stays English. None of it bears on play, so a built-in has one fingerprint in all languages.

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"coil/content/languages"
	"coil/rules/message"
)

func isEnglish(l *message.Language) bool { return l == nil || l.Tag == message.English.Tag }

func isPseudo(l *message.Language) bool { return l != nil && l.Tag == languages.PseudoTag }

// textIn reads a Markdown file in a language.
func textIn(name string, l *message.Language) (string, bool) {
	if text, found := languages.File(l, name); found {
		return string(text), true
	}
	text, found := read(name)
	if isPseudo(l) {
		return languages.Disguise(string(text)), found
	}
	return string(text), found
}

// SourceIn is Source in a language.
func SourceIn(name string, l *message.Language) ([]byte, bool) {
	source, found := Source(name)
	if !found {
		return nil, false
	}
	return Translate(name, source, l), true
}

// Translate puts a version of a built-in, as Source or Earlier gave it, into a language.
// The blank scenario of a game goes by the name "blank-GAME".
func Translate(name string, english []byte, l *message.Language) []byte {
	var file, names yaml.Node
	if isEnglish(l) || yaml.Unmarshal(english, &file) != nil {
		return english
	}
	root := file.Content[0]
	if source, _ := languages.File(l, "scenarios/"+name+".yaml"); isPseudo(l) {
		disguise(root)
	} else if yaml.Unmarshal(source, &names) == nil && len(names.Content) > 0 {
		overlay(root, names.Content[0])
	} else {
		return english
	}
	root.Content = slices.Insert(root.Content, indexOf(root, "title"), scalar("language"), scalar(l.Tag))
	if at := indexOf(root, "text"); at >= 0 {
		root.Content = slices.Delete(root.Content, at, at+2)
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if encoder.Encode(root) != nil {
		return english
	}
	text, _ := textIn("scenarios/"+name+".md", l)
	return withText(out.Bytes(), text)
}

func scalar(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: value} }

// indexOf finds a key in a mapping's Content, where its value follows it.
func indexOf(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// overlay passes over what the file does not have, since an earlier version may lack a section or a rule.
func overlay(file, names *yaml.Node) {
	next := 0
	for pair := range slices.Chunk(names.Content, 2) {
		switch at := indexOf(file, pair[0].Value); {
		case pair[1].Kind == yaml.MappingNode:
			if at >= 0 && file.Content[at+1].Kind == yaml.MappingNode {
				overlay(file.Content[at+1], pair[1])
			}
		case at >= 0:
			file.Content[at+1], next = pair[1], at+2
		default:
			file.Content = slices.Insert(file.Content, next, pair...)
			next += 2
		}
	}
}

// disguise puts every name and saying into the pseudo-language, also that of a rule or variant which goes by its key.
func disguise(mapping *yaml.Node) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0].Value, pair[1]
		if key == "rules" || key == "variants" {
			for entry := range slices.Chunk(value.Content, 2) {
				if entry[1].Kind == yaml.MappingNode && indexOf(entry[1], "name") < 0 {
					entry[1].Content = append(entry[1].Content, scalar("name"), scalar(entry[0].Value))
				}
			}
		}
		if value.Kind == yaml.MappingNode {
			disguise(value)
		} else if key == "title" || key == "name" || key == "plural" || key == "say" || key == "goal_text" {
			value.Value = languages.Disguise(value.Value)
		}
	}
}

// gameWords matches a record's comments, title and players. The second group is their text.
var gameWords = regexp.MustCompile(`(\{|\[(?:Title|Players) ")([^}"]+)`)

// SampleGameIn is SampleGame in a language.
func SampleGameIn(name string, l *message.Language) ([]byte, bool) {
	record, found := SampleGame(name)
	var translations map[string]string
	if table, has := languages.File(l, "games.json"); has {
		_ = json.Unmarshal(table, &translations) // a test reads it
	}
	return gameWords.ReplaceAllFunc(record, func(match []byte) []byte {
		parts := gameWords.FindStringSubmatch(string(match))
		if translated := translations[parts[2]]; translated != "" {
			return []byte(parts[1] + translated)
		} else if isPseudo(l) {
			return []byte(parts[1] + languages.Disguise(parts[2]))
		}
		return match
	}), found
}
