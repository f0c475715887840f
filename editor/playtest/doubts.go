package playtest

import (
	"context"
	"slices"

	"coil/rules/bot"
	"coil/rules/message"
)

// mostRivalGames is enough to tell a gap of about five points.
const mostRivalGames = 800

// rival is a weaker bot that did better in the first seat.
type rival struct {
	bot bot.Name
	Rate
}

// weakerThan lists the bots that one is tried against, the strongest first.
func weakerThan(name bot.Name) (weaker []bot.Name) {
	for _, other := range []bot.Name{bot.Casual, bot.Random} {
		if isWeaker(other, name) {
			weaker = append(weaker, other)
		}
	}
	return weaker
}

func isWeaker(one, other bot.Name) bool {
	a, tries := one.Strength()
	b, otherTries := other.Strength()
	return otherTries && (!tries || a < b)
}

// tryRivals puts weaker bots into the first seat of each setup, on the same dice.
func (p *pool) tryRivals(ctx context.Context) error {
	clear(p.workers) // their bots' memory is needed for the rivals'
	for i, s := range p.setups {
		for _, name := range weakerThan(s.bots[0]) {
			own := p.tallies[i].rate()
			rate, err := p.playRival(ctx, s, name, own)
			if err != nil {
				return err
			}
			if low, _ := changeInterval(own, rate); low > 0 && rate.Games > 0 {
				p.tallies[i].rival = &rival{name, rate}
				break
			}
		}
	}
	return nil
}

// playRival stops as soon as the rival is plainly no better, which is nearly always after a few games.
func (p *pool) playRival(ctx context.Context, s setup, name bot.Name, own Rate) (rate Rate, err error) {
	s.bots = slices.Concat([]bot.Name{name}, s.bots[1:])
	if s.tester, err = newTester(s.game, s.bots); err != nil {
		return rate, err
	}
	trial, err := newPool([]setup{s}, p.seed, len(p.workers))
	most := min(own.Games, mostRivalGames)
	for games := 25; err == nil && rate.Games < most; games *= 2 {
		if rate.Games > 0 && rate.WinRateHigh < own.WinRateHigh || own.Wins == own.Games {
			break
		}
		err = trial.playTo(ctx, min(games, most))
		rate = trial.tallies[0].rate()
	}
	return rate, err
}

func (f *findings) doubt(pattern message.Pattern, args ...any) {
	f.warn("wins", pattern, args...)
	(*f)[len(*f)-1].Doubt = true
}

func (f *findings) addRival(t *tally, own bot.Name) {
	if t.rival != nil {
		f.doubt("Do not trust this win rate: the {weaker} bot wins {better} in its place, and the stronger {bot} bot only {rate}. "+
			"It misjudges something in these rules, and people may well do better.",
			botName(t.rival.bot), percent(t.rival.WinRate), botName(own), percent(t.rate().WinRate))
	}
}

// addFatalRule speaks up where one rule decides most lost games, unless hardly any game is lost.
func (f *findings) addFatalRule(r *Result, t *tally, player bot.Name) {
	const fewestLosses, leastShare = 10, 0.05
	lost := r.Games - r.Wins
	for i, games := range t.counts[lossesByRule] {
		if 2*games > lost && games >= fewestLosses && ratio(lost, r.Games) >= leastShare {
			f.doubt("Take this win rate with care: the {bot} bot loses {share} of its lost games to one rule, “{rule}”. "+
				"Watch a typical loss, and see whether people would do the same.",
				botName(player), percentOf(games, lost), r.Salamamba.Rules[i].Title)
		}
	}
}

// addUpset speaks up where a weaker bot beats a stronger one at the same table.
func (f *findings) addUpset(seats []Rate, bots []bot.Name) {
	for weak := range seats {
		for strong := range seats {
			if low, _ := changeInterval(seats[strong], seats[weak]); low > 0 && isWeaker(bots[weak], bots[strong]) {
				f.doubt("Take these win rates with care: player {seat} ({weaker}) wins more often than the stronger player {other} ({bot}). "+
					"Either the seat counts for more than skill, or that bot misjudges these rules.",
					weak+1, botName(bots[weak]), strong+1, botName(bots[strong]))
				return
			}
		}
	}
}

// doubts gathers those of all settings, each with its setting's name if there are several.
func (r *Report) doubts() (f findings) {
	const most = 4
	for _, result := range r.Results {
		for _, finding := range result.Findings {
			switch {
			case finding.Doubt && len(r.Results) == 1:
				f = append(f, finding)
			case finding.Doubt:
				f.doubt("{setting}: {doubt}", r.SayLabel(result.Setting), finding.said())
			}
		}
	}
	if more := len(f) - most + 1; len(f) > most {
		f = f[:most-1]
		f.doubt("There are {count} more such doubts, at other levels.", more)
	}
	return f
}

// said falls back on the text of a report that was read from a file.
func (f Finding) said() message.Message {
	if f.Said.IsZero() {
		return message.Verbatim(f.Text)
	}
	return f.Said
}
