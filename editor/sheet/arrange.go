package sheet

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"coil/editor"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules/message"
)

// Look is a way to set a sheet.
type Look string

// The looks.
const (
	// Storybook has warm colours, a frieze and two columns.
	Storybook = Look(prose.Storybook)
	// Plain has black headings, plain type and no ornament.
	Plain = Look(prose.Plain)
	// LargePrint has one column of 16-point type, black on white.
	LargePrint = Look(prose.LargePrint)
)

// asKey spells a word of an arrangement as Coil does.
func asKey(word string) string { return strings.Join(strings.Fields(strings.ToLower(word)), "-") }

// ParseLook finds a look by its name. No name means the scenario's own, and gives none.
func ParseLook(name string) (Look, error) {
	if look := Look(asKey(name)); slices.Contains([]Look{"", Storybook, Plain, LargePrint}, look) {
		return look, nil
	}
	return "", message.Errorf("unknown look {name}: choose storybook, plain or large-print", message.Quote(name))
}

func checkArrangement(s *editor.Scenario, o Options) error {
	parts := ruletext.Parts(s.Game)
	for _, name := range o.LeaveOut {
		if !slices.Contains(parts, asKey(name)) {
			return message.Errorf("a sheet has no part {name}; it has {parts}", message.Quote(name), message.Join(", ", parts))
		}
	}
	_, err := ParseLook(string(o.Look))
	return err
}

// arrange joins what the options ask for with what the scenario does. The check warns of a word in that which Coil does not know.
func (b *builder) arrange() {
	own, parts := b.scenario.Arrangement(b.Variant), ruletext.Parts(b.scenario.Game)
	ownLook, _ := ParseLook(own.Look)
	look, _ := ParseLook(string(b.Look))
	b.Look = cmp.Or(look, ownLook, Storybook)
	for _, name := range slices.Concat(own.LeaveOut, b.LeaveOut) {
		b.omit[asKey(name)] = true
	}
	first := each(own.Order, asKey)
	if !slices.Contains(first, ruletext.Story) {
		first = slices.Insert(first, 0, ruletext.Story)
	}
	for _, name := range slices.Concat(first, parts) {
		if slices.Contains(parts, name) && !slices.Contains(b.order, name) {
			b.order = append(b.order, name)
		}
	}
}

// arranged puts the story among the parts that it has not placed itself.
func (b *builder) arranged(story []prose.Block) (blocks []prose.Block) {
	for _, name := range b.order {
		switch {
		case name == ruletext.Story && len(story) > 0:
			if _, headed := story[0].(prose.Heading); !headed && len(blocks) > 0 {
				blocks = append(blocks, prose.Divider{})
			}
			blocks = append(blocks, story...)
		case name != ruletext.Story && b.game != nil && !b.placed[name]:
			blocks = append(blocks, b.part(name, true)...)
		}
	}
	return blocks
}

// A Part is one of those that a sheet is made of.
type Part struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// InStory is true if a placeholder says where it stands.
	InStory bool `json:"in_story"`
}

// Parts lists those that have something to say about a scenario, in the order of its sheet, with those that it leaves out.
func Parts(s *editor.Scenario, l *message.Language) (parts []Part) {
	b, err := newBuilder(context.Background(), s, Options{})
	if err != nil {
		return nil
	}
	placed := ruletext.PartsIn(s.Text)
	for _, name := range b.order {
		if b.has(name) {
			parts = append(parts, Part{name, l.Text(ruletext.PartLabel(name)), slices.Contains(placed, name)})
		}
	}
	return parts
}

func (b *builder) has(part string) bool {
	switch part {
	case "variants":
		return len(b.scenario.Variants()) > 0
	case ruletext.Story, "setup", "difficulty", "basic-rules", "rulings":
		return true
	}
	_, blocks := b.teller.part(part)
	return len(blocks) > 0
}

// illustrate turns the {{icon}} placeholders of own words, which stand within Coil's sentences, into pictures.
func illustrate(blocks []prose.Block, t teller, known ruletext.Names) []prose.Block {
	for i, block := range blocks {
		switch block := block.(type) {
		case prose.List:
			for _, entry := range block.Items {
				illustrate(entry.Blocks, t, known)
			}
		case prose.Paragraph:
			var spans prose.Spans
			for _, span := range block.Spans {
				text, copied := span.Text, 0
				for _, typed := range ruletext.Placeholders(text) {
					if p, err := known.Resolve(typed); err == nil && p.Name == "icon" {
						span.Text, copied = text[copied:typed.Start], typed.End
						spans = append(spans, span, prose.Span{Icon: t.icon(p.Words[0])})
					}
				}
				span.Text = text[copied:]
				spans = append(spans, span)
			}
			block.Spans = spans
			blocks[i] = block
		}
	}
	return blocks
}

// warnOfOldWords names the own words whose rules have changed. They are printed all the same.
func (b *builder) warnOfOldWords() {
	const enough = 60
	for _, variant := range b.told() {
		for _, w := range b.scenario.Wordings(variant) {
			if w.Outdated {
				b.warn("The words “{words}” were written for a rule that has changed since. Coil would say: {sentence}", shorten(w.Printed, enough), w.Sentence)
			}
		}
	}
}
