package games

import (
	"strconv"
	"strings"

	"coil/replay"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/serpent"
)

type serpentTable struct{ state *serpent.State }

func (serpentTable) hasSecrets() bool { return false }

func (serpentTable) learn(map[string]string) {}

func (t serpentTable) show(p *position, last *replay.Step, names players) {
	s := t.state
	for _, legal := range s.Legal() {
		p.Choices = append(p.Choices, choice{Choice: legal})
	}
	if score, _, _ := strings.Cut(last.Action, " "); s.Status().UnderWay {
		p.Dice = []thing{p.die(score, message.New("Score: {score}", score))}
	}
	for seat, side := range s.Sides() {
		number, name := strconv.Itoa(seat+1), names.of(p.Turn, seat)
		note := message.New("{waiting} waiting, {racing} racing, {divine} divine", side.Waiting, len(side.Animals), len(side.Divine))
		if s.Left(seat) == 0 {
			note = message.New("out##of the game, with no animal left")
		}
		p.Sides = append(p.Sides, thing{Key: number, Name: name, Count: s.Left(seat), Note: note, Picture: p.inPage(seatPicture(seat))})
	}
	if s.Result() == rules.Drawn {
		p.Player = message.Message{}
	}
	if p.CanEnd && p.Result == rules.Open { // the move is made, and the seat is already the next turn's
		p.Turn++
	}
}
