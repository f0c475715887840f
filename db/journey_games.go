package db

import (
	"context"
	"errors"
	"strconv"
	"time"

	"gorm.io/gorm"

	"coil/editor/campaign"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// OpenJourney is a journey with where it stands. That follows from its games as they are now,
// so it keeps up with every undo, mend and deletion.
type OpenJourney struct {
	Journey Journey
	// On is the campaign, in the journey's variant.
	On CampaignEdition
	// Stages are the games that lead to At, in their order. The last may not be over.
	Stages []Stage
	At     campaign.Position
	// Aside has the games that no longer lie on the way, such as those after a win that was taken back.
	Aside []Game

	// begun counts all its games, with those in the trash.
	begun int
}

// Stage is one game of a journey.
type Stage struct {
	Game    Game
	Chapter int
	// Rules are those of the game, and Began is what its record says that it began with.
	Rules rules.Game
	Began salamamba.Carried
	// Differs is true if the games before it now leave other things than that.
	Differs bool
	// Way is what followed, or nil if the game is not over or needs mending.
	Way *campaign.Way
}

type journeyGame struct {
	JourneyID       string
	Position        int
	Chapter, GameID string
}

// Current is the stage that is being played, or nil.
func (j OpenJourney) Current() *Stage {
	if n := len(j.Stages); n > 0 && j.Stages[n-1].Way == nil {
		return &j.Stages[n-1]
	}
	return nil
}

// OpenJourney follows a journey's games through its campaign.
func (s *Store) OpenJourney(ctx context.Context, id string) (j OpenJourney, err error) {
	if j.Journey, err = s.Journey(ctx, id); err != nil {
		return j, err
	}
	if j.On, err = s.CampaignEdition(ctx, j.Journey.CampaignID, j.Journey.Revision); err != nil {
		return j, err
	}
	// If no chapter has its variant any more, each is played in the standard game.
	if chosen, err := j.On.Document.InVariant(j.Journey.Variant); err == nil {
		j.On.Document = chosen
	}
	var links []journeyGame
	if err := s.read(ctx).Order("position").Find(&links, "journey_id = ?", id).Error; err != nil {
		return j, err
	}
	j.begun = len(links)
	for _, link := range links {
		g, err := s.OpenGame(ctx, link.GameID)
		switch {
		case err != nil:
			return j, err
		case g.Game.TrashedAt != nil:
		case j.At.Over || j.Current() != nil || j.On.Document.File.Index(link.Chapter) != j.At.Chapter:
			j.Aside = append(j.Aside, g.Game)
		default:
			j.follow(g)
		}
	}
	return j, nil
}

func (j *OpenJourney) follow(g OpenGame) {
	journal := g.Journal
	stage := Stage{Game: g.Game, Chapter: j.At.Chapter}
	stage.Rules, _ = g.On.Document.Rules(journal.Tags.Get(record.TagVariant)) // the record was walked on it
	stage.Began, _ = replay.Carried(journal.Tags)
	stage.Differs = stage.Began.String() != j.At.Begins(stage.Rules, journal.Stars).String()
	if journal.Stop == nil && journal.Status.Result != rules.Open {
		walked, last := journal.Nearest(journal.Last)
		var way campaign.Way
		j.At, way = j.On.Document.File.After(j.At, walked.State(last))
		stage.Way = &way
	}
	j.Stages = append(j.Stages, stage)
}

// NextGame says how to begin the next game of a journey.
type NextGame struct {
	// Chapter is the key of the one that the players were offered.
	Chapter string `json:"chapter"`
	// Stars is the journey's level unless it is given. A chapter with fewer levels is played at its highest.
	Stars   int  `json:"stars,omitempty"`
	AtTable bool `json:"at_table,omitempty"`
}

var errOvertaken = errors.New("another game was begun meanwhile")

// GoOn begins a journey's next game, with what is carried into it. If that is under way already, it returns that one.
func (s *Store) GoOn(ctx context.Context, id string, next NextGame) (Game, error) {
	j, err := s.OpenJourney(ctx, id)
	if err != nil {
		return Game{}, err
	}
	if err := j.mayPlay(next.Chapter); err != nil {
		return Game{}, err
	}
	if current := j.Current(); current != nil {
		return current.Game, nil
	}
	if next.Stars < 1 {
		next.Stars = j.Journey.Stars
	}
	next.Stars = min(next.Stars, j.On.Document.Levels())
	game, err := s.nextGame(ctx, j, next.Stars)
	if err != nil {
		return Game{}, err
	}
	game.row.AtTable = next.AtTable
	err = s.write(ctx, func(tx *gorm.DB) error {
		var begun int64
		if err := tx.Model(&journeyGame{}).Where("journey_id = ?", id).Count(&begun).Error; err != nil {
			return err
		} else if int(begun) != j.begun {
			return errOvertaken
		}
		return errors.Join(game.insert(tx), tx.Create(&journeyGame{id, j.begun, next.Chapter, game.row.ID}).Error,
			tx.Model(&j.Journey).Updates(map[string]any{"stars": next.Stars, "at_table": next.AtTable}).Error)
	})
	if errors.Is(err, errOvertaken) {
		return s.GoOn(ctx, id, next)
	}
	return game.row.Game, err
}

func (j OpenJourney) mayPlay(chapter string) error {
	refuse := func(pattern message.Pattern, args ...any) error {
		return message.Wrap(ErrJourney, message.New(pattern, args...))
	}
	switch {
	case j.Journey.TrashedAt != nil:
		return refuse("this journey is in the trash; restore it to play on")
	case j.At.Over:
		return refuse("this journey has come to its end")
	case j.On.Document.File.Index(chapter) != j.At.Chapter:
		return refuse("this journey has moved on in the meantime, and is at chapter {number} now", j.At.Chapter+1)
	case j.Current() != nil:
	case j.begun >= campaign.MaxGames:
		return refuse("this journey has reached the limit of {most} games; begin a new one", campaign.MaxGames)
	case j.On.Document.Chapters[j.At.Chapter].Rules == nil:
		return refuse("chapter {number} cannot be played until its errors are mended", j.At.Chapter+1)
	}
	return nil
}

func (s *Store) nextGame(ctx context.Context, j OpenJourney, stars int) (newGame, error) {
	chapter := j.On.Document.Chapters[j.At.Chapter]
	on, err := s.Edition(ctx, chapter.ID, 0)
	if err != nil {
		return newGame{}, err
	}
	stars = min(stars, chapter.Rules.Levels())
	tags := record.Tags{
		{Name: record.TagPlayers, Value: j.Journey.Players},
		{Name: record.TagDate, Value: time.Now().Format(time.DateOnly)},
		{Name: record.TagCampaign, Value: j.On.Campaign.Title},
		{Name: record.TagCarried, Value: j.At.Begins(chapter.Rules, stars).String()},
	}
	if seated, possible := rules.WithSeats(chapter.Rules, len(tags.Players())); possible && seated.Seats() > 1 {
		tags.Set(record.TagSeats, strconv.Itoa(seated.Seats()))
	}
	return unplayedGame(ctx, on, chapter.Variant, stars, tags)
}
