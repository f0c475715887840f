package playtest

import (
	"cmp"
	"slices"
	"strconv"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// salamambaTweaks finds small changes to one variant, which the draft and the view have as their standard game.
type salamambaTweaks struct {
	*salamamba.Game
	flat draft
	view *tree.Node
	file *gamefile.Game
}

// toward lists kinds of change, the likeliest first, each with the ways to make it.
func (g salamambaTweaks) toward(aim Aim) [][]tweak {
	goal, die := goalDial(g.flat), snakeDieDial(g.flat)
	room := g.Track.Last - g.Track.Stars[0]
	step := max(1, (room+6)/12)
	switch aim {
	case Easier:
		return [][]tweak{{g.track(step)}, g.fewer(salamamba.AnimalClass), g.cleared(), {die.turnedBy(-1)}, {goal.turnedBy(-1)}, {g.hats(-1)}}
	case Harder:
		return [][]tweak{g.lessRoom(step), g.nastier(), g.planted(), {die.turnedBy(1)}, {goal.turnedBy(1)}, g.fewer(salamamba.ItemClass), {g.hats(1)}}
	case Shorter:
	}
	// The witch makes up for a faster snake, so that one choice leaves the game about as hard.
	var matched []tweak
	for _, hurry := range g.lessRoom(step) {
		matched = append(matched, hurry.and(die.turnedBy(-2)))
	}
	return [][]tweak{matched, {goal.turnedBy(-1)}, {die.turnedBy(-2)}, g.lessRoom(2 * step), g.cleared()}
}

func (g salamambaTweaks) track(more int) tweak {
	told := message.New("Make the witch's track {count, plural, one {# space} other {# spaces}} longer.", more)
	if more < 0 {
		told = message.New("Make the witch's track {count, plural, one {# space} other {# spaces}} shorter.", -more)
	}
	return tweak{told: told, changes: []Change{changeOf(g.Track.Last+more, "track", "last")}}
}

// lessRoom cuts the track, or moves the stars on where its end is needed. Failing both, it does so by less.
func (g salamambaTweaks) lessRoom(most int) (ways []tweak) {
	for spaces := most; spaces > 0; spaces /= 2 {
		stars := slices.Clone(g.Track.Stars)
		for i := range stars {
			stars[i] += spaces
		}
		told := message.New("Have the witch start {count, plural, one {# space} other {# spaces}} further on, at every star level.", spaces)
		ways = append(ways, g.track(-spaces), tweak{told: told, changes: []Change{changeOf(stars, "track", "stars")}})
	}
	return ways
}

// hats changes the magic die's highest face by one hat, or its lowest if it is to have more.
func (g salamambaTweaks) hats(more int) tweak {
	best := -1
	for i, face := range g.MagicDie {
		if face > 0 && int(face)+more > 0 && (best < 0 || int(face)*more < int(g.MagicDie[best])*more) {
			best = i
		}
	}
	if best < 0 {
		return tweak{}
	}
	was, now := g.MagicDie[best], g.MagicDie[best]+salamamba.Face(more)
	told := message.New("Have one face of the magic die show {now} instead of {before}. The kit has a die to print.", now.Say(), was.Say())
	return tweak{told: told, changes: []Change{changeOf(now.String(), "dice", "magic", strconv.Itoa(best))}}
}

// A holding is some tokens of a kind in a section's bag.
type holding struct {
	section *salamamba.Section
	kind    salamamba.Kind
}

// holdings lists those of a class, the ones with most hats first.
func (g salamambaTweaks) holdings(class salamamba.Class) (all []holding) {
	for i := range g.Sections {
		for _, lot := range g.Sections[i].Bag {
			if g.Kinds[lot.Kind].Class == class && lot.Count > 0 {
				all = append(all, holding{&g.Sections[i], lot.Kind})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b holding) int { return cmp.Compare(g.Kinds[b.kind].Hats, g.Kinds[a.kind].Hats) })
	return all
}

// bag is a section's bag with a token taken out and one put in. Either may be NoKind.
func (g salamambaTweaks) bag(section *salamamba.Section, out, in salamamba.Kind) []Change {
	bag := &tree.Node{Kind: tree.Map}
	if written := g.view.Get("bags", section.Key); gamefile.IsMap(written) {
		bag = written.Clone()
	}
	add := func(kind salamamba.Kind, more int) {
		if kind == salamamba.NoKind {
			return
		}
		path := []string{g.Kinds[kind].Key}
		count, _ := strconv.Atoi(bag.Get(path...).String()) // left out, it is 0
		if gamefile.Set(bag, path, &tree.Node{Kind: tree.Number, Value: strconv.Itoa(count + more)}); count+more == 0 {
			gamefile.Set(bag, path, nil)
		}
	}
	add(out, -1)
	add(in, 1)
	return []Change{{[]string{"bags", section.Key}, string(bag.JSON())}}
}

func (g salamambaTweaks) fewer(class salamamba.Class) (ways []tweak) {
	for _, h := range g.holdings(class) {
		told := message.New("Take {token, some} out of the bag of {section, inline}.", g.Noun(h.kind), h.section.Noun())
		ways = append(ways, tweak{told: told, changes: g.bag(h.section, h.kind, salamamba.NoKind)})
	}
	return ways
}

// nastier puts an animal on a spare space, or else swaps one for a worse.
func (g salamambaTweaks) nastier() (ways []tweak) {
	for i := range g.Sections {
		section, tokens := &g.Sections[i], 0
		for _, lot := range section.Bag {
			tokens += lot.Count
		}
		if tokens < len(section.Spaces) {
			told := message.New("Put {token, some} into the bag of {section, inline}.", g.Noun(salamamba.Animal2), section.Noun())
			ways = append(ways, tweak{told: told, changes: g.bag(section, salamamba.NoKind, salamamba.Animal2)})
		}
	}
	for _, h := range g.holdings(salamamba.AnimalClass) {
		if g.Kinds[h.kind].Hats < g.Kinds[salamamba.Animal2].Hats {
			told := message.New("In the bag of {section, inline}, swap {token, some} for {other, some}.", h.section.Noun(), g.Noun(h.kind), g.Noun(salamamba.Animal2))
			ways = append(ways, tweak{told: told, changes: g.bag(h.section, h.kind, salamamba.Animal2)})
		}
	}
	return ways
}
