package sheet

import (
	"slices"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/rules"
)

// A fact is one thing that is so in a game, as a sentence. Two games are compared topic by topic.
type fact struct {
	topic, says string
	// gone is what to say of a game without the topic, if anything.
	gone string
}

// A supply is a number of things of one kind in one place, such as the gnomes in a section's bag.
type supply struct {
	place, kind string
	n           int
	// where names the place, and some a number of these things.
	where string
	some  func(n int) string
}

// changes tells how to get from one game to another.
func changes(from, to rules.Game) []prose.Block {
	before, after := tellerOf(from), tellerOf(to)
	blocks := listed(bullets(slices.Concat(stockChanges(before.stock(), after.stock()), factChanges(before.facts(), after.facts()))))
	blank := func(game rules.Game) string {
		return draw.Board(game.Start(1), draw.Options{Blank: true}).Linked("")
	}
	if blank(from) != blank(to) {
		blocks = append(blocks, prose.Figure{Picture: draw.Board(to.Start(1), draw.Options{}), Caption: "The board is set up like this."})
	}
	return blocks
}

func factChanges(before, after []fact) []string {
	old, kept := map[string]string{}, map[string]bool{}
	for _, f := range before {
		old[f.topic] = f.says
	}
	var said []string
	for _, f := range after {
		if kept[f.topic] = true; old[f.topic] != f.says {
			said = append(said, f.says)
		}
	}
	for _, f := range before {
		if !kept[f.topic] && f.gone != "" {
			said = append(said, f.gone)
		}
	}
	return said
}

func stockChanges(before, after []supply) []string {
	type thing struct{ place, kind string }
	more := map[thing]int{}
	for _, s := range before {
		more[thing{s.place, s.kind}] -= s.n
	}
	for _, s := range after {
		more[thing{s.place, s.kind}] += s.n
	}
	var places []supply
	added, removed := map[string][]string{}, map[string][]string{}
	for _, s := range slices.Concat(after, before) {
		n := more[thing{s.place, s.kind}]
		delete(more, thing{s.place, s.kind})
		if n != 0 && added[s.place] == nil && removed[s.place] == nil {
			places = append(places, s)
		}
		if n > 0 {
			added[s.place] = append(added[s.place], s.some(n))
		} else if n < 0 {
			removed[s.place] = append(removed[s.place], s.some(-n))
		}
	}
	// Places with the same change share a sentence.
	var changes []string
	where := map[string][]string{}
	for _, s := range places {
		var clauses []string
		if things := removed[s.place]; things != nil {
			clauses = append(clauses, "leave out "+join(things, "and"))
		}
		if things := added[s.place]; things != nil {
			clauses = append(clauses, "add "+join(things, "and"))
		}
		if len(clauses) > 1 {
			clauses[0] += ","
		}
		change := join(clauses, "and")
		if where[change] == nil {
			changes = append(changes, change)
		} else if rest, found := strings.CutPrefix(s.where, "The "); found {
			s.where = "the " + rest
		}
		where[change] = append(where[change], s.where)
	}
	return each(changes, func(change string) string {
		if len(where[change]) > 1 {
			return sentence(join(where[change], "and") + ": in each, " + change)
		}
		return sentence(where[change][0] + ": " + change)
	})
}

func (b *builder) variants() []prose.Block {
	if b.Variant != "" {
		return nil
	}
	var blocks []prose.Block
	for _, name := range b.scenario.Variants() {
		blocks = append(blocks, b.variant(name)...)
	}
	return blocks
}

func (b *builder) variant(name string) []prose.Block {
	variant, _ := b.scenario.Rules(name) // the scenario has no errors, and named the variant itself
	blocks := changes(b.game, variant)
	if len(blocks) == 0 {
		blocks = append(blocks, paragraph("This variant plays just as the standard game does."))
	}
	return slices.Insert(blocks, 0, prose.Block(b.heading(3, words(b.scenario.VariantName(name)))))
}

func (b *builder) changesFromOriginal() []prose.Block {
	original, _ := b.original.Rules("") // built-ins have no errors
	blocks := []prose.Block{b.heading(2, words("What is different"))}
	if changed := changes(original, b.game); len(changed) > 0 {
		blocks = append(append(blocks, paragraph("Play “%s”, with these changes.", b.original.Title)), changed...)
	} else {
		blocks = append(blocks, paragraph("The standard game plays just as “%s” does.", b.original.Title))
	}
	return slices.Concat(blocks, b.part("variants", true), b.part("difficulty", true))
}
