package sheet

import (
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/rules"
	"coil/rules/message"
)

// ruled is a game with only some of its rulings.
type ruled struct {
	rules.Game
	rulings []rules.Ruling
}

func (g ruled) Rulings() []rules.Ruling { return g.rulings }

// sharedParts has, for each of the games, what all its chapters would repeat. It takes that out of them.
func (b *binder) sharedParts() (basics, rulings []prose.Part) {
	var games [][]*builder
	for _, chapter := range b.chapters {
		if i := slices.IndexFunc(games, func(same []*builder) bool { return same[0].scenario.Game == chapter.scenario.Game }); i >= 0 {
			games[i] = append(games[i], chapter)
		} else {
			games = append(games, []*builder{chapter})
		}
	}
	for _, chapters := range games {
		first := chapters[0]
		part := func(title message.Pattern, blocks []prose.Block) []prose.Part {
			d := &prose.Document{Title: b.text(title), Frieze: draw.Frieze(first.game), Blocks: blocks, Language: b.language}
			if len(games) > 1 {
				d.Title = b.text("{part}: {game}", title, rules.Describe(first.game).Title)
			}
			return []prose.Part{{Document: d}}[:min(1, len(blocks))]
		}
		if b.length == Full && slices.ContainsFunc(chapters, func(chapter *builder) bool { return !chapter.omit["basic-rules"] }) {
			basics = append(basics, part("The basic rules", promoted(first.basicRules(chapters[1:]...)))...)
		}
		speaker := *first
		speaker.game = ruled{first.game, takeRulings(chapters)}
		rulings = append(rulings, part("Rulings", speaker.rulings())...)
	}
	return basics, rulings
}

// takeRulings takes the chapters' rulings out of them, and lists each once.
// A chapter that decides a point otherwise than those before it keeps all of its own.
func takeRulings(chapters []*builder) (shared []rules.Ruling) {
	disputed := func(r rules.Ruling) bool {
		return r.Key != "" && slices.ContainsFunc(shared, func(other rules.Ruling) bool { return other.Key == r.Key && other.Text != r.Text })
	}
	for _, chapter := range chapters {
		own := chapter.game.Rulings()
		if chapter.omit["rulings"] || slices.ContainsFunc(own, disputed) {
			continue
		}
		chapter.omit["rulings"] = true
		for _, ruling := range own {
			if !slices.ContainsFunc(shared, func(other rules.Ruling) bool { return other.Text == ruling.Text }) {
				shared = append(shared, ruling)
			}
		}
	}
	return shared
}

// promoted lifts headings by a level, for blocks that have a title of their own in place of a heading.
func promoted(blocks []prose.Block) []prose.Block {
	for i, block := range blocks {
		if heading, is := block.(prose.Heading); is {
			heading.Level--
			blocks[i] = heading
		}
	}
	return blocks
}
