package content

import (
	"encoding/json"
	"io/fs"
	"path"
	"strings"

	"coil/content/languages"
	"coil/rules/message"
)

// Ideas gives the file of each ready idea, by its name. ideas/README.md says what is in one.
func Ideas() map[string]string {
	ideas := map[string]string{}
	paths, _ := fs.Glob(files, "ideas/*.yaml") // fails only on a malformed pattern
	for _, p := range paths {
		source, _ := read(p)
		ideas[strings.TrimSuffix(path.Base(p), ".yaml")] = string(source)
	}
	return ideas
}

// IdeaWords has a language's translation of each text in the ideas, from its ideas.json.
func IdeaWords(l *message.Language) (words map[string]string) {
	if table, has := languages.File(l, "ideas.json"); has {
		_ = json.Unmarshal(table, &words) // a test reads it
	}
	return words
}
