package sheet

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/rules/message"
	vocabulary "coil/rules/words"
)

// phrases are those of one game, by their paths without the numbers of list items: "rules/prowl/do".
type phrases map[string][]*vocabulary.Phrase

func (p phrases) at(path ...string) []*vocabulary.Phrase {
	return p[strings.ToLower(strings.Join(path, "/"))]
}

// chart is the content of a card.
func (b *builder) chart() []prose.Panel {
	all := phrases{}
	for path, phrase := range b.scenario.PhrasesOf(b.Variant) {
		if _, err := strconv.Atoi(path[len(path)-1]); err == nil {
			path = path[:len(path)-1]
		}
		key := strings.ToLower(strings.Join(path, "/"))
		all[key] = append(all[key], phrase)
	}
	game, _ := b.scenario.Rules(b.Variant) // as the builder's own, but with no icons among its words
	t, _ := tellerOf(game, b.voice)
	panels, unshown := t.chart(all)
	if unshown != nil {
		b.warn("The card cannot show {names} in pictures. Print the rule sheet too.", message.And(each(unshown, func(name message.Message) message.Message {
			return message.Quote(b.say(name))
		})))
	}
	return panels
}

// signs is part of a strip.
type signs = []prose.Sign

// signWidths has the symbols that are not as wide as they are high.
var signWidths = map[string]float64{
	"then": 0.56, "hop": 0.46, "back": 0.46, "plus": 0.48, "minus": 0.48, "flip": 0.66, "swap": 0.62, "speed": 0.52,
	"snake": 1.25, "grow": 1.9, "shrink": 1.9, "reverse": 1.5,
}

// symbol is one of the card's own pictures.
func symbol(name string) signs {
	return signs{{Picture: draw.Icon("chart-" + name), Width: signWidths[name]}}
}

func pictured(pictures ...*draw.Picture) signs {
	return each(pictures, func(picture *draw.Picture) prose.Sign { return prose.Sign{Picture: picture} })
}

func written(text string) signs { return signs{{Text: text}} }

func then() signs { return symbol("then") }

// crossed strikes out the widest sign, which is what the others only qualify.
func crossed(some signs) signs {
	some, widest := slices.Clone(some), 0
	for i, sign := range some {
		if sign.Picture != nil && (some[widest].Picture == nil || sign.Breadth() >= some[widest].Breadth()) {
			widest = i
		}
	}
	some[widest].Over = draw.Icon("chart-no")
	return some
}

// heap is so many of a thing: one by one, for a child to count, or if they are too many as a number.
func heap(n int, thing signs) signs {
	const countable = 12
	if n < 1 || n > countable || len(thing) != 1 {
		return slices.Concat(written(strconv.Itoa(n)), thing)
	}
	sign := thing[0]
	sign.Count = n
	return signs{sign}
}

// hops is a walk of so many spaces.
func hops(n int, hop string) signs {
	const countable = 6
	if n < 1 || n > countable {
		return slices.Concat(written(strconv.Itoa(n)), symbol(hop))
	}
	return slices.Repeat(symbol(hop), n)
}

func (v voice) strip(caption any, parts ...signs) prose.Strip {
	return prose.Strip{Signs: slices.Concat(parts...), Caption: v.text("{caption, capital}", caption)}
}

func (v voice) panel(heading message.Pattern, icon *draw.Picture, needed int, strips []prose.Strip) prose.Panel {
	return prose.Panel{Heading: v.text(heading), Icon: icon, Needed: needed, Strips: strips}
}

// leading makes a strip begin a row, with a number if it is a step of a turn.
func leading(step int, strip prose.Strip) prose.Strip {
	strip.Step = step
	return strip
}
