package playtest

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"coil/editor"
	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Aim is what a designer wants of a small change.
type Aim string

// The aims. Serpent, whose players are against each other, has only Shorter.
const (
	Easier  Aim = "easier"
	Harder  Aim = "harder"
	Shorter Aim = "shorter"
)

// AdviceOptions say what to find small changes for.
type AdviceOptions struct {
	Aim     Aim
	Variant string
	// Games is how many are played with each change, and without any. With 0, it is 1,000.
	Games int
	Seed  uint64
	// Pace is the seconds that a turn takes at the table. With 0, it is the game's UsualPace.
	Pace float64
	// Progress, if set, is given the advice so far, and how many of the games are played.
	Progress func(advice Advice, done, total int)
}

// Advice is a few small changes, each with what it does to the casual bot's games at one star.
type Advice struct {
	// Now says how the game plays without a change, and Method how the changes are measured.
	Now         message.Message `json:"now,omitzero"`
	Method      message.Message `json:"method"`
	Suggestions []Suggestion    `json:"suggestions" nullable:"false"`
}

// Suggestion is one small change.
type Suggestion struct {
	Text message.Message `json:"text"`
	// Changes are to the variant as it is played. Each path leads through maps only, and each value is JSON.
	Changes []Change `json:"changes" nullable:"false"`
	// Cell is the cell that it paints, if any, as in "glade.C3".
	Cell string `json:"cell,omitempty"`
	// Wins is the change in the win rate, which Serpent has not, and Turns that in the mean length.
	Wins  *Effect `json:"wins,omitempty"`
	Turns Effect  `json:"turns"`
	// Helps is true if it works toward the aim by more than chance would.
	Helps bool `json:"helps"`
}

// A tweak is a change that is yet to be measured. One without changes does not suit the scenario.
type tweak struct {
	told    message.Message
	changes []Change
	cell    string
}

func (t tweak) and(other tweak) tweak {
	if len(t.changes) == 0 || len(other.changes) == 0 {
		return tweak{}
	}
	return tweak{told: message.Sentences(t.told, other.told), changes: slices.Concat(t.changes, other.changes)}
}

// turnedBy is the dial a few steps on, if it goes so far.
func (k dial) turnedBy(steps int) tweak {
	n := min(max(k.now+steps, k.least), k.most)
	if n == k.now || k.set == nil {
		return tweak{}
	}
	told, changes := k.set(n)
	return tweak{told: told, changes: changes}
}

func (o AdviceOptions) options() Options {
	const usualGames = 1000
	return Options{Bots: []bot.Name{bot.Casual}, Settings: []Setting{{o.Variant, 1}}, Games: cmp.Or(o.Games, usualGames), Seed: o.Seed, Pace: o.Pace}
}

// Check says what is wrong with the options for a scenario, if anything is.
func (o AdviceOptions) Check(scenario *editor.Scenario) error {
	const mostGames = 100_000
	switch err := cmp.Or(editor.FirstError(editor.Check(scenario)), o.options().Check(scenario)); {
	case err != nil:
		return err
	case o.Games == 1 || o.Games > mostGames:
		return message.Errorf("a change is measured on 2 to {most, number} games, not {games}", mostGames, o.Games)
	case !slices.Contains([]Aim{Easier, Harder, Shorter}, o.Aim):
		return message.Errorf("the aim must be easier, harder or shorter, not {aim}", message.Quote(string(o.Aim)))
	case o.Aim != Shorter && !Tunable(scenario):
		return message.Errorf("what makes Serpent easier for one player makes it harder for another, so it can only be made shorter")
	}
	return nil
}

// Advise measures a few small changes, one of each kind. They are chosen before any game is played, so that luck in
// those games flatters none. It leaves out a change that gives any variant a new problem, or plainly works against the aim.
func Advise(ctx context.Context, scenario *editor.Scenario, o AdviceOptions) (Advice, error) {
	if err := o.Check(scenario); err != nil {
		return Advice{}, err
	}
	o.Variant, _ = scenario.VariantKey(o.Variant) // it has been checked
	scenario = lighten(scenario)
	offers, games := offersFor(scenario, o), o.options().Games
	advice := Advice{Suggestions: []Suggestion{}, Method: message.New(
		"Each change is played {games, number} times by the casual bot, with the same dice as the game without it. “Give or take” holds 19 times in 20.", games)}
	done := 0
	tell := func(more int) {
		if done += more; o.Progress != nil {
			o.Progress(advice, done, games*(len(offers)+1))
		}
	}
	before, err := playEach(ctx, scenario, o.options(), tell)
	if err != nil {
		return Advice{}, err
	}
	pace, hasWins := cmp.Or(o.Pace, UsualPace(scenario.Game)), Tunable(scenario)
	advice.Now = before.said(hasWins, pace)
	for _, offer := range offers {
		after, err := playEach(ctx, offer.scenario, o.options(), tell)
		if err != nil {
			return Advice{}, err
		}
		s := offer.Suggestion
		if s.Turns = turnsEffect(before, after); hasWins {
			s.Wins = new(winsEffect(before, after))
		}
		if toward := s.toward(o.Aim); toward >= 0 {
			s.Helps = toward > 0
			advice.Suggestions = append(slices.Clip(advice.Suggestions), s)
		}
		tell(0)
	}
	return advice, nil
}

// toward is 1 if the suggestion plainly works toward an aim, and -1 if it plainly works against it.
func (s Suggestion) toward(aim Aim) int {
	switch aim {
	case Easier:
		return s.Wins.sign
	case Harder:
		return -s.Wins.sign
	case Shorter:
	}
	return -s.Turns.sign
}

// An offer is a suggestion with the scenario that comes of it.
type offer struct {
	Suggestion
	scenario *editor.Scenario
}

func offersFor(scenario *editor.Scenario, o AdviceOptions) (offers []offer) {
	const most = 6
	root, _ := tree.Parse(string(scenario.TidyJSON()), 0) // the scenario wrote it
	document := edit.Document{Game: gamefile.Find(scenario.Game), Root: root}
	view, problems := document.View(o.Variant), len(editor.Check(scenario))
	flat := draft{scenario: editor.Read(view.Without("name").YAML())} // the name is the variant's
	var kinds [][]tweak
	switch game, _ := flat.scenario.Rules(""); game := game.(type) {
	case *salamamba.Game:
		kinds = salamambaTweaks{game, flat, view, document.Game}.toward(o.Aim)
	case *serpent.Game:
		kinds = shorterSerpents(game, flat)
	}
	// Of each kind, the first that fits is offered.
	for _, kind := range kinds {
		for _, t := range kind {
			changed := view.Clone()
			if len(t.changes) == 0 || len(offers) == most || slices.ContainsFunc(t.changes, func(c Change) bool { return !c.apply(changed) }) {
				continue
			}
			if after := editor.Read(document.WithCarriedView(o.Variant, changed).Root.YAML()); after.Err() == nil && len(editor.Check(after)) <= problems {
				offers = append(offers, offer{Suggestion{Text: t.told, Changes: wholeValues(t.changes, changed), Cell: t.cell}, after})
				break
			}
		}
	}
	return offers
}

// wholeValues gives a change to an item of a list as one to the list, and all values as JSON.
func wholeValues(changes []Change, view *tree.Node) (whole []Change) {
	for _, c := range changes {
		path := c.Path
		if _, err := strconv.Atoi(path[len(path)-1]); err == nil && view.Get(path[:len(path)-1]...).Kind == tree.List {
			path = path[:len(path)-1]
		}
		whole = append(whole, Change{path, string(view.Get(path...).JSON())})
	}
	return whole
}
