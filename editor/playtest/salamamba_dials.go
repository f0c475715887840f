package playtest

import (
	"regexp"
	"slices"
	"strconv"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// The track is needed for the win rate, so the length comes from these. The goal goes first, as it needs no new die.
var salamambaDials = []func(draft) dial{goalDial, snakeDieDial}

// goalDial is the largest number of tokens that the goal asks for, from half of it to twice as many.
func goalDial(d draft) (k dial) {
	g, lines := variantsOf(d.scenario)[0], treeOf(d.scenario).Get("goal")
	for i, condition := range g.Goal {
		reads, line := g.Reads(condition), lines.Get(strconv.Itoa(i))
		if len(reads) != 1 || reads[0].Part != salamamba.PartFound || reads[0].Maybe || reads[0].Low <= k.now || line == nil {
			continue
		}
		now := reads[0].Low
		at := regexp.MustCompile(`\b` + strconv.Itoa(now) + `\b`).FindStringIndex(line.Value)
		if at == nil {
			continue
		}
		k = dial{(now + 1) / 2, now, 2 * now, func(n int) (message.Message, []Change) {
			told := message.New("Have the goal ask for {tokens, counted} instead of {before}. If the story names that number, change it there too.",
				g.SayTokens(reads[0].Tokens, n), now)
			return told, []Change{changeOf(line.Value[:at[0]]+strconv.Itoa(n)+line.Value[at[1]:], "goal", strconv.Itoa(i))}
		}}
	}
	return k
}

// snakeDieDial counts the pips that are taken off the snake die, which keeps one on each face. Below 0 they are added.
func snakeDieDial(d draft) dial {
	before, pips := variantsOf(d.scenario)[0].SnakeDie, 0
	for _, face := range before {
		pips += face
	}
	return dial{-min(2*pips, 4*len(before)), 0, max(0, pips-len(before)), func(fewer int) (message.Message, []Change) {
		faces := slices.Clone(before)
		// Going round the faces keeps the die as uneven as it was.
		for i, left := 0, fewer; left != 0; i++ {
			if face := &faces[i%len(faces)]; left < 0 {
				*face, left = *face+1, left+1
			} else if *face > 1 {
				*face, left = *face-1, left-1
			}
		}
		slices.Sort(faces)
		told := message.New("Play with a snake die of {faces} instead of {before}. The kit has one to print.",
			message.Join(", ", faces), message.Join(", ", before))
		return told, []Change{changeOf(faces, "dice", "snake")}
	}}
}
