package invent

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"coil/editor/ideas"
	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Wish is what a chapter should be like. Whatever is left out gets a usual value, or is left to chance.
type Wish struct {
	// Game is by default that of the ideas, or else Salamamba.
	Game string `json:"game,omitempty"`
	// Win is the share of Salamamba games that the casual bot should win at one star.
	Win *float64 `json:"win,omitempty"`
	// Turns or Minutes is the mean length. If both are given, they set the pace.
	Turns   float64 `json:"turns,omitempty"`
	Minutes float64 `json:"minutes,omitempty"`
	// Pace is the seconds that a turn takes at the table.
	Pace float64 `json:"pace,omitempty"`
	// Setting is the key of one of the Settings.
	Setting string `json:"setting,omitempty"`
	// Ideas are names of ready ideas, and Answers are by the names of their questions.
	Ideas   []string          `json:"ideas,omitempty"`
	Answers map[string]string `json:"answers,omitempty"`
	// Surprise adds an idea or two.
	Surprise bool `json:"surprise,omitempty"`
	// Box keeps Salamamba to the built-in boards and the tokens of the published box.
	Box bool `json:"box,omitempty"`
	// Players is the number of Serpent's seats.
	Players int    `json:"players,omitempty"`
	Seed    uint64 `json:"seed,omitempty"`
	// Like is an earlier chapter, of which Keep names the parts that stay. Without any, its setting and its rules do.
	Like *Recipe `json:"like,omitempty"`
	Keep []Part  `json:"keep,omitempty"`
}

// What a wish means when it says nothing.
const (
	usualWin          = 0.75
	usualTurns        = 12
	usualSerpentTurns = 150
)

// ParseWin reads a win rate as people type it: "0.75", "0,75", "75", "75 %" or "3/4".
func ParseWin(text string) (float64, error) {
	plain := strings.NewReplacer(",", ".", " ", "", "⁄", "/").Replace(norm.NFKC.String(text))
	plain, isPercent := strings.CutSuffix(plain, "%")
	above, below, isFraction := strings.Cut(plain, "/")
	rate, err := strconv.ParseFloat(above, 64)
	switch {
	case isFraction && err == nil:
		var whole float64
		whole, err = strconv.ParseFloat(below, 64)
		rate /= whole
	case isPercent || rate >= 2:
		rate /= 100
	}
	if err != nil || !(rate >= 0 && rate <= 1) {
		return 0, message.Errorf("{word} is not a win rate such as 80, 80% or 0.8", message.Quote(text))
	}
	return rate, nil
}

// Check says which game a wish is for, or what is wrong with it. One that is merely out of reach is not wrong.
func (w Wish) Check() (game string, _ error) {
	b, err := w.understood(nil)
	if err != nil {
		return "", err
	}
	return b.Game, nil
}

// brief is a wish with all its blanks filled in.
type brief struct {
	Wish
	win, turns float64
	language   *message.Language
	// known has the ideas of the wish's game.
	known map[string]ideas.Idea
	// gaveWay is what had to, before any game was played.
	gaveWay []message.Message
}

func (w Wish) understood(l *message.Language) (*brief, error) {
	b := &brief{Wish: w, language: l, known: map[string]ideas.Idea{}}
	for _, step := range []func() error{b.readIdeas, b.readAnswers, b.readNumbers, b.readSetting, b.readLike} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *brief) isSerpent() bool { return b.Game == serpent.Description.Name }

// readIdeas also settles the game.
func (b *brief) readIdeas() error {
	var wished []ideas.Idea
	b.Game = strings.ToLower(strings.TrimSpace(b.Game))
	for _, name := range b.Ideas {
		idea, err := ideas.Find(name, b.language)
		if err != nil {
			return err
		}
		wished, b.Game = append(wished, idea), cmp.Or(b.Game, idea.Game)
	}
	if b.Game = cmp.Or(b.Game, salamamba.Description.Name); playtest.UsualPace(b.Game) == 0 {
		return message.Errorf("there is no game {game}; choose salamamba or serpent", message.Quote(b.Game))
	}
	for _, idea := range ideas.List(b.language) {
		if idea.Game == b.Game {
			b.known[idea.Name] = idea
		}
	}
	b.Ideas = nil
	for _, idea := range wished {
		switch rival, clashes := b.clash(idea.Name, b.Ideas); {
		case idea.Game != b.Game:
			return message.Errorf("the idea {idea} is for {its}, and this chapter is for {game}", idea.Name, idea.Game, b.Game)
		case slices.Contains(b.Ideas, idea.Name):
		case clashes:
			b.gaveWay = append(b.gaveWay, message.New("“{idea}” gave way, as it does not go with “{other}”.", idea.Title, b.known[rival].Title))
		default:
			b.Ideas = append(b.Ideas, idea.Name)
		}
	}
	return nil
}

// clash finds an idea among some that one does not go with.
func (b *brief) clash(name string, others []string) (string, bool) {
	for _, other := range others {
		if slices.Contains(b.known[name].Inventing.NotWith, other) || slices.Contains(b.known[other].Inventing.NotWith, name) {
			return other, true
		}
	}
	return "", false
}

func (b *brief) readAnswers() error {
	for _, name := range slices.Sorted(maps.Keys(b.Answers)) {
		asked := false
		for _, idea := range b.Ideas {
			for _, q := range b.known[idea].Questions {
				if q.Name != name {
					continue
				}
				if err := q.Check(b.Answers[name]); err != nil {
					return err
				}
				asked = true
			}
		}
		if !asked {
			return message.Errorf("none of the ideas asks for {name}", message.Quote(name))
		}
	}
	return nil
}

func (b *brief) readNumbers() error {
	if b.win = usualWin; b.Win != nil {
		b.win = *b.Win
	}
	switch {
	case !(b.win >= 0 && b.win <= 1):
		return message.Errorf("a win rate must lie between 0 and 100%, and {rate} does not", message.Percent(b.win, 0))
	case !(b.Turns >= 0 && b.Turns <= rules.MaxTurns && b.Minutes >= 0 && b.Minutes <= rules.MaxTurns):
		return message.Errorf("a length must be above 0 and at most {most, number} turns or minutes", rules.MaxTurns)
	case b.Pace != 0 && playtest.CheckPace(b.Pace) != nil:
		return playtest.CheckPace(b.Pace)
	case b.Players != 0 && (b.Players < 2 || b.Players > serpent.MaxPlayers):
		return message.Errorf("Serpent takes from 2 to {most} players, not {players}", serpent.MaxPlayers, b.Players)
	}
	if b.Pace = cmp.Or(b.Pace, playtest.UsualPace(b.Game)); b.Turns > 0 && b.Minutes > 0 {
		b.Pace = 60 * b.Minutes / b.Turns
	}
	if b.turns = cmp.Or(b.Turns, 60*b.Minutes/b.Pace, usualTurns); b.isSerpent() && b.Turns+b.Minutes == 0 {
		b.turns = usualSerpentTurns
	}
	return nil
}

func (b *brief) readSetting() error {
	b.Setting = strings.ToLower(strings.TrimSpace(b.Setting))
	if _, exists := settingOf(b.Setting); !exists && b.Setting != "" {
		return message.Errorf("there is no setting {setting}; choose {settings}", message.Quote(b.Setting), message.Or(keysOf(settings)))
	}
	return nil
}
