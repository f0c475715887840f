package games

import (
	"fmt"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/replay"
	"coil/rules"
	"coil/rules/serpent"
)

func (p *position) showSerpent(s *serpent.State, last *replay.Step, names players) {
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
		p.Sides = append(p.Sides, thing{Key: number, Name: name, Count: s.Left(seat), Note: note, Picture: inPage(draw.Icon("player" + number))})
		if rest, named := strings.CutPrefix(p.Prompt, "Player "+number+" "); named {
			p.Prompt = name + " " + rest
		}
	}
	if s.Result() == rules.Drawn {
		p.Player = ""
	}
}
