package salamambabot

import sm "coil/rules/salamamba"

// race is the chance that the dice give exactly so many more moves, by the spaces that the witch has left.
// The last of a row stands for all that are more.
type race [raceRoom + 1][raceMoves]float32

const raceRoom, raceMoves = 32, 32

// newRace is for a pace of the witch, or with -1 for the magic die.
func newRace(g *sm.Game, pace int) *race {
	faces := g.MagicDie
	if pace >= 0 {
		faces = []sm.Face{sm.Face(min(pace, raceRoom))}
	}
	var atLeast [raceRoom + 1][raceMoves + 1]float32
	r := &race{}
	for room := 1; room <= raceRoom; room++ {
		atLeast[room][0] = 1
		for moves := 1; moves < raceMoves; moves++ {
			for _, face := range faces {
				for _, score := range g.SnakeDie {
					atLeast[room][moves] += atLeast[max(room-hats(face), 0)][max(moves-max(score, 1), 0)] / float32(len(faces)*len(g.SnakeDie))
				}
			}
		}
		for moves := range raceMoves {
			r[room][moves] = atLeast[room][moves] - atLeast[room][moves+1]
		}
	}
	return r
}

// races are by the witch's pace.
type races map[int]*race

// movesToCome is the chance of each number of moves after this turn's.
func (r races) movesToCome(g *sm.Game, s *sm.State) *[raceMoves]float32 {
	pace, paced := s.Pace()
	if !paced {
		pace = -1
	}
	if r[pace] == nil {
		r[pace] = newRace(g, pace)
	}
	room := g.Track.Last - s.Witch()
	if face, _ := s.Dice(); s.Phase() == sm.Rolled {
		room -= max(hats(face), pace)
	}
	return &r[pace][min(max(room, 1), raceRoom)]
}
