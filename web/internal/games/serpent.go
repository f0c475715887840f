package games

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/replay"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/serpent"
)

type serpentTable struct{ game *serpent.Game }

func (serpentTable) hasSecrets() bool { return false }

func (serpentTable) turnTakers() int { return 1 }

func (serpentTable) learn(rules.State, map[string]string) {}

func (t serpentTable) seatPicture(seat int) *draw.Picture {
	return draw.SeatPiece(t.game, seat, draw.Ordinary)
}

func (t serpentTable) show(p *position, state rules.State, last *replay.Step, names players) {
	s := state.(*serpent.State)
	for _, legal := range s.Legal() {
		p.Choices = append(p.Choices, choice{Choice: legal})
	}
	if s.Status().UnderWay {
		p.Dice = t.dice(p, s, last)
	}
	for seat, side := range s.Sides() {
		p.Sides = append(p.Sides, thing{
			Key: strconv.Itoa(seat + 1), Name: names.of(p.Turn, seat), Count: s.Left(seat),
			Note: t.sayStanding(s, seat, side, names), Picture: p.inPage(t.seatPicture(seat)),
		})
	}
	for _, own := range t.game.SaySwitches() {
		p.Switches = append(p.Switches, own.Said)
	}
	if s.Result() == rules.Drawn {
		p.Player = message.Message{}
	}
	if p.CanEnd && p.Result == rules.Open { // the move is made, and the seat is already the next turn's
		p.Turn++
	}
}

func (serpentTable) dice(p *position, _ rules.State, action *replay.Step) []thing {
	score, _, _ := strings.Cut(action.Action, " ")
	return []thing{p.die(score, message.New("Score: {score}", score))}
}

func (serpentTable) peeked(*position, *replay.Step) []peek { return nil }

func (t serpentTable) sayStanding(s *serpent.State, seat int, side serpent.Side, names players) message.Message {
	g := t.game
	var facts []message.Message
	note := func(holds bool, pattern message.Pattern, args ...any) {
		if holds {
			facts = append(facts, message.New(pattern, args...))
		}
	}
	isOut := s.Left(seat) == 0 && side.Home == 0
	note(isOut, "out##of the game, with no animal left")
	note(!isOut && !g.WayHome, "{waiting} waiting, {racing} racing, {divine} divine", side.Waiting, len(side.Animals), len(side.Divine))
	note(!isOut && g.WayHome, "{waiting} waiting, {racing} racing, {home} home", side.Waiting, len(side.Animals), side.Home)
	note(side.LionWaits, "the lion is awake")
	note(g.WayHome && len(side.Divine) > 0, "the lion hunts")
	prizesDecide := len(g.Prizes()) > 0 && g.Win.Aim != serpent.PrizesTaken
	note(prizesDecide, "{count, plural, one {# prize} other {# prizes}}", side.Prizes)
	note(g.Win.Aim != serpent.LastIn && !prizesDecide, "to win: {have} of {need}", s.Tally(seat), g.Win.Count)
	note(g.Win.Aim != serpent.LastIn && prizesDecide, "to end the game: {have} of {need}", s.Tally(seat), g.Win.Count)
	note(s.Misses(seat), "misses a turn")
	var partners []message.Message
	for other := range g.Players {
		if other != seat && g.SideOf(other) == g.SideOf(seat) {
			partners = append(partners, names.of(1, other))
		}
	}
	note(len(partners) > 0, "with {partners}", message.And(partners))
	return message.Join(" · ", facts)
}

func (t serpentTable) hasRules() bool {
	return slices.ContainsFunc(t.game.Marks, func(mark serpent.Mark) bool { return mark.Effect != serpent.Unmarked })
}
