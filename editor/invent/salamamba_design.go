package invent

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"coil/content/languages"
	"coil/editor"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// design is a recipe for Salamamba with its numbers.
type design struct {
	Recipe
	leaning
	// tokens is how many are hidden, and plenty the share of them that are treasures. mix seeds the others, and their spaces.
	tokens int
	plenty float64
	mix    uint64
	// oneToSpare makes it a choice which treasure to leave lying.
	oneToSpare bool
	// haste is a last resort for the length: a step of the ladder hastes.
	haste int
	// smallest is the least Size that may have room for the ideas.
	smallest int
	// track is the witch's last space.
	track int
}

// A haste makes a game longer or shorter once its board and tokens can do no more.
type haste struct {
	snakeDie string
	// quest, if any, takes the place of the recipe's.
	quest       string
	oneIsEnough bool
}

const usualDie = "1, 1, 2, 2, 3, 3"

// hastes run from slow to quick. A design's haste is counted from unhurried.
var hastes = []haste{
	{"1, 1, 1, 1, 1, 2", grandTour, false}, {"1, 1, 1, 1, 2, 2", grandTour, false}, {"1, 1, 1, 2, 2, 3", grandTour, false},
	{usualDie, grandTour, false}, {usualDie, "", false}, {usualDie, justGather, false}, {usualDie, justGather, true},
	{"2, 2, 3, 3, 4, 4", justGather, true}, {"3, 4, 4, 5, 5, 6", justGather, true},
}

const unhurried = 4

// The snake's way is about as long as the root of the cells times the tokens. Between these densities a board is neither
// bare nor crowded.
const (
	turnsPerWay                = 0.36
	fewestCells, mostCells     = 7, 15 // for each token
	fewestTokens, mostInOneBox = 2, 6
)

// resized makes the snake's way longer by a factor: with more tokens, then a larger board, then a slower die.
func (b *brief) resized(d design, factor float64) design {
	if hastes[unhurried+d.haste].oneIsEnough && factor > 1 {
		return b.hurried(d, false) // more tokens would only make that one easier to find
	}
	sizes, before := b.sizes(), d
	least, most := d.smallest, len(sizes)-1
	if b.keeps(Board) {
		least, most = d.Size, d.Size
	}
	way := factor * math.Sqrt(float64(sizes[d.Size].cells()*d.tokens))
	tokens := func() int { return round(way * way / float64(sizes[d.Size].cells())) }
	room := func() int {
		if b.Box {
			return mostInOneBox * sizes[d.Size].sections
		}
		return sizes[d.Size].cells() / fewestCells
	}
	for d.Size > least && tokens() < sizes[d.Size].cells()/mostCells {
		d.Size--
	}
	for d.Size < least || d.Size < most && tokens() > room() {
		d.Size++
	}
	d.tokens = clamp(tokens(), max(fewestTokens, sizes[d.Size].sections), room())
	if d.Size == before.Size && d.tokens == before.tokens && d.tokens != tokens() {
		d = b.hurried(d, tokens() < d.tokens)
	}
	return d
}

func (b *brief) hurried(d design, quicker bool) design {
	slowest, quickest := -unhurried, len(hastes)-1-unhurried
	if b.Box {
		slowest, quickest = -1, 2 // it has but one snake die
	}
	if quicker {
		d.haste++
	} else {
		d.haste--
	}
	d.haste = clamp(d.haste, slowest, quickest)
	d.lighter = max(d.haste, 0)
	return d
}

// sheet is what the template of a file is filled in with.
type sheet struct {
	ground
	Language, OwnToken, SnakeDie string
	HasEgg                       bool
	Track                        int
	Goal, Rules                  []string
}

var (
	//go:embed salamamba.yaml.tmpl
	salamambaFile     string
	salamambaTemplate = template.Must(template.New("").Funcs(template.FuncMap{
		"quote": quote,
		"list":  func(items []string) string { return "[" + strings.Join(items, ", ") + "]" },
	}).Parse(salamambaFile))
)

func (d design) quest() string { return cmp.Or(hastes[unhurried+d.haste].quest, d.Quest) }

// plain is a design's scenario without its ideas.
func (b *bench) plain(d design) (*editor.Scenario, error) {
	pace := hastes[unhurried+d.haste]
	f := sheet{ground: b.groundFor(d.Recipe), Language: b.languageTag(), SnakeDie: pace.snakeDie, Track: d.track}
	wanted := b.fillBags(f.ground, d)
	if pace.oneIsEnough {
		wanted = 1
	}
	f.Goal = []string{fmt.Sprintf("have %d %s", wanted, d.Treasure)}
	if f.HasEgg = d.quest() == fetchEgg || d.quest() == grandTour; f.HasEgg {
		f.Goal = append(f.Goal, "have 1 egg")
	}
	if d.quest() == comeHome || d.quest() == grandTour {
		f.Goal = append(f.Goal, "head at "+strings.Fields(f.Start)[0])
	}
	f.Rules, f.OwnToken = b.doorRules(f.ground), b.ownToken(treasureOf(d.Treasure))

	var file strings.Builder
	if err := salamambaTemplate.Execute(&file, f); err != nil {
		return nil, err
	}
	s := editor.Read([]byte(file.String()))
	return s, s.Err()
}

// groundFor is a copy that may be filled.
func (b *bench) groundFor(r Recipe) ground {
	key := [2]int{int(r.Board), r.Size}
	if _, has := b.drawn[key]; !has {
		b.drawn[key] = b.groundOf(r)
		b.spent += work(100 * b.sizes()[r.Size].cells())
	}
	g := b.drawn[key]
	g.Sections = slices.Clone(g.Sections)
	return g
}

// languageTag is empty for English, which a file need not name.
func (b *brief) languageTag() string {
	if b.language == nil || b.language.Tag == message.English.Tag || !slices.Contains(languages.Tags(), b.language.Tag) {
		return ""
	}
	return b.language.Tag
}

func (b *brief) ownToken(t treasure) string {
	if t.noun == "" {
		return ""
	}
	name, rest, _ := strings.Cut(b.language.Text(t.noun), "|")
	plural, gender, _ := strings.Cut(rest, "|")
	if gender != "" {
		gender = ", gender: " + gender
	}
	return fmt.Sprintf("%s: {name: %s, plural: %s%s, picture: %[1]s}", t.key, quote(name), quote(plural), gender)
}

// doorRules has the box's keys open their own rooms. On a drawn board the first key opens all.
func (b *brief) doorRules(g ground) (all []string) {
	var opens []string
	for _, door := range g.doors {
		if opens = append(opens, "open "+door.Cell); b.Box {
			all = append(all, fmt.Sprintf("%s-door: {name: %s, when: collect key from %[1]s, do: [open %[3]s]}", door.From, quote(b.language.Text("The key fits")), door.Cell))
		}
	}
	if b.Box || opens == nil {
		return all
	}
	return []string{fmt.Sprintf("unlock: {name: %s, when: collect key, once: true, do: [%s]}", quote(b.language.Text("The key fits")), strings.Join(opens, ", "))}
}

var (
	animals = []string{"animal1", "animal1", "animal2"}
	items   = []string{"book", "orb", "glasses", "balloon", "broom"}
)

// fillBags deals the design's tokens out, and gives the number of treasures to ask for.
func (b *brief) fillBags(g ground, d design) (wanted int) {
	random := rules.NewRand(d.mix, 0)
	for i := range g.Sections {
		g.Sections[i].Bag = map[string]int{}
	}
	treasures := max(fewestTokens, round(float64(d.tokens)*d.plenty))
	if b.Box && d.Treasure == keys {
		treasures = len(g.Sections) // each door needs its own
	}
	for range treasures {
		if g.hide(&random, d.Treasure) {
			wanted++
		}
	}
	left := d.tokens - wanted
	if len(g.doors) > 0 && d.Treasure != keys && g.hide(&random, keys) {
		left--
	}
	nasty := b.animalsFor(d, (left+random.IntN(3))/2)
	for range min(nasty, max(left, b.animalsFor(d, 0))) {
		g.hide(&random, shuffled(animals, &random)...)
	}
	for i, stock := 0, shuffled(items, &random); i < left-nasty; i++ {
		g.hide(&random, slices.Concat(stock[i%len(stock):], stock, animals)...)
	}
	for i := range g.Sections {
		if s := &g.Sections[i]; s.stock != nil {
			s.Spaces = shuffled(s.Spaces, &random) // the bag fills the first ones
		} else {
			// The first spaces are the best spread, so only one of them gives way to the next.
			if skipped := random.IntN(s.hidden() + 1); len(s.Spaces) > s.hidden() {
				s.Spaces = slices.Delete(slices.Clone(s.Spaces), skipped, skipped+1)
			}
			s.Spaces = s.Spaces[:s.hidden()]
		}
	}
	const enoughToSpare = 4
	if wanted >= enoughToSpare && d.oneToSpare {
		wanted--
	}
	return wanted
}

// animalsFor is the number of nasty animals that an idea asks for, if any does.
func (b *brief) animalsFor(d design, otherwise int) int {
	for _, name := range d.Ideas {
		if idea := b.known[name]; idea.Inventing.Animals != "" {
			otherwise, _ = strconv.Atoi(b.answers(idea, d.leaning)[idea.Inventing.Animals])
		}
	}
	return otherwise
}

func (s *section) hidden() (n int) {
	for _, count := range s.Bag {
		n += count
	}
	return n
}

// hide puts the first of some kinds that there is room for into one of the emptiest bags.
func (g ground) hide(random *rules.Rand, kinds ...string) bool {
	for _, kind := range kinds {
		var best *section
		for i, first := 0, random.IntN(len(g.Sections)); i < len(g.Sections); i++ {
			s := &g.Sections[(first+i)%len(g.Sections)]
			hasRoom := s.hidden() < len(s.Spaces) && (s.stock == nil || s.Bag[kind] < s.stock[kind])
			if hasRoom && (best == nil || s.hidden() < best.hidden()) {
				best = s
			}
		}
		if best != nil {
			best.Bag[kind]++
			return true
		}
	}
	return false
}

func salamambaOf(s *editor.Scenario) *salamamba.Game {
	game, _ := s.Rules("")
	g, _ := game.(*salamamba.Game)
	return g
}
