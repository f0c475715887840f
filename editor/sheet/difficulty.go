package sheet

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor"
	"coil/editor/internal/live"
	"coil/editor/internal/prose"
	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/message"
)

// botSeparator stands between the names in Difficulty.Bot.
const botSeparator = " and "

// Measured is the difficulty that a playtest found. A nil report has none.
func Measured(report *playtest.Report) (rows []Difficulty) {
	if report == nil {
		return nil
	}
	var bots []string
	for _, name := range report.Bots {
		bots = append(bots, string(name))
	}
	for _, r := range report.Results {
		rows = append(rows, Difficulty{r.Variant, r.Stars, strings.Join(slices.Compact(slices.Clone(bots)), botSeparator), r.Games, r.WinRate, r.MeanTurns})
	}
	return rows
}

// Fits reports whether a playtest says anything about a scenario as it is now, or with a variant about that one.
func Fits(report *playtest.Report, s *editor.Scenario, variant string) bool {
	return len(rowsOf(Measured(report.On(s)), s, variant)) > 0
}

func rowsOf(rows []Difficulty, s *editor.Scenario, variant string) []Difficulty {
	key, _ := s.VariantKey(variant) // an unknown variant has been refused
	return slices.DeleteFunc(slices.Clone(rows), func(d Difficulty) bool { return key != "" && !strings.EqualFold(d.Variant, key) })
}

// measured warns of whatever keeps the playtest's numbers off the sheet.
func (b *builder) measured() []Difficulty {
	if !b.SayDifficulty {
		return rowsOf(b.Difficulty, b.scenario, b.Variant)
	}
	if b.Playtest == nil {
		b.warn("These rules have no finished playtest, so the sheet does not say how hard they are.")
		return nil
	}
	current := b.Playtest.On(b.scenario)
	rows := rowsOf(Measured(current), b.scenario, b.Variant)
	switch {
	case len(rows) == 0:
		b.warn("The playtest was played on other rules, so the sheet does not say how hard these are.")
	case b.Variant == "" && len(current.Results) < len(b.Playtest.Results):
		b.warn("Some rules have changed since the playtest, so the sheet leaves their win rates out.")
	case b.Playtest.Unfinished:
		b.warn("The playtest was cancelled, so its win rates rest on fewer games than you asked for.")
	}
	return rows
}

func (b *builder) difficulty() []prose.Block {
	cooperative := rules.Describe(b.game).Cooperative
	header := []message.Message{message.New("Game##the standard one or a variant"), message.New("Won##a share of games"), message.New("Turns##their mean number")}
	if !cooperative {
		header[1] = message.New("Player 1 won##a share of games")
	}
	paced, aligns := b.paced(), []prose.Align{0, 1, 1}
	if paced != nil {
		header, aligns = append(header, message.New("At the table##how long a game takes")), append(aligns, 1)
	}
	rows := [][]message.Message{header}
	var methods []message.Message
	for _, d := range b.measured() {
		name := message.New("Standard##the game without a variant")
		if d.Variant != "" {
			name = message.Verbatim(b.scenario.VariantName(d.Variant))
		}
		if b.game.Levels() > 1 {
			name = message.New("{game}, {stars, plural, one {# star} other {# stars}}", name, d.Stars)
		}
		row := []message.Message{name, message.Percent(d.WinRate, 0), message.Decimal(d.MeanTurns, 0)}
		if paced != nil {
			at := slices.IndexFunc(paced.Results, func(r playtest.Result) bool { return r.Variant == d.Variant && r.Stars == d.Stars })
			row = append(row, paced.Results[at].SayMinutes())
		}
		rows = append(rows, row)
		bots := each(strings.Split(d.Bot, botSeparator), func(name string) message.Message {
			if _, err := strconv.Atoi(name); err == nil {
				return message.New("strength-{strength}##a bot", name)
			}
			return message.New("{bot, select, random {random} careless {careless} casual {casual} expert {expert} other {{bot}}}##a bot on a rule sheet", name)
		})
		method := message.New("{games, plural, one {# game} other {# games}} by the {bots} bot", d.Games, message.And(bots))
		if !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	if len(methods) == 0 {
		return nil
	}
	method := message.New("Each line was measured over {games}.", live.Or(methods))
	if paced != nil {
		method = message.Sentences(method, message.New("Eight games in ten take as long as it says, {pace}.", paced.SayPace()))
	}
	return []prose.Block{plain(b.say(method)), b.table(rows, aligns...)}
}

// paced is the playtest of the present rules with its minutes, or nil if the rows come from none.
func (b *builder) paced() *playtest.Report {
	if !b.SayDifficulty || b.Playtest == nil {
		return nil
	}
	if current := b.Playtest.On(b.scenario); current != nil {
		return current.AtPace(0)
	}
	return nil
}
