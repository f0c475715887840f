package games

import (
	"fmt"
	"strconv"
	"strings"

	"coil/replay"
	"coil/rules"
	"coil/rules/serpent"
)

type serpentTable struct{ state *serpent.State }

func (serpentTable) hasSecrets() bool { return false }

func (serpentTable) learn(map[string]string) {}

func (t serpentTable) show(p *position, last *replay.Step, names players) {
	s := t.state
	p.Prompt = replay.Prompt(names.tags, s.Status())
	for _, legal := range s.Legal() {
		p.Choices = append(p.Choices, choice{Choice: legal})
	}
	if score, _, _ := strings.Cut(last.Action, " "); s.Status().UnderWay {
		p.Dice = []thing{die(score, "Score: "+score)}
	}
	for seat, side := range s.Sides() {
		number, name := strconv.Itoa(seat+1), names.of(p.Turn, seat)
		note := fmt.Sprintf("%d waiting, %d racing, %d divine", side.Waiting, len(side.Animals), len(side.Divine))
		if s.Left(seat) == 0 {
			note = "out"
		}
		p.Sides = append(p.Sides, thing{Key: number, Name: name, Count: s.Left(seat), Note: note, Picture: inPage(seatPicture(seat))})
	}
	if s.Result() == rules.Drawn {
		p.Player = ""
	}
	if p.CanEnd && p.Result == rules.Open { // the move is made, and the seat is already the next turn's
		p.Turn++
	}
}
