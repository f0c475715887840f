package campaign

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// Report is how a campaign went for the bots.
type Report struct {
	Trial
	VariantName string `json:"variant_name,omitempty"`
	// Fingerprint is that of the campaign, in the variant.
	Fingerprint string `json:"fingerprint"`
	// Finished counts the journeys that came to the end with a win, and Unbeaten those of them that lost no game.
	Finished playtest.Rate `json:"finished"`
	Unbeaten playtest.Rate `json:"unbeaten"`
	// MeanGames is the length of a finished journey.
	MeanGames float64         `json:"mean_games"`
	Chapters  []ChapterReport `json:"chapters" nullable:"false"`
}

// ChapterReport is how one chapter went. Its Rate is that of all its games, as they were begun.
type ChapterReport struct {
	Key   string `json:"key"`
	Title string `json:"title"`
	// Reached is the share of journeys that came to it.
	Reached float64 `json:"reached"`
	playtest.Rate
	MeanTurns float64 `json:"mean_turns"`
	// Items, Counters and Lead are what a game began with. Endings are shares of the wins.
	Items    []Mean  `json:"items,omitempty"`
	Counters []Mean  `json:"counters,omitempty"`
	Lead     float64 `json:"lead"`
	Endings  []Mean  `json:"endings,omitempty"`
}

// Mean is the average of something with a name.
type Mean struct {
	Key  string  `json:"key"`
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
}

// Fingerprint identifies the rules of a campaign without errors: those of its chapters, their ways, and what is carried.
func (c *Campaign) Fingerprint() string {
	hash := sha256.New()
	write := func(values ...any) { _, _ = fmt.Fprintln(hash, values...) } // a hash does not fail
	write(c.File.Carry.Items, c.File.Carry.Counters, c.File.Carry.Lead)
	for i, chapter := range c.Chapters {
		write(chapter.Key, chapter.Scenario.Fingerprint(chapter.Variant), c.File.WayAfter(i, true, "").Next, c.File.WayAfter(i, false, "").Next)
		for _, ending := range chapter.Endings() {
			write(c.File.WayAfter(i, true, ending.Key).Next)
		}
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// tally has whole numbers only, so that their order makes no difference.
type tally struct {
	journeys, finished, unbeaten, gamesToFinish int
	chapters                                    []chapterTally
}

type chapterTally struct {
	reached, games, wins, turns, lead int
	items, endings                    map[string]int
	// counters has the sum of each one's values, and counted the number of games that it was carried into.
	counters, counted map[string]int
}

func newTally(c *Campaign) *tally {
	t := &tally{}
	for range c.Chapters {
		t.chapters = append(t.chapters, chapterTally{items: map[string]int{}, endings: map[string]int{}, counters: map[string]int{}, counted: map[string]int{}})
	}
	return t
}

func (t *tally) add(games []played, end Position) {
	var seen [MaxChapters]bool
	wins := 0
	for _, game := range games {
		c := &t.chapters[game.chapter]
		if !seen[game.chapter] {
			seen[game.chapter] = true
			c.reached++
		}
		c.games, c.turns, c.lead = c.games+1, c.turns+game.status.Turn, c.lead+game.began.Lead
		if game.status.Result == rules.Won {
			c.wins, wins = c.wins+1, wins+1
		}
		if game.status.Ending != "" {
			c.endings[game.status.Ending]++
		}
		for key, count := range game.began.Items {
			c.items[key] += count
		}
		for key, value := range game.began.Counters {
			c.counters[key], c.counted[key] = c.counters[key]+value, c.counted[key]+1
		}
	}
	if t.journeys++; end.Finished {
		t.finished, t.gamesToFinish = t.finished+1, t.gamesToFinish+len(games)
		if wins == len(games) {
			t.unbeaten++
		}
	}
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func means(sums map[string]int, among func(key string) int) (all []Mean) {
	for _, key := range slices.Sorted(maps.Keys(sums)) {
		all = append(all, Mean{Key: key, Mean: ratio(sums[key], among(key))})
	}
	return all
}

func (t *tally) report(c *Campaign, trial Trial) *Report {
	trial.Workers = 0
	r := &Report{
		Trial: trial, Fingerprint: c.Fingerprint(), MeanGames: ratio(t.gamesToFinish, t.finished),
		Finished: playtest.NewRate(t.finished, t.journeys), Unbeaten: playtest.NewRate(t.unbeaten, t.journeys),
	}
	for i, counts := range t.chapters {
		r.Chapters = append(r.Chapters, ChapterReport{
			Key: c.Chapters[i].Key, Reached: ratio(counts.reached, t.journeys), Rate: playtest.NewRate(counts.wins, counts.games),
			MeanTurns: ratio(counts.turns, counts.games), Lead: ratio(counts.lead, counts.games),
			Items:    means(counts.items, func(string) int { return counts.games }),
			Counters: means(counts.counters, func(key string) int { return counts.counted[key] }),
			Endings:  means(counts.endings, func(string) int { return counts.wins }),
		})
	}
	return r
}

// Name fills in the titles and names, from a campaign with the report's fingerprint.
func (r *Report) Name(c *Campaign, l *message.Language) {
	name := func(means []Mean, key string, said message.Message) {
		if i := slices.IndexFunc(means, func(m Mean) bool { return strings.EqualFold(m.Key, key) }); i >= 0 {
			means[i].Name = l.Say(said)
		}
	}
	r.VariantName, _ = c.Variants().Get(r.Variant)
	for i := range r.Chapters {
		chapter := &r.Chapters[i]
		chapter.Title = c.Title(i)
		g, carries := c.Chapters[i].Rules.(*salamamba.Game)
		if !carries {
			continue
		}
		for kind := range g.Kinds {
			name(chapter.Items, g.Kinds[kind].Key, message.New("{thing, many}", g.Noun(salamamba.Kind(kind))))
		}
		for _, counter := range g.Counters {
			name(chapter.Counters, counter.Key, message.New("{thing, many}", counter.Noun()))
		}
		for _, ending := range g.Endings {
			name(chapter.Endings, ending.Key, message.Verbatim(ending.Name))
		}
	}
}
