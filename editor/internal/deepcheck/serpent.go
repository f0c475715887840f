package deepcheck

import (
	"slices"
	"strconv"

	"coil/rules"
	"coil/rules/serpent"
)

// checkSerpent finds the switches and marks that can never matter, and the players who can never get anywhere.
func checkSerpent(g *serpent.Game) (problems rules.Problems) {
	stands := SerpentSquares(g)
	var stuck []int
	for seat, squares := range stands {
		if squares[1] && !squares[g.Squares] {
			stuck = append(stuck, seat)
		}
	}
	anyArrives := slices.ContainsFunc(stands, func(squares []bool) bool { return squares[g.Squares] })
	for _, seat := range stuck {
		// Where the scores alone keep everybody from the head, the compiler has said so.
		if anyArrives || g.Seat(seat).Bonus != 0 {
			problems.Warn([]string{"seats", strconv.Itoa(seat + 1)}, "It is impossible for player {seat}'s animals to reach the head: their steps never add up to square {square}.",
				seat+1, g.Squares).Cells = []string{strconv.Itoa(g.Squares)}
		}
	}
	// Once an animal has ascended, it or a divine creature may get to other squares.
	for square := 1; square <= g.Squares && anyArrives && g.Win == (serpent.Win{Aim: serpent.Ascents, Count: 1}); square++ {
		if len(g.MarksAt(square)) > 0 && !slices.ContainsFunc(stands, func(squares []bool) bool { return squares[square] }) {
			problems.Warn([]string{"marks", strconv.Itoa(square)}, "No animal can land on square {square}, so its mark does nothing.", square).Cells = []string{strconv.Itoa(square)}
		}
	}
	if g.Blockades && g.Animals == 1 && len(g.Teams) == 0 {
		problems.Warn([]string{"blockades"}, "A blockade takes two animals of one side, and each side has only one.")
	}
	if races := g.Win.Aim == serpent.Homecomings || g.Win.Aim == serpent.Ascents; races && g.Win.Count <= g.Lion {
		problems.Warn([]string{"lion"}, "The lion never gets to play: the game is won before it wakes.")
	}
	hunts, isSafe := g.Win.Aim == serpent.LastIn || g.Win.Aim == serpent.Catches, true
	for square := 1; square <= g.Squares; square++ {
		isSafe = isSafe && g.HasMark(square, serpent.Safe)
	}
	if hunts && isSafe {
		problems.Warn([]string{"marks"}, "Every square is safe, so it is impossible to catch an animal and every game is drawn.")
	}
	return problems
}

// SerpentSquares tells for each seat, by square, where its animals can ever stand before they ascend.
// It lets every jump, swap and slide happen or not as suits them, so a square that it leaves out is out of reach for sure.
func SerpentSquares(g *serpent.Game) [][]bool {
	stands := make([][]bool, g.Players)
	for seat := range stands {
		stands[seat] = make([]bool, g.Squares+1)
	}
	type place struct{ seat, square int }
	var queue []place
	visit := func(seat, square int) {
		if !stands[seat][square] {
			stands[seat][square], queue = true, append(queue, place{seat, square})
		}
	}
	for seat := range stands {
		if len(g.Seat(seat).Special) > 0 {
			visit(seat, 1)
		}
		if square := g.Seat(seat).HeadStart; square > 0 {
			visit(seat, square)
		}
	}
	for i := 0; i < len(queue); i++ {
		seat, from := queue[i].seat, queue[i].square
		for _, to := range landings(g, seat, from) {
			if visit(seat, to); g.Marks[to].Effect == serpent.Slide {
				visit(seat, g.Marks[to].To)
			}
		}
		// A swap puts an opponent where the hitter came from, which on the way home may be anywhere. So may being sent back.
		for other := range stands {
			hit, plays := g.Seat(seat).Hit, stands[other][1] || g.Seat(other).HeadStart > 0
			if hit != serpent.Swap && hit != serpent.SendBack || g.SideOf(other) == g.SideOf(seat) || !plays {
				continue
			}
			visit(other, from)
			anywhere := from == g.Squares && g.WayHome || hit == serpent.SendBack && (from == 1 || from == g.Seat(seat).HeadStart)
			for square := 1; square <= g.Squares && anywhere; square++ {
				visit(other, square)
			}
		}
	}
	return stands
}

// landings lists where an animal can come down from a square, jumping over as many of its side as there are.
func landings(g *serpent.Game, seat, from int) (squares []int) {
	allies := -1
	for other := range g.Players {
		if g.SideOf(other) == g.SideOf(seat) {
			allies += g.Animals
		}
	}
	own := g.Seat(seat)
	for _, throw := range g.Throws {
		step := throw.Score + own.Bonus
		for jumps, to := 0, from+step; step > 0 && jumps <= allies && to-step <= g.Squares; jumps, to = jumps+1, to+step {
			switch {
			case to <= g.Squares:
				squares = append(squares, to)
			case own.Finish == serpent.AnyFinish:
				squares = append(squares, g.Squares)
			case own.Finish == serpent.Bounce && to < 2*g.Squares:
				squares = append(squares, 2*g.Squares-to)
			}
		}
	}
	return squares
}
