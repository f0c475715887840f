package invent

import (
	"cmp"
	"context"
	"math"
	"slices"

	"coil/editor"
	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/serpent"
)

// What a game of Serpent can be.
const fewestThrows, mostThrows = 3, 2000

// An entrant is a spiral with its course, and how that played.
type entrant struct {
	spiral
	course
	standings
	// missed is 0 if it is all that was wished, and settled is the part of that which no polish changes.
	missed, settled, unfairness float64
}

// A stable is where one contender for a game of Serpent is worked on.
type stable struct {
	*workshop
	random *rules.Rand
	length float64
	best   entrant
	appeal float64
}

// inventSerpent fits all contenders' lengths, evens out the seats of those that play best, and confirms the nearest.
func (w *workshop) inventSerpent(ctx context.Context) (*Chapter, error) {
	field := make([]*stable, contenders)
	err := sideBySide(ctx, contenders, func(ctx context.Context, i int) error {
		field[i] = &stable{workshop: w, random: w.randomFor(i), length: clamp(w.turns, fewestThrows, mostThrows)}
		return field[i].shape(ctx)
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(field, func(a, b *stable) int { return cmp.Compare(a.best.missed-a.appeal, b.best.missed-b.appeal) })
	const atATime = 2
	var winner *stable
	for pair := range slices.Chunk(field, atATime) {
		if err := sideBySide(ctx, len(pair), func(ctx context.Context, i int) error { return pair[i].polish(ctx) }); err != nil {
			return nil, err
		}
		for _, s := range pair {
			if winner == nil || s.best.missed < winner.best.missed {
				winner = s
			}
		}
		if winner.best.missed <= winner.best.settled+0.1 {
			break
		}
	}
	w.report(1, winner.best.game)
	return winner.finish(ctx)
}

func (s *stable) firstSpiral() spiral {
	d := spiral{Recipe: s.plan}
	d.Board, d.Switches = uint32(s.random.Uint64()), uint32(s.random.Uint64())
	d.Format, d.Size = 2+s.random.IntN(4), manySquares/2
	for seat := range d.starts {
		d.starts[seat] = 1 + seat
	}
	if s.keeps(Board) {
		d.Board, d.Size = s.Like.Board, s.Like.Size
	}
	if s.keeps(Rules) {
		d.Switches, d.Format = s.Like.Switches, s.Like.Format
	}
	return s.stretched(d, s.length/(formats[d.Format].turnsPerSquare*float64(d.Size*s.seats())))
}

func (s *stable) shape(ctx context.Context) error {
	const rounds = 8
	d := s.firstSpiral()
	for round := 0; round < rounds && (round == 0 || s.best.missed > 0); round++ {
		e, err := s.try(ctx, d, shaping, within(60_000, s.length, 100, 1500))
		if err != nil {
			return err
		}
		if round == 0 {
			s.report(0, e.game)
		}
		if round == 0 || e.missed < s.best.missed {
			s.best = e
		}
		for _, name := range e.fitted {
			if e.merits.InPlay[name] < safelyMost {
				d.leaning = d.with(name, 1)
			}
		}
		if d = s.stretched(d, clamp(s.length/e.meanTurns, 0.3, 3)); d.Size == e.Size && !s.keeps(Board) {
			d.Board = uint32(s.random.Uint64())
		}
	}
	m := &s.best.merits
	var err error
	m.Expert, m.Casual, err = s.best.duel(ctx, s.seed(shaping), s.duels(12_000))
	s.appeal = m.appeal()
	s.report(1, s.best.game)
	return err
}

// duels is how many games the expert can play in some turns. She thinks longer with more animals and seats.
func (s *stable) duels(turns int) int {
	const usualAnimals = 3
	return within(turns*usualAnimals/max(s.best.game.Animals, usualAnimals), s.best.meanTurns, 12, 1200)
}

// try lays a spiral and plays it. Seats are judged only after the shaping, as that takes many games.
func (s *stable) try(ctx context.Context, d spiral, stage, games int) (e entrant, err error) {
	e.spiral = d
	if e.course, err = s.lay(d, ""); err != nil {
		return e, err
	}
	if e.standings, err = e.stand(ctx, s.seed(stage), games, round(2*float64(games)*s.length)); err != nil {
		return e, err
	}
	for _, name := range e.fitted {
		if e.marked[name] != nil {
			continue
		}
		// A switch is in play if the game would have gone otherwise without it.
		plain, err := s.lay(d, name)
		if err != nil {
			e.merits.InPlay[name] = 1 // its handicaps are for seats that only the idea brings
			continue
		}
		e.merits.InPlay[name] = e.differs(plain, s.seed(stage), min(e.games/4+1, 400))
	}
	length := offBy(e.meanTurns, s.length)
	e.settled = 3*e.merits.shyness(e.fitted) + 10*max(0, e.drawn-0.005) + 50*float64(len(d.Ideas)-len(e.fitted))
	if stage != shaping && !s.favoursASeat() {
		e.unfairness = unfairness(e.game, e.seats)
	}
	e.missed = e.settled + 4*max(0, length-nearLength) + 8*max(0, length-0.85*playtest.LengthTolerance) +
		20*max(0, e.unfairness-fairEnough) + 40*max(0, e.unfairness-playtest.SeatTolerance) + 20*float64(len(editor.Check(e.scenario)))
	return e, nil
}

// These are well inside what is promised, so that fresh games seldom disagree.
const fairEnough, nearLength = 0.012, 0.07

func (s *stable) favoursASeat() bool {
	return slices.ContainsFunc(s.plan.Ideas, func(name string) bool { return s.known[name].Inventing.Uneven })
}

func (s *stable) fairGames() int { return within(1_200_000, s.length, 2000, 8000) }

// polish evens out the seats by moving the starts, and by handicaps if the seats differ too much for that.
func (s *stable) polish(ctx context.Context) error {
	const rounds = 40
	d, budget, seen := s.best.spiral, 9_000_000, map[[serpent.MaxPlayers]int]bool{}
	for round := 0; round < rounds && budget > 0 && (round == 0 || s.best.missed > s.best.settled); round++ {
		e, err := s.try(ctx, d, polishing, s.fairGames())
		if err != nil {
			return err
		}
		if budget -= e.games*int(e.meanTurns) + 30_000*(1+len(d.Ideas)); round == 0 || e.missed < s.best.missed {
			s.best = e
		}
		d, seen[d.starts] = s.best.spiral, true
		if offBy(s.best.meanTurns, s.length) > nearLength && !s.keeps(Board) && round%2 == 1 {
			d.Size = clamp(int(math.Round(float64(d.Size)*s.length/s.best.meanTurns))+s.random.IntN(3)-1, fewestSquares+s.seats(), mostSquares)
			d.Board = uint32(s.random.Uint64())
			continue
		}
		const tooUneven = 2 * playtest.SeatTolerance
		if round == 2 && s.best.unfairness > tooUneven {
			if d.handicaps, err = s.handicaps(ctx); err != nil {
				return err
			}
			continue
		}
		for tries := 0; seen[d.starts] && tries < rounds; tries++ {
			d.starts = s.movedStarts(tries)
		}
	}
	return nil
}

// handicaps are the tuner's.
func (s *stable) handicaps(ctx context.Context) ([]playtest.Change, error) {
	tuning, err := playtest.Tune(ctx, s.best.scenario, playtest.TuneOptions{
		Bot: bot.Casual, Games: within(200_000, s.length, 200, 2000), Seed: s.seed(polishing), Workers: 1,
	})
	if err != nil {
		return nil, err
	}
	return tuning.Changes, nil
}

// movedStarts moves each seat's start by how far its wins were from the mean, and a little by chance after a first try.
func (s *stable) movedStarts(tries int) (starts [serpent.MaxPlayers]int) {
	e, mean := s.best, 0.0
	for _, rate := range e.seats {
		mean += rate / float64(len(e.seats))
	}
	// Luck grows with the root of a game's length, and so does the lead that it takes to outweigh it.
	lead, reach := 2*math.Sqrt(e.meanTurns/float64(len(e.seats))), min(tries, 1+tries/8)
	wanted := make([]int, len(e.seats))
	for seat, rate := range e.seats {
		wanted[seat] = e.starts[seat] + round(lead*(mean-rate)/max(mean, 0.01)) + s.random.IntN(2*reach+1) - reach
	}
	for seat, square := range wanted {
		for starts[seat] = min(square-slices.Min(wanted)+1, e.Size/3); slices.Contains(starts[:seat], starts[seat]); {
			starts[seat]++
		}
	}
	return starts
}

func (s *stable) finish(ctx context.Context) (*Chapter, error) {
	var e entrant
	var expert, casual float64
	err := sideBySide(ctx, 2, func(ctx context.Context, i int) (err error) {
		if i == 0 {
			e, err = s.try(ctx, s.best.spiral, confirming, s.fairGames())
		} else {
			expert, casual, err = s.best.duel(ctx, s.seed(confirming), s.duels(100_000))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	e.merits.Expert, e.merits.Casual, e.Ideas = expert, casual, e.fitted
	s.report(2, nil)
	return &Chapter{Recipe: e.Recipe, Games: e.games, WinRate: e.seats[0], MeanTurns: e.meanTurns, Seats: e.seats, Merits: e.merits, Scenario: e.scenario}, nil
}
