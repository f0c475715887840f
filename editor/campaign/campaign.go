package campaign

import (
	"cmp"
	"slices"
	"strings"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/editor/draw"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// Found is a scenario that a campaign names.
type Found struct {
	// ID is its name in a library, if it has one.
	ID       string
	Scenario *editor.Scenario
	// Source gives its file. It is nil for a built-in, which every Coil has.
	Source func() ([]byte, error)
	// Draft is true if it is known to have errors that only its check finds.
	Draft   bool
	InTrash bool
}

// Finder finds a scenario that is neither enclosed nor built in. Its error says why there is none, as a clause.
type Finder func(name string) (Found, error)

// Campaign is a file with its scenarios. It never changes, so goroutines may share it.
type Campaign struct {
	File     *File
	Chapters []Chapter
	// Problems are the file's, and all that is wrong with the way it uses its scenarios.
	Problems []editor.Problem
	// Variant is the one that InVariant chose, if any.
	Variant string
}

// Chapter is a chapter with its scenario, which is nil if there is no such.
type Chapter struct {
	Key string
	Found
	// Variant is a key of the scenario's, and Rules are nil if the chapter cannot be played.
	Variant string
	Rules   rules.Game

	// line announces the scenario, if the file encloses it.
	line int
}

// Open finds the scenarios. Built-ins come in a language, or for nil in the campaign's own. find may be nil.
func (f *File) Open(l *message.Language, find Finder) *Campaign {
	c := &Campaign{File: f, Chapters: make([]Chapter, len(f.Chapters)), Problems: f.Problems}
	if f.garbled {
		return c
	}
	var problems rules.Problems
	for i, spec := range f.Chapters {
		chapter := &c.Chapters[i]
		var err error
		if first := c.firstUse(i); first < i {
			*chapter = Chapter{Found: c.Chapters[first].Found, line: c.Chapters[first].line}
		} else if chapter.Found, chapter.line, err = f.find(spec.Scenario, f.LanguageOr(l), find); err != nil && spec.Scenario != "" {
			problems.Fail(inChapter(i, "scenario"), "Chapter {number} has no scenario: {cause}.", i+1, err)
		}
		chapter.Key = spec.Key
		if chapter.Scenario == nil {
			continue
		}
		if chapter.Draft || chapter.Scenario.Err() != nil {
			problems.Fail(inChapter(i, "scenario"), "Chapter {number}, “{title}”, has errors of its own. Mend them first.", i+1, c.Title(i))
		} else if err := chapter.choose(spec.Variant); err != nil {
			problems.Fail(inChapter(i, "variant"), "Chapter {number} cannot be played: {cause}.", i+1, err)
		}
	}
	c.Problems = f.document.Locate(f.Problems, append(problems, c.doubts()...))
	return c
}

// firstUse is the first chapter that has the same scenario as one.
func (c *Campaign) firstUse(chapter int) int {
	specs := c.File.Chapters
	return slices.IndexFunc(specs, func(other ChapterSpec) bool { return other.Scenario == specs[chapter].Scenario })
}

func (f *File) find(name string, l *message.Language, find Finder) (found Found, line int, err error) {
	if i := slices.IndexFunc(f.enclosed, func(e enclosure) bool { return same(e.name, name) }); i >= 0 {
		source := func() ([]byte, error) { return []byte(f.enclosed[i].text), nil }
		return Found{Scenario: editor.Read([]byte(f.enclosed[i].text)), Source: source}, f.enclosed[i].line, nil
	}
	if builtIn, is := content.LoadIn(Fold(name), l); is {
		return Found{ID: Fold(name), Scenario: builtIn}, 0, nil
	}
	if find == nil || name == "" {
		return found, 0, message.Errorf("{name} is neither built in nor enclosed in the file", message.Quote(name))
	}
	found, err = find(name)
	return found, 0, err
}

func (c *Chapter) choose(variant string) error {
	key, err := c.Scenario.VariantKey(variant)
	if err == nil {
		c.Variant = key
		c.Rules, err = c.Scenario.Rules(key)
	}
	return err
}

// LanguageOr is the chosen language, which may be nil, or else the campaign's own.
func (f *File) LanguageOr(chosen *message.Language) *message.Language {
	own, _ := languages.Get(f.Language) // reading has checked it
	return cmp.Or(chosen, own, message.English)
}

// Err is nil for a campaign that can be played, and otherwise its first error, an editor.Problem.
func (c *Campaign) Err() error { return editor.FirstError(c.Problems) }

// Title is what to call a chapter.
func (c *Campaign) Title(chapter int) string {
	if s := c.Chapters[chapter].Scenario; s != nil && s.Title != "" {
		return s.Title
	}
	return c.File.Chapters[chapter].Key
}

// Levels is the most star levels that a chapter has. One with fewer is played at its highest.
func (c *Campaign) Levels() int {
	levels := 1
	for _, chapter := range c.Chapters {
		if chapter.Rules != nil {
			levels = max(levels, chapter.Rules.Levels())
		}
	}
	return levels
}

// CheckStars says what is wrong with a star level, if anything.
func (c *Campaign) CheckStars(stars int) error {
	if stars < 1 || stars > c.Levels() {
		return message.Errorf("there is no star level {stars}: the campaign has {levels, plural, one {# level} other {# levels}}", stars, c.Levels())
	}
	return nil
}

// Endings lists the scenario's own endings.
func (c Chapter) Endings() []salamamba.OwnEnding {
	if g, has := c.Rules.(*salamamba.Game); has {
		return g.Endings
	}
	return nil
}

// Counters lists the scenario's counters.
func (c Chapter) Counters() []salamamba.Counter {
	if g, has := c.Rules.(*salamamba.Game); has {
		return g.Counters
	}
	return nil
}

// Variants has the names, by key, of the variants of those chapters for which the campaign chooses none.
func (c *Campaign) Variants() (variants rules.Map[string]) {
	for i, chapter := range c.Chapters {
		if chapter.Rules == nil || c.File.Chapters[i].Variant != "" {
			continue
		}
		for _, key := range chapter.Scenario.Variants() {
			if _, listed := variants.Get(strings.ToLower(key)); !listed {
				variants = append(variants, rules.Entry[string]{Key: strings.ToLower(key), Value: chapter.Scenario.VariantName(key)})
			}
		}
	}
	return variants
}

// InVariant is the campaign with one of its Variants, by key or name, in every chapter that has it.
func (c *Campaign) InVariant(variant string) (*Campaign, error) {
	if variant == "" {
		return c, nil
	}
	variants := c.Variants()
	at := slices.IndexFunc(variants, func(v rules.Entry[string]) bool { return same(v.Key, variant) || same(v.Value, variant) })
	if at < 0 {
		return nil, message.Wrap(editor.ErrNoVariant, message.New("no chapter of the campaign can be played in the variant {variant}", message.Quote(variant)))
	}
	twin := *c
	twin.Chapters, twin.Variant = slices.Clone(c.Chapters), variants[at].Key
	for i := range twin.Chapters {
		if chapter := &twin.Chapters[i]; chapter.Rules != nil && c.File.Chapters[i].Variant == "" {
			_ = chapter.choose(twin.Variant) // one that lacks it stays as it is
		}
	}
	return &twin, nil
}

// Cover is the picture that the campaign names, or else the first that a chapter has for its own cover. It may be nil.
func (c *Campaign) Cover() *draw.Picture {
	if i := c.coverChapter(); i >= 0 {
		image, _ := c.Chapters[i].Scenario.Image(c.File.Cover) // the chapter has just listed it
		return draw.Photo(image.Art(c.File.Cover))
	}
	for _, chapter := range c.Chapters {
		if chapter.Rules == nil {
			continue
		}
		if cover := draw.Cover(chapter.Rules); cover != nil {
			return cover
		}
	}
	return nil
}

// coverChapter is the first that has the image which the campaign names for its cover, or -1.
func (c *Campaign) coverChapter() int {
	return slices.IndexFunc(c.Chapters, func(chapter Chapter) bool {
		return chapter.Scenario != nil && slices.Contains(chapter.Scenario.Images(), c.File.Cover)
	})
}
