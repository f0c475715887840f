// Package languages is the catalogue: every message in every language but English, which stands in the source.
//
// A language is added by adding a folder, as docs/translating.md says.
package languages

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	printer "golang.org/x/text/message"

	"coil/rules/message"
)

//go:embed */*
var files embed.FS

// shipped loads each language when it is first asked for, so that English costs nothing.
var shipped = func() map[string]func() *message.Language {
	all := map[string]func() *message.Language{message.English.Tag: func() *message.Language { return message.English }}
	folders, _ := fs.Glob(files, "*/language.json") // fails only on a malformed pattern
	for _, file := range folders {
		tag := path.Dir(file)
		all[tag] = sync.OnceValue(func() *message.Language {
			loaded, err := load(files, tag)
			if err != nil {
				panic(err) // the files are embedded, and a test reads them all
			}
			return loaded
		})
	}
	return all
}()

// Tags lists the languages that Coil speaks, English first.
func Tags() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(shipped)), func(tag string) bool { return tag == message.English.Tag })
	return slices.Insert(others, 0, message.English.Tag)
}

// ErrUnknown is the cause of an error about a language that Coil does not speak.
var ErrUnknown = errors.New("unknown language")

// Get finds a language by a tag such as "de" or "de-AT", or by its name. Empty text is English.
func Get(wanted string) (*message.Language, error) {
	tag := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(wanted), "_", "-"))
	base, _, _ := strings.Cut(tag, "-")
	switch {
	case tag == "":
		return message.English, nil
	case strings.EqualFold(tag, PseudoTag):
		return pseudo(), nil
	case shipped[tag] != nil:
		return shipped[tag](), nil
	case shipped[base] != nil:
		return shipped[base](), nil
	}
	var known []string
	for _, other := range Tags() {
		candidate := shipped[other]()
		if strings.EqualFold(candidate.Name, tag) {
			return candidate, nil
		}
		known = append(known, other+" ("+candidate.Name+")")
	}
	return nil, message.Wrap(ErrUnknown, message.New("there is no language {language} in Coil, which speaks {known}", message.Quote(wanted), message.And(known)))
}

// Accepted is the language that an Accept-Language header likes best, or English.
func Accepted(header string) *message.Language {
	liked, _, _ := language.ParseAcceptLanguage(header) // a faulty header likes none
	for _, tag := range liked {
		if found, err := Get(tag.String()); err == nil {
			return found
		}
	}
	return message.English
}

// File reads one of a language's other files, such as "rules/serpent.md".
func File(l *message.Language, name string) ([]byte, bool) {
	if l == nil {
		return nil, false
	}
	data, err := files.ReadFile(l.Tag + "/" + name)
	return data, err == nil
}

var pluralNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

func load(files fs.FS, tag string) (*message.Language, error) {
	code, err := language.Parse(tag)
	if err != nil {
		return nil, fmt.Errorf("the folder %s: %w", tag, err)
	}
	var grammar struct {
		Name     string
		Articles []string
		Forms    map[string]message.Pattern
	}
	if err := readJSON(files, tag+"/language.json", &grammar); err != nil {
		return nil, err
	}
	l := &message.Language{
		Tag: tag, Name: grammar.Name, Articles: grammar.Articles, Forms: grammar.Forms,
		Plural: func(n int) string { return pluralNames[plural.Cardinal.MatchPlural(code, n%10_000_000, 0, 0, 0, 0)] },
	}
	marks := strings.FieldsFunc(printer.NewPrinter(code).Sprintf("%.1f", 12345.6), unicode.IsDigit)
	l.GroupMark, l.DecimalMark = marks[0], marks[len(marks)-1]
	l.Messages, err = readMessages(files, tag+"/messages/*.json")
	return l, err
}

func readMessages(files fs.FS, glob string) (map[message.Pattern]message.Pattern, error) {
	all := map[message.Pattern]message.Pattern{}
	names, _ := fs.Glob(files, glob) // fails only on a malformed pattern
	for _, name := range names {
		var some map[message.Pattern]message.Pattern
		if err := readJSON(files, name, &some); err != nil {
			return nil, err
		}
		maps.DeleteFunc(some, func(_, translation message.Pattern) bool { return translation == "" })
		maps.Copy(all, some)
	}
	return all, nil
}

func readJSON(files fs.FS, name string, into any) error {
	data, err := fs.ReadFile(files, name)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// ForBrowser has the translations of the messages that the browser code says itself.
func ForBrowser(l *message.Language) map[message.Pattern]message.Pattern {
	used, _ := readMessages(files, "*/messages/web.assets.*.json") // load has read them
	for english := range used {
		if used[english] = l.Messages[english]; used[english] == "" {
			delete(used, english)
		}
	}
	return used
}

type readerKey struct{}

// With notes in a context which language its reader wants.
func With(ctx context.Context, l *message.Language) context.Context {
	return context.WithValue(ctx, readerKey{}, l)
}

// Of is the language that a context's reader wants, or English.
func Of(ctx context.Context) *message.Language {
	l, _ := ctx.Value(readerKey{}).(*message.Language)
	return cmp.Or(l, message.English)
}
