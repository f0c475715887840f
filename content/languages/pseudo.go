package languages

import (
	"regexp"
	"strings"
	"sync"

	"coil/rules/message"
)

// PseudoTag names a language for tests: English with an accent on every vowel. A plain
// English word on one of its pages has bypassed the catalogue. Get knows it, and Tags does not list it.
const PseudoTag = "en-XA"

var accents = strings.NewReplacer(
	"a", "á", "e", "é", "i", "í", "o", "ó", "u", "ú", "y", "ý", "A", "Á", "E", "É", "I", "Í", "O", "Ó", "U", "Ú", "Y", "Ý")

// wordOrMarkup also matches the halves of a tag that has an argument in it.
var wordOrMarkup = regexp.MustCompile(`<[a-z/][^>]*>?|^[^<]*">|&\w+;|\]\([^)]*\)?|\{\{.*?\}\}|[A-Za-z]+`)

// Disguise is text in the pseudo-language. It leaves HTML, the targets of Markdown's links, and placeholders as they are.
func Disguise(text string) string {
	return wordOrMarkup.ReplaceAllStringFunc(text, func(found string) string {
		if strings.ContainsAny(found, "<>&]{") {
			return found
		}
		return accents.Replace(found)
	})
}

var pseudo = sync.OnceValue(func() *message.Language {
	l := *message.English
	l.Tag, l.Name, l.Forms = PseudoTag, Disguise(l.Name), map[string]message.Pattern{}
	for name, form := range message.English.Forms {
		l.Forms[name] = form.Reword(Disguise)
	}
	l.Messages, _ = readMessages(files, "*/messages/*.json") // a test reads them all
	for english := range l.Messages {
		l.Messages[english] = english.Reword(Disguise)
	}
	return &l
})
