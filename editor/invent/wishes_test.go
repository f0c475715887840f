package invent_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"coil/editor/invent"
	"coil/editor/playtest"
)

func salamambaWish(win, turns float64, ideas string) invent.Wish {
	return invent.Wish{Win: &win, Turns: turns, Ideas: strings.Fields(ideas)}
}

func boxWish(win, turns float64, setting string) invent.Wish {
	return invent.Wish{Win: &win, Turns: turns, Box: true, Setting: setting}
}

func serpentWish(players int, turns float64, ideas string) invent.Wish {
	return invent.Wish{Game: "serpent", Players: players, Turns: turns, Ideas: strings.Fields(ideas)}
}

var wishes = []invent.Wish{
	salamambaWish(0.75, 12, ""), salamambaWish(0.75, 15, "wolf"), salamambaWish(0.9, 4, ""), salamambaWish(0.5, 6, "mud"),
	salamambaWish(0.95, 10, "little-ones"), salamambaWish(0.2, 10, ""), salamambaWish(0.3, 25, "nightfall"), salamambaWish(0.8, 60, ""),
	salamambaWish(0.6, 40, "weather-cards"), salamambaWish(0.85, 14, "birthday"), salamambaWish(0.7, 20, "hungry-dragon ice"),
	salamambaWish(0.65, 18, "carry-home flood"), salamambaWish(0.75, 12, "fairy-well wise-owl"), salamambaWish(0.5, 16, "hearts prowling-witch"),
	salamambaWish(0.8, 9, "name-letters"), salamambaWish(0.6, 22, "gate-and-plate thieving-witch storm"), salamambaWish(0.4, 12, "sleeping-potion thorns"),
	salamambaWish(0.7, 15, "growing-snake catch-the-hare"), salamambaWish(0.9, 30, "medals player-powers seven-league-boots"),
	{Win: new(0.75), Turns: 15, Surprise: true},
	boxWish(0.75, 8, "forest"), boxWish(0.5, 20, "pond"), boxWish(0.8, 30, "castle"),
	serpentWish(2, 150, ""), serpentWish(2, 20, ""), serpentWish(3, 90, "slides-and-ladders"), serpentWish(4, 200, "teams quicksand"),
	serpentWish(2, 120, "lion"), serpentWish(2, 300, "fox-and-frog"), serpentWish(6, 180, "fair-wind bounce"),
}

// BenchmarkWishes reports the worst of each figure, and fails for a chapter that is not what was wished.
func BenchmarkWishes(b *testing.B) {
	const freshGames = 4000
	worst := map[string]float64{}
	var times []float64
	note := func(figure string, value, limit float64) string {
		if worst[figure] = max(worst[figure], value); value > limit {
			b.Errorf("%s is %.1f, and may be %.0f", figure, value, limit)
		}
		return fmt.Sprintf("%s %.2f", figure, value)
	}
	for round := 0; b.Loop(); round++ {
		for i, wish := range wishes {
			wish.Seed = uint64(100*round + i)
			began := time.Now()
			untilFirst := sync.OnceValue(func() float64 { return time.Since(began).Seconds() })
			c := made(b, wish, invent.Options{Progress: func(invent.Sketch) { untilFirst() }})
			times = append(times, time.Since(began).Seconds())
			fresh := played(b, c.Scenario, 1, freshGames, 1)[0]
			figures := []string{
				note("first-board-s", untilFirst(), math.Inf(1)), note("chapter-s", times[len(times)-1], math.Inf(1)),
				note("length-%-off", 100*math.Abs(fresh.MeanTurns/wish.Turns-1), 100*playtest.LengthTolerance),
			}
			if wish.Win != nil {
				figures = append(figures, note("win-points-off", 100*math.Abs(fresh.WinRate-*wish.Win), 100*playtest.Tolerance))
			} else {
				figures = append(figures, note("seat-points-off", 100*seatGap(fresh.Serpent.Seats, wish), 100*playtest.SeatTolerance))
			}
			fmt.Printf("%2d %-40s %s %s\n", i+1, c.Title, strings.Join(figures, ", "), gaveWay(c))
		}
	}
	for figure, value := range worst {
		b.ReportMetric(value, "worst-"+figure)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-chapter-s")
}

func seatGap(seats []playtest.Rate, wish invent.Wish) (gap float64) {
	fair := 1 / float64(len(seats))
	if slices.Contains(wish.Ideas, "teams") {
		fair *= 2
	}
	for _, seat := range seats {
		gap = max(gap, math.Abs(seat.WinRate-fair))
	}
	return gap
}
