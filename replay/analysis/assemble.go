package analysis

import (
	"math"
	"slices"
	"strings"

	"coil/replay"
	"coil/rules/bot"
	"coil/rules/message"
)

// assemble turns what has been measured so far into an analysis.
func (a *analyst) assemble() *Analysis {
	status := a.game.State(a.last).Status()
	result := &Analysis{
		Seed: a.Seed, Effort: a.Effort, Bot: a.Bot, BotVersion: bot.Version,
		Result: status.Result, Winner: status.Winner, Length: 1 + len(a.setup) + len(a.steps),
		Players: a.game.Record.Tags.Players(), Turns: []Turn{}, Sides: sidesOf(a.game), Mistakes: []Mistake{}, Story: []Moment{},
	}
	result.Strength, _ = a.Bot.Strength()
	now := Point{At: replay.StartAddress, Exact: a.start.exact != nil}
	now.Chances, now.Noise = a.estimate(a.start)
	result.StartWinChance, result.Points = now.Chances[0], []Point{now}
	for _, step := range a.setup {
		now.At = step.Address()
		result.Points = append(result.Points, now)
	}
	for i := range a.judged {
		v := &a.judged[i]
		if first := v.steps[0].Turn; len(result.Turns) == 0 || result.Turns[len(result.Turns)-1].Turn != first.Number {
			played := notation(first.Steps)
			result.Turns = append(result.Turns, Turn{Turn: first.Number, Seat: first.Seat, Played: played, Best: played, Exact: true})
		}
		turn, before := &result.Turns[len(result.Turns)-1], now
		for j, step := range v.steps {
			if now.At, now.Turn = step.Address(), turn.Turn; v.samples[j] != nil {
				now.Chances, now.Noise = a.estimate(v.samples[j])
				now.Exact = v.samples[j].exact != nil
			}
			result.Points = append(result.Points, now)
			turn.Allowed = turn.Allowed || step.Bent != nil
		}
		turn.At, turn.WinChance, turn.Noise = now.At, now.Chances[0], now.Noise
		turn.Exact = turn.Exact && v.exact
		result.splitLuckAndLoss(turn, v, before, now)
	}
	for seat := range result.Sides {
		side := &result.Sides[seat]
		side.LuckNoise = math.Hypot(side.LuckNoise, math.Hypot(result.Points[0].Noise, now.Noise))
	}
	result.Exact = result.Points[0].Exact && len(result.Points) == result.Length
	return result
}

// splitLuckAndLoss splits what a stretch changed into luck and loss.
func (a *Analysis) splitLuckAndLoss(turn *Turn, v *judgedStretch, before, after Point) {
	for seat := range a.Sides {
		a.Sides[seat].Luck += after.Chances[seat] - before.Chances[seat]
		if seat != turn.Seat && v.loss > 0 {
			a.Sides[seat].Gifts -= v.lost[seat]
		}
	}
	side := &a.Sides[turn.Seat]
	turn.Luck += after.Chances[turn.Seat] - before.Chances[turn.Seat] + v.loss
	if side.Luck += v.loss; v.loss > 0 {
		side.LuckNoise = math.Hypot(side.LuckNoise, v.noise)
	}
	if v.loss > turn.Loss {
		first := v.steps[v.deviation.first]
		shared := first.Turn.Steps[:slices.Index(first.Turn.Steps, first)]
		turn.Best = strings.Join(append(actions(shared), v.better.actions()...), "; ")
		turn.LossNoise = v.noise
	} else if turn.Loss == 0 {
		turn.LossNoise = max(turn.LossNoise, v.noise)
	}
	turn.Loss, side.Loss = turn.Loss+v.loss, side.Loss+v.loss

	grade := gradeOf(v.loss)
	if grade == "" {
		return
	}
	if grade == GradeBlunder || turn.Grade == "" || turn.Grade == GradeSlip {
		turn.Grade = grade
	}
	side.Mistakes++
	a.Mistakes = append(a.Mistakes, Mistake{
		At: v.steps[v.worst].Address(), Turn: turn.Turn, Seat: turn.Seat, Grade: grade, Loss: v.loss, Noise: v.noise, Exact: v.exact,
		From: v.steps[v.deviation.first].Previous.Address(), Played: notation(v.steps[v.deviation.first:]),
		Better: v.better, Line: strings.Join(v.line, "; "),
	})
}

// actions lists what some steps played. A throw that its move restates is left out.
func actions(steps []*replay.Step) (played []string) {
	for _, step := range steps {
		if step.Completes && len(played) > 0 {
			played = played[:len(played)-1]
		}
		if step.Played && step.Action != "" {
			played = append(played, step.Action)
		}
	}
	return played
}

func notation(steps []*replay.Step) string { return strings.Join(actions(steps), "; ") }

// percent writes a chance for people. It never rounds one to none or all when it is not.
func percent(chance float64) message.Message { return message.New("{share}%", wholePercent(chance)) }

func wholePercent(chance float64) int {
	if chance <= 0 || chance >= 1 {
		return int(100 * chance)
	}
	return min(max(int(100*chance+0.5), 1), 99)
}
