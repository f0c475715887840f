package db

// Built-ins are stored in English, and handed out in the language of the context's reader.

import (
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/rules/message"
)

// SourceOf is the file that an edition's Document was read from.
func (s *Store) SourceOf(ctx context.Context, e Edition) ([]byte, error) {
	source, err := s.Source(ctx, e.Revision)
	if err != nil || !e.Scenario.BuiltIn {
		return source, err
	}
	return content.Translate(e.Scenario.ID, source, languages.Of(ctx)), nil
}

func (s *Store) documentOf(ctx context.Context, e Edition) (*editor.Scenario, error) {
	if l := languages.Of(ctx); e.Scenario.BuiltIn && l != message.English {
		return s.documents.load(e.Revision.Digest+l.Tag, 0, func() ([]byte, error) { return s.SourceOf(ctx, e) })
	}
	return s.Document(ctx, e.Revision)
}

// AfterFind is called by GORM. It translates a built-in's title.
func (scenario *Scenario) AfterFind(tx *gorm.DB) error {
	if l := languages.Of(tx.Statement.Context); scenario.BuiltIn && l != message.English {
		if builtIn, found := content.LoadIn(scenario.ID, l); found {
			scenario.Title = builtIn.Title
		}
	}
	return nil
}

// AfterFind is called by GORM. It translates the names of a built-in and its variant.
func (g *Game) AfterFind(tx *gorm.DB) error {
	if builtIn, found := content.LoadIn(g.ScenarioID, languages.Of(tx.Statement.Context)); found {
		g.ScenarioTitle, g.VariantName = builtIn.Title, builtIn.VariantName(g.Variant)
	}
	return nil
}

// builtInsTitled lists the built-ins whose title, as the reader sees it, has every word of a search.
func builtInsTitled(ctx context.Context, search string) []string {
	return slices.DeleteFunc(content.Names(), func(name string) bool {
		builtIn, _ := content.LoadIn(name, languages.Of(ctx))
		return !hasWords(builtIn.Title, search)
	})
}

func hasWords(title, search string) bool {
	title = fold(title)
	return !slices.ContainsFunc(strings.Fields(fold(search)), func(word string) bool { return !strings.Contains(title, word) })
}

// hasTitle reports whether a scenario is so titled: a built-in, in any language.
func (scenario Scenario) hasTitle(title string) bool {
	return strings.EqualFold(title, scenario.Title) || scenario.BuiltIn && slices.ContainsFunc(languages.Tags(), func(tag string) bool {
		l, _ := languages.Get(tag) // it has just listed them
		builtIn, found := content.LoadIn(scenario.ID, l)
		return found && strings.EqualFold(title, builtIn.Title)
	})
}
