package campaign

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/internal/tree"
	"coil/editor/plaintext"
	"coil/rules"
	"coil/rules/message"
)

// File is a campaign file that has been read, whether or not it has errors. It never changes.
type File struct {
	Spec
	// Problems are those that show without looking at any scenario.
	Problems []editor.Problem

	document *editor.Document
	enclosed []enclosure
	// garbled is true if the Spec is not what the file means, so that checking it would only mislead.
	garbled bool
}

// enclosure is a scenario file that follows the campaign in the same file.
type enclosure struct {
	name, text string
	// line is the one that announces it.
	line int
}

const announcement = "--- # scenario: "

var (
	announced     = regexp.MustCompile(`(?i)^[ \t]*#[ \t]*scenario[ \t]*:?[ \t]*(\S.*?)\s*$`)
	namesChapters = regexp.MustCompile(`(?mi)^"?chapters"?[ \t]*:|^[{ \t]*"chapters"[ \t]*:`)
)

// split cuts a file at each line that announces a scenario.
func split(text string) (own string, enclosed []enclosure) {
	own = text
	offset, number, begins := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		if rest, divides := strings.CutPrefix(line, "---"); divides && announced.MatchString(rest) {
			if len(enclosed) == 0 {
				own = text[:offset]
			} else {
				enclosed[len(enclosed)-1].text = text[begins:offset]
			}
			begins = offset + len(line)
			enclosed = append(enclosed, enclosure{announced.FindStringSubmatch(rest)[1], text[begins:], number})
			if len(enclosed) > MaxChapters {
				break
			}
		}
		offset += len(line)
	}
	return own, enclosed
}

// Is tells a campaign file from a scenario's: it has the key "chapters".
func Is(source []byte) bool {
	text, _ := plaintext.Decode(source[:min(len(source), 4*MaxSize)]) // what is no text is no campaign
	own, _ := split(text)
	if !strings.Contains(strings.ToLower(own), "chapters") {
		return false
	}
	root, fault := tree.Parse(own, len(own))
	if fault != nil || root.Kind != tree.Map {
		return namesChapters.MatchString(own)
	}
	return slices.ContainsFunc(root.Children, func(n *tree.Node) bool { return same(n.Key, "chapters") })
}

// Read reads a campaign file in YAML or JSON. It never fails: whatever is wrong is in the Problems.
func Read(source []byte) *File {
	if len(source) > MaxFileSize {
		return unreadable(message.New("With its scenarios, the campaign is larger than the limit of {size} MiB.", MaxFileSize>>20), true)
	}
	text, err := plaintext.Decode(source)
	if err != nil {
		return unreadable(message.Sentence(message.Of(err)), false)
	}
	own, enclosed := split(text)
	if len(own) > MaxSize {
		return unreadable(message.New("Without its scenarios, the campaign is larger than the limit of {size} KiB.", MaxSize>>10), true)
	}
	f := &File{enclosed: enclosed}
	f.document = editor.ReadDocument(strings.Clone(own), &f.Spec, "title", "author", "story")
	located := f.document.Problems
	if f.Format > Format {
		return unreadable(message.New("This file has format {format}, which needs a newer Coil; this one reads format {known}.", f.Format, Format), false)
	}
	if len(f.Chapters) > MaxChapters || len(enclosed) > MaxChapters {
		return unreadable(message.New("The campaign has more chapters than the limit of {limit}.", MaxChapters), true)
	}
	if guess, unsure := plaintext.FirstGuess(source); unsure {
		located = append(located, problemAt(rules.Warning, guess.Line, guess.Column, message.New("{clause, sentence}", guess)))
	}
	f.tidy()
	var found rules.Problems
	if f.garbled = editor.FirstError(located) != nil; !f.garbled {
		found = f.check()
		located = append(located, f.checkEnclosures()...)
	}
	f.Problems = f.document.Locate(located, found)
	return f
}

func unreadable(why message.Message, tooLarge bool) *File {
	f := &File{Problems: []editor.Problem{problemAt(rules.Error, 1, 1, why)}, garbled: true}
	f.Problems[0].TooLarge = tooLarge
	f.document = editor.ReadDocument("", &f.Spec)
	f.tidy()
	return f
}

func problemAt(severity rules.Severity, line, column int, said message.Message) editor.Problem {
	return editor.Problem{Severity: severity, Line: line, Column: column, Message: said.String(), Sentence: said}
}

// Fold is a key as a File spells it.
func Fold(key string) string {
	return strings.ToLower(strings.TrimSpace(plaintext.Straighten(norm.NFC.String(key))))
}

func same(a, b string) bool { return Fold(a) == Fold(b) }

// tidy gives every key one spelling, and every chapter a key.
func (f *File) tidy() {
	f.Title, f.Author, f.Cover = strings.Join(strings.Fields(f.Title), " "), strings.TrimSpace(f.Author), strings.TrimSpace(f.Cover)
	if language, err := languages.Get(f.Language); err == nil && f.Language != "" {
		f.Language = language.Tag
	}
	for i, counter := range f.Carry.Counters {
		f.Carry.Counters[i] = Fold(counter)
	}
	f.Chapters = append([]ChapterSpec{}, f.Chapters...)
	for i := range f.Chapters {
		c := &f.Chapters[i]
		c.Scenario, c.Variant = strings.TrimSpace(c.Scenario), strings.TrimSpace(c.Variant)
		if c.Key = Fold(c.Key); c.Key == "" {
			c.Key = Fold(c.Scenario)
			for n := 2; f.Index(c.Key) < i; n++ {
				c.Key = Fold(c.Scenario) + "-" + strconv.Itoa(n)
			}
		}
		c.Won.Next, c.Lost.Next = Fold(c.Won.Next), Fold(c.Lost.Next)
		for j := range c.Endings {
			c.Endings[j].Ending, c.Endings[j].Next = Fold(c.Endings[j].Ending), Fold(c.Endings[j].Next)
		}
	}
}

// Err is the file's first error, an editor.Problem, or nil.
func (f *File) Err() error { return editor.FirstError(f.Problems) }

// Garbled is true for a file whose syntax, keys or size keep it from being read as it is meant.
func (f *File) Garbled() bool { return f.garbled }

// Index finds a chapter by its key, or is -1.
func (f *File) Index(key string) int {
	return slices.IndexFunc(f.Chapters, func(c ChapterSpec) bool { return c.Key == key })
}

// Rewrite returns the file of a changed campaign, without enclosed scenarios. What has stayed keeps its comments.
func (f *File) Rewrite(changed Spec) ([]byte, error) {
	changed.Format, changed.Chapters = Format, append([]ChapterSpec{}, changed.Chapters...)
	if len(changed.Carry.Counters) == 0 {
		changed.Carry.Counters = nil
	}
	return f.document.Rewrite(changed)
}

// Write returns the file of a new campaign.
func Write(spec Spec) ([]byte, error) { return Read(nil).Rewrite(spec) }
