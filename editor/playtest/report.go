// Package playtest has bots play a scenario many times, reports how it went, and tunes it.
//
// Every game has its own random streams, made from the seed and the game's number, and all that is counted is
// whole numbers. So a report is the same on any number of workers, and any one game can be played again.
//
// A report's texts are English. Each has its message beside it, from which languages.Translate gives any other language.
package playtest

import (
	"cmp"

	"coil/rules/bot"
	"coil/rules/message"
)

// Report is what a playtest found.
type Report struct {
	// Game is the scenario file's `game` key.
	Game string `json:"game"`
	// Bots names the bot in each seat.
	Bots []bot.Name `json:"bots" nullable:"false"`
	// BotVersion is the bot.Version that played. Another one plays the same seed differently.
	BotVersion int    `json:"bot_version,omitempty"`
	Seed       uint64 `json:"seed"`
	// Games is how many games each result rests on: those numbered from 0 to Games-1.
	Games int `json:"games"`
	// Unfinished is true of a report on only the first of the games that were asked for.
	Unfinished bool     `json:"unfinished,omitempty"`
	Results    []Result `json:"results" nullable:"false"`
	// Findings compare the star levels and variants with each other.
	Findings []Finding `json:"findings" nullable:"false"`
	// SecondsPerTurn is the pace that the results' minutes rest on.
	SecondsPerTurn float64 `json:"seconds_per_turn,omitempty"`
	// Translations has the same report for each of Options.Translations.
	Translations map[string]*Report `json:"-"`
}

// Setting is one way to play a scenario.
type Setting struct {
	// Variant is empty for the standard game.
	Variant string `json:"variant"`
	Stars   int    `json:"stars"`
}

// Rate is a share of games won, with its 95% interval. Between sides it is the first player's.
type Rate struct {
	Games       int     `json:"games"`
	Wins        int     `json:"wins"`
	WinRate     float64 `json:"win_rate"`
	WinRateLow  float64 `json:"win_rate_low"`
	WinRateHigh float64 `json:"win_rate_high"`
}

// Result is how the games of one setting went.
type Result struct {
	Setting
	// VariantName is what people call the variant.
	VariantName string `json:"variant_name,omitempty"`
	// Fingerprint is that of the rules that were played. The reports of release 1 have none.
	Fingerprint string `json:"fingerprint,omitempty"`
	Rate
	MeanTurns float64  `json:"mean_turns"`
	Turns     Spread   `json:"turns"`
	Minutes   *Minutes `json:"minutes,omitempty"`
	// Findings say in words what to look at. Any doubts come first, and then the win rate.
	Findings []Finding `json:"findings" nullable:"false"`
	Examples []Example `json:"examples" nullable:"false"`

	Salamamba *SalamambaDetails `json:"salamamba,omitempty"`
	Serpent   *SerpentDetails   `json:"serpent,omitempty"`
}

// Spread is how a number, such as the length of a game, varied.
type Spread struct {
	Games  int     `json:"games"`
	Mean   float64 `json:"mean"`
	Median int     `json:"median"`
	// Eight games in ten lie from Low to High.
	Low  int   `json:"low"`
	High int   `json:"high"`
	Most int   `json:"most"`
	Bars []Bar `json:"bars" nullable:"false"`
}

// Bar counts the games whose number lay from From to To. The last bar of a spread may be wider than the rest.
type Bar struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
	// Wins is counted for the length of games only.
	Wins int `json:"wins,omitempty"`
}

// Share is the number of games of which something was true.
type Share struct {
	Name  string          `json:"name"`
	Said  message.Message `json:"-" says:"Name"`
	Games int             `json:"games"`
}

// Use is how much an item, a rule, a passage or a marked square came into play.
type Use struct {
	Name string          `json:"name"`
	Said message.Message `json:"-" says:"Name"`
	// Title is what people call a rule, whose Name is its key.
	Title string `json:"title,omitempty"`
	// Games is the number of games in which it acted, and Wins how many of those were won.
	Games int `json:"games"`
	Wins  int `json:"wins"`
	// Times counts every time it acted.
	Times int `json:"times"`
}

// Finding is a sentence about the results.
type Finding struct {
	// Topic is the part of the report that shows it, such as "wins", "board" or "items".
	Topic string `json:"topic"`
	// Warning marks what a designer may want to change.
	Warning bool `json:"warning,omitempty"`
	// Doubt marks a reason not to trust the numbers.
	Doubt bool            `json:"doubt,omitempty"`
	Text  string          `json:"text"`
	Said  message.Message `json:"-" says:"Text"`
}

// Example is a game worth watching. Play gives its record.
type Example struct {
	// Kind is a lasting name, such as "typical-win" or "narrow-loss".
	Kind       string          `json:"kind"`
	Title      string          `json:"title"`
	Detail     string          `json:"detail"`
	SaidTitle  message.Message `json:"-" says:"Title"`
	SaidDetail message.Message `json:"-" says:"Detail"`
	// Number is the game's number in the playtest.
	Number int `json:"number"`
}

// shownVariant falls back on the key for a report of release 1.
func (r *Result) shownVariant() string { return cmp.Or(r.VariantName, r.Variant) }

// betweenSides is false where everybody plays together.
func (r *Report) betweenSides() bool { return len(r.Bots) > 1 }

// Result finds the result of a setting.
func (r *Report) Result(setting Setting) (*Result, bool) {
	for i := range r.Results {
		if r.Results[i].Setting == setting {
			return &r.Results[i], true
		}
	}
	return nil, false
}
