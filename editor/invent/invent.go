// Package invent makes a whole chapter from a wish: a board, a goal, house rules, star levels and a story.
//
// Several contenders are fitted to the wish side by side, and the one that plays best is kept. Each has its own
// random stream, and its budget is counted in work and not in time, so a seed gives the same chapter on any machine.
package invent

import (
	"context"
	"encoding/json"
	"math"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"coil/editor"
	"coil/rules"
	"coil/rules/message"
)

// Options say how to go about a wish.
type Options struct {
	// Number counts the chapters of a seed from 0. Those with numbers in a row differ in all that the wish leaves open.
	Number int
	// Language is that of the chapter's names and story. Nil is English.
	Language *message.Language
	// Progress, if set, is told at once and then after each step. One call ends before the next begins.
	Progress func(Sketch)
}

// Sketch is how far the work has come.
type Sketch struct {
	Done, Total int
	// Game is a board that is being tried, if there is a new one.
	Game rules.Game
}

// Chapter is an invented scenario, with how it played on games that had no part in its choice.
type Chapter struct {
	Title string `json:"title"`
	// Rules is the goal and the ideas, in a sentence or two.
	Rules  message.Message `json:"rules"`
	Recipe Recipe          `json:"recipe"`
	// Games is how many the casual bot played, of the seed GamesSeed, at one star.
	Games     int    `json:"games"`
	GamesSeed uint64 `json:"games_seed"`
	// WinRate is at one star, or that of Serpent's first seat.
	WinRate     float64 `json:"win_rate"`
	MeanTurns   float64 `json:"mean_turns"`
	MeanMinutes float64 `json:"mean_minutes"`
	// Levels has Salamamba's win rate at each star level, and Seats that of each of Serpent's players or their team.
	Levels []float64 `json:"levels,omitempty"`
	Seats  []float64 `json:"seats,omitempty"`
	Merits Merits    `json:"merits"`
	// Figures says the win rates and the length, and Why the merits.
	Figures message.Message `json:"figures"`
	Why     message.Message `json:"why"`
	// GaveWay has a sentence for each part of the wish that was not met.
	GaveWay  []message.Message `json:"gave_way" nullable:"false"`
	Scenario *editor.Scenario  `json:"-"`
}

// Merits are what makes a game good, each as a share.
type Merits struct {
	// Expert and Casual are the two bots' wins on the same dice. In Serpent they play each other.
	Expert float64 `json:"expert"`
	Casual float64 `json:"casual"`
	// Close is the games that ended narrowly. In Serpent it is those lost by whoever was first half way.
	Close float64 `json:"close"`
	// Stuck is the turns that left the snake no way to grow, or in Serpent had no move.
	Stuck float64 `json:"stuck"`
	// InPlay has, for each idea, the games in which it came into play.
	InPlay map[string]float64 `json:"in_play" nullable:"false"`
}

// appeal weighs the merits. Beyond a point, more skill makes a game no better for a family.
func (m Merits) appeal() float64 {
	const enoughSkill = 0.25
	return 2*min(m.Expert-m.Casual, enoughSkill) + m.Close - 2*m.Stuck
}

// mostGames is the share of games in which an idea must come into play. The search aims a little higher.
const mostGames, safelyMost = 0.5, 0.56

// shyness is how far some ideas are from coming into play in most games.
func (m Merits) shyness(ideas []string) (lack float64) {
	for _, name := range ideas {
		lack += max(0, safelyMost-m.InPlay[name])
	}
	return lack
}

// Invent makes the chapter that is nearest to a wish.
func Invent(ctx context.Context, wish Wish, o Options) (*Chapter, error) {
	b, err := wish.understood(o.Language)
	if err != nil {
		return nil, err
	}
	w := &workshop{brief: b, plan: b.recipe(max(o.Number, 0)), number: max(o.Number, 0), progress: o.Progress}
	search := w.inventSalamamba
	if b.isSerpent() {
		search = w.inventSerpent
	}
	c, err := search(ctx)
	if err != nil {
		return nil, err
	}
	if c.Scenario, err = b.tell(c.Scenario, c.Recipe); err != nil {
		return nil, err
	}
	c.Title, c.MeanMinutes, c.GamesSeed = c.Scenario.Title, c.MeanTurns*b.Pace/60, w.seed(confirming)
	w.judge(c)
	return c, nil
}

// workshop is where one chapter is made.
type workshop struct {
	*brief
	plan   Recipe
	number int

	mu       sync.Mutex
	progress func(Sketch)
	done     int
}

// contenders is how many designs vie to be a chapter.
const contenders = 6

// The games of each stage are others than those of the stage before.
const (
	shaping = iota
	polishing
	confirming
	stages
)

// seed is that of a stage's games. It is apart from those that people type, and small enough for any JSON reader.
func (w *workshop) seed(stage int) uint64 {
	const first = 1_000_000_000
	return first + w.Seed%first*stages + uint64(stage)
}

func (w *workshop) randomFor(contender int) *rules.Rand {
	return new(rules.NewRand(w.Seed, uint64(designStream+w.number*contenders+contender)))
}

// report counts some steps as done, and may show a board.
func (w *workshop) report(steps int, game rules.Game) {
	const total = contenders + 3
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.done = min(w.done+steps, total); w.progress != nil {
		w.progress(Sketch{w.done, total, game})
	}
}

// sideBySide does some jobs on all cores.
func sideBySide(ctx context.Context, jobs int, do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range jobs {
		group.Go(func() (err error) {
			// A panic in a goroutine of our own would take the whole server down.
			defer func() {
				if fault := recover(); fault != nil {
					err = message.Errorf("the job ran into a fault in Coil: {fault}", fault)
				}
			}()
			return do(ctx, i)
		})
	}
	return group.Wait()
}

// quote makes a text safe in YAML.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // strings always encode
	return string(quoted)
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func clamp[T int | float64](x, least, most T) T { return min(max(x, least), most) }

func round(x float64) int { return int(math.Round(x)) }

// offBy is how far a length is from another, as a share of it.
func offBy(turns, wanted float64) float64 { return math.Abs(turns/wanted - 1) }
