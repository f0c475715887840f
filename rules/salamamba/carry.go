package salamamba

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"coil/rules/message"
)

// MaxCarried bounds how many items of one kind a game may begin with.
const MaxCarried = 999

// Carried is what the players bring into a game from earlier ones. Its keys are in lower case.
type Carried struct {
	// Items are in the hand from the start. They do not count as found.
	Items map[string]int `json:"items,omitempty"`
	// Counters begin at these values.
	Counters map[string]int `json:"counters,omitempty"`
	// Lead is how many spaces past his star the witch begins.
	Lead int `json:"lead,omitempty"`
}

// String is the notation that ParseCarried reads: "2 jug, hearts = 3, witch +2".
func (c Carried) String() string {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(c.Items)) {
		entries = append(entries, fmt.Sprintf("%d %s", c.Items[key], key))
	}
	for _, key := range slices.Sorted(maps.Keys(c.Counters)) {
		entries = append(entries, fmt.Sprintf("%s = %d", key, c.Counters[key]))
	}
	if c.Lead > 0 {
		entries = append(entries, fmt.Sprintf("witch +%d", c.Lead))
	}
	return strings.Join(entries, ", ")
}

var (
	carriedLead    = regexp.MustCompile(`^witch\s*\+\s*(\d{1,4})$`)
	carriedCounter = regexp.MustCompile(`^([^\s=]+)\s*=\s*(-?\d{1,5})$`)
	carriedItems   = regexp.MustCompile(`^(?:(\d{1,4})\s+)?([^\s=+]+)$`)
)

// ParseCarried reads entries with commas between, in any letter case.
func ParseCarried(text string) (Carried, error) {
	c := Carried{Items: map[string]int{}, Counters: map[string]int{}}
	number := func(digits string) int {
		if n, err := strconv.Atoi(digits); err == nil {
			return n
		}
		return 1
	}
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		entry = fold(entry)
		if parts := carriedLead.FindStringSubmatch(entry); parts != nil {
			c.Lead += number(parts[1])
		} else if parts := carriedCounter.FindStringSubmatch(entry); parts != nil {
			c.Counters[parts[1]] = number(parts[2])
		} else if parts := carriedItems.FindStringSubmatch(entry); parts != nil {
			c.Items[parts[2]] += number(parts[1])
		} else if entry != "" {
			return c, message.Errorf("{entry} is no item, counter or lead; write them as in {example}", message.Quote(entry), message.Quote("2 jug, hearts = 3, witch +2"))
		}
	}
	return c, nil
}

func (g *Game) itemOf(key string) (Kind, bool) {
	kind, found := g.KindOf(key)
	return kind, found && g.Kinds[kind].Class == ItemClass
}

// Admit is the part of what is carried that this game knows, within its limits at a star level.
func (g *Game) Admit(c Carried, stars int) Carried {
	start := g.Track.Stars[min(max(stars, 1), g.Levels())-1]
	admitted := Carried{Items: map[string]int{}, Counters: map[string]int{}, Lead: min(c.Lead, g.Track.Last-1-start)}
	for key, count := range c.Items {
		if _, known := g.itemOf(key); known && count > 0 {
			admitted.Items[key] = min(count, MaxCarried)
		}
	}
	for key, value := range c.Counters {
		if i := indexOf(g.Counters, key); i >= 0 {
			admitted.Counters[key] = min(max(value, g.Counters[i].Min), g.Counters[i].Max)
		}
	}
	return admitted
}

// Carrying is the same game, begun with what is carried. The witch never begins on his last space.
// The two games' states can be copied into each other.
func (g *Game) Carrying(c Carried) (*Game, error) {
	twin := *g
	twin.Counters, twin.lead, twin.trials = slices.Clone(g.Counters), max(0, c.Lead), new(sync.Pool)
	for _, key := range slices.Sorted(maps.Keys(c.Counters)) {
		i := indexOf(g.Counters, key)
		if i < 0 {
			return nil, message.Errorf("the scenario has no counter {key}", message.Quote(key))
		}
		counter := &twin.Counters[i]
		if counter.Start = c.Counters[key]; counter.Start < counter.Min || counter.Start > counter.Max {
			return nil, message.Errorf("the counter {key} runs from {least} to {most}, so it cannot begin at {value}", message.Quote(key), counter.Min, counter.Max, counter.Start)
		}
	}
	twin.opening = twin.newOpening()
	for _, key := range slices.Sorted(maps.Keys(c.Items)) {
		kind, known := g.itemOf(key)
		switch {
		case !known:
			return nil, message.Errorf("the scenario has no item {key}", message.Quote(key))
		case c.Items[key] > MaxCarried:
			return nil, message.Errorf("nobody can carry more than {most} items of a kind", MaxCarried)
		}
		twin.opening.hand[kind] = int32(c.Items[key])
	}
	return &twin, nil
}

// SayCarried names each thing that is carried into or out of this game, as in "2 magic jugs".
func (g *Game) SayCarried(c Carried) (things []message.Message) {
	for kind := range g.Kinds {
		if count := c.Items[fold(g.Kinds[kind].Key)]; count > 0 {
			things = append(things, message.New("{items, some}##that are carried", g.Noun(Kind(kind)).Times(count)))
		}
	}
	for _, counter := range g.Counters {
		if value, carried := c.Counters[fold(counter.Key)]; carried {
			things = append(things, message.New("{counter, many}: {value}", counter.noun, value))
		}
	}
	if c.Lead > 0 {
		things = append(things, message.New("a lead of {spaces, plural, one {# space} other {# spaces}} for the witch", c.Lead))
	}
	return things
}
