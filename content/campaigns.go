package content

import (
	"io/fs"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"coil/content/languages"
	"coil/rules/message"
)

// Campaigns lists the built-in campaigns.
func Campaigns() (names []string) {
	paths, _ := fs.Glob(files, "campaigns/*.yaml") // fails only on a malformed pattern
	for _, p := range paths {
		names = append(names, strings.TrimSuffix(path.Base(p), ".yaml"))
	}
	return names
}

// Campaign returns the file of a built-in campaign. A language has a whole file of its own, or else gets the English one.
func Campaign(name string, l *message.Language) ([]byte, bool) {
	source, found := read("campaigns/" + name + ".yaml")
	if translated, has := languages.File(l, "campaigns/"+name+".yaml"); found && has {
		return translated, true
	}
	var file yaml.Node
	if found && isPseudo(l) && yaml.Unmarshal(source, &file) == nil {
		disguiseStories(&file)
		source, _ = yaml.Marshal(&file) // it has just been read
	}
	return source, found
}

func disguiseStories(node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 1 && (node.Content[i-1].Value == "title" || node.Content[i-1].Value == "story") {
			child.Value = languages.Disguise(child.Value)
		}
		disguiseStories(child)
	}
}
