// Package ideas fits ready-made house rules into a scenario. The ideas themselves are data, in content/ideas.
package ideas

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"coil/content"
	"coil/content/languages"
	"coil/rules/message"
)

// Idea is one entry of the gallery, in a reader's language.
type Idea struct {
	// Name is the same in every language.
	Name     string `json:"name"`
	Game     string `json:"game"`
	Title    string `json:"title"`
	Sentence string `json:"sentence"`
	// Picture names one of the symbols of package draw.
	Picture   string     `json:"picture"`
	Questions []Question `json:"questions,omitempty"`
	Inventing Hints      `json:"-"`

	patch string // a template
}

// Question asks for a whole number from Low to High, or for a text if High is 0.
type Question struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Usual is the answer of whoever gives none.
	Usual string `json:"usual"`
	Low   int    `json:"low,omitempty"`
	High  int    `json:"high,omitempty"`
}

// MaxAnswer is the most characters that a text may have.
const MaxAnswer = 40

// ErrUnknown is the cause of an error about a name that no idea has.
var ErrUnknown = errors.New("unknown idea")

var english = sync.OnceValue(func() (all []Idea) {
	files := content.Ideas()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		head, patch, _ := strings.Cut(files[name], "\n---\n")
		idea := Idea{Name: name, patch: patch}
		if err := yaml.Unmarshal([]byte(head), &idea); err != nil {
			panic(fmt.Errorf("the idea %s: %w", name, err)) // they are embedded, and a test reads them all
		}
		all = append(all, idea)
	}
	return all
})

// List gives the ideas of all games, by name. A nil language is English.
func List(l *message.Language) []Idea {
	say := speakerOf(l)
	all := slices.Clone(english())
	for i := range all {
		idea := &all[i]
		idea.Title, idea.Sentence, idea.Questions = say(idea.Title), say(idea.Sentence), slices.Clone(idea.Questions)
		idea.Inventing = idea.Inventing.in(say)
		for j := range idea.Questions {
			q := &idea.Questions[j]
			if q.Label = say(q.Label); q.High == 0 {
				q.Usual = say(q.Usual)
			}
		}
	}
	return all
}

// Find is the idea of a name, in any letter case.
func Find(name string, l *message.Language) (Idea, error) {
	all := List(l)
	if i := slices.IndexFunc(all, func(idea Idea) bool { return strings.EqualFold(idea.Name, strings.TrimSpace(name)) }); i >= 0 {
		return all[i], nil
	}
	return Idea{}, message.Wrap(ErrUnknown, message.New("there is no idea called {name}", message.Quote(name)))
}

// speaker translates one of the ideas' own texts.
type speaker func(english string) string

func speakerOf(l *message.Language) speaker {
	if l != nil && l.Tag == languages.PseudoTag {
		return languages.Disguise
	}
	words := content.IdeaWords(l)
	return func(english string) string { return cmp.Or(words[english], english) }
}

// answered has a number or a text for each of the idea's questions.
func (idea Idea) answered(given map[string]string) (map[string]any, error) {
	answers := map[string]any{}
	for _, q := range idea.Questions {
		answer, err := q.read(given[q.Name])
		if err != nil {
			return nil, err
		}
		answers[q.Name] = answer
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if answers[name] == nil {
			return nil, message.Errorf("the idea {idea} does not ask for {name}", idea.Name, message.Quote(name))
		}
	}
	return answers, nil
}

// Check says what is wrong with an answer, if anything is.
func (q Question) Check(answer string) error {
	read, err := q.read(answer)
	if text, isText := read.(string); isText {
		_, err = spell(text) // a text is there to be spelt
	}
	return err
}

func (q Question) read(answer string) (any, error) {
	answer = cmp.Or(strings.Join(strings.Fields(answer), " "), q.Usual)
	if q.High == 0 {
		if utf8.RuneCountInString(answer) > MaxAnswer {
			return nil, message.Errorf("the answer to “{question}” is longer than the limit of {limit} characters", q.Label, MaxAnswer)
		}
		return answer, nil
	}
	n, err := strconv.Atoi(answer)
	if err != nil || n < q.Low || n > q.High {
		return nil, message.Errorf("the answer to “{question}” must be a whole number from {low} to {high}, not {answer}", q.Label, q.Low, q.High, message.Quote(answer))
	}
	return n, nil
}
