package playtest

import (
	"cmp"
	"context"
	"math"

	"coil/editor"
	"coil/rules/message"
)

// Effect is how a measure changed between two sets of games that were played with the same dice.
type Effect struct {
	// By is the change, which lies within Margin of the true one (95%).
	By     float64         `json:"by"`
	Margin float64         `json:"margin"`
	Text   message.Message `json:"text"`
	// sign is 0 for a change that chance could explain.
	sign int
}

// judge gives the change's size and its margin in the steps that they are shown in. The margin is rounded up, and a
// change counts only if it is larger as shown.
func (e *Effect) judge(step float64) (size, margin float64) {
	size, margin = math.Round(math.Abs(e.By)/step), max(1, math.Ceil(e.Margin/step))
	if size > margin {
		e.sign = cmp.Compare(e.By, 0)
	}
	return size, margin
}

// A series has a setting's games by their numbers.
type series []played

// playEach tells of its progress in games.
func playEach(ctx context.Context, scenario *editor.Scenario, o Options, progress func(more int)) (series, error) {
	const batch = 50
	p, err := o.pool(scenario)
	if err != nil {
		return nil, err
	}
	games := make(series, o.Games)
	p.each = func(number int, game played) { games[number] = game }
	for p.played < o.Games {
		more := min(batch, o.Games-p.played)
		if err := p.playTo(ctx, p.played+more); err != nil {
			return nil, err
		}
		progress(more)
	}
	return games, nil
}

func (s series) means() (wins, turns float64) {
	won, sum := 0, 0
	for _, game := range s {
		if sum += game.turns; game.won {
			won++
		}
	}
	return ratio(won, len(s)), ratio(sum, len(s))
}

func (s series) said(hasWins bool, pace float64) message.Message {
	wins, turns := s.means()
	length := message.New("{turns} turns or {minutes}", message.Decimal(turns, 1), SayMinutes(turns, turns, pace))
	if !hasWins {
		return message.New("As it is, a game takes {length} on average.", length)
	}
	return message.New("As it is, {rate} of games are won at one star, and a game takes {length} on average.", percent(wins), length)
}

// winsEffect has Agresti and Min's margin for matched pairs, which is not 0 even when no game went differently.
func winsEffect(before, after series) Effect {
	var gained, lost float64
	for i, game := range after {
		if game.won && !before[i].won {
			gained++
		} else if !game.won && before[i].won {
			lost++
		}
	}
	n := float64(len(after))
	e := Effect{By: (gained - lost) / n, Margin: z95 * math.Sqrt(gained+lost+1-(gained-lost)*(gained-lost)/(n+2)) / (n + 2)}
	wins, _ := after.means()
	_, points := e.judge(0.01)
	switch margin := int(points); e.sign {
	case 1:
		e.Text = message.New("{rate} won: {points} more, give or take {margin}", percent(wins), pointCount(e.By), margin)
	case -1:
		e.Text = message.New("{rate} won: {points} fewer, give or take {margin}", percent(wins), pointCount(e.By), margin)
	default:
		e.Text = message.New("{rate} won, give or take {margin}: no clear change", percent(wins), margin)
	}
	return e
}

func turnsEffect(before, after series) Effect {
	_, was := before.means()
	_, turns := after.means()
	e, squares, n := Effect{By: turns - was}, 0.0, float64(len(after))
	for i, game := range after {
		off := float64(game.turns-before[i].turns) - e.By
		squares += off * off
	}
	e.Margin = z95 * math.Sqrt(squares/(n-1)/n)
	size, tenths := e.judge(0.1)
	length, by, margin := message.Decimal(turns, 1), message.Decimal(size/10, 1), message.Decimal(tenths/10, 1)
	switch e.sign {
	case 1:
		e.Text = message.New("{turns} turns: {by} more, give or take {margin}", length, by, margin)
	case -1:
		e.Text = message.New("{turns} turns: {by} fewer, give or take {margin}", length, by, margin)
	default:
		e.Text = message.New("{turns} turns, give or take {margin}: no clear change", length, margin)
	}
	return e
}
