package campaigns

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/web/internal/site"
)

// progress is where a journey stands.
type progress struct {
	db.Journey
	State string          `json:"state" enum:"next,playing,finished,ended" jsonschema:"A story that is over is finished after a win, and ended after a loss"`
	Says  message.Message `json:"says"`
	// Chapter is the key of the one that is next or being played, and Game the game of it that is under way.
	Chapter string            `json:"chapter,omitempty"`
	Game    string            `json:"game,omitempty"`
	Carried salamamba.Carried `json:"carried"`
	// Games lead to here. Aside are those that no longer lie on the way.
	Games []db.Game `json:"games" nullable:"false"`
	Aside []db.Game `json:"aside,omitempty"`
	Mark  string    `json:"mark" jsonschema:"Changes whenever the journey, one of its games or its campaign does"`
}

func progressOf(j db.OpenJourney) progress {
	p := progress{Journey: j.Journey, Carried: j.At.Pack, Games: []db.Game{}, Aside: j.Aside}
	for _, stage := range j.Stages {
		p.Games = append(p.Games, stage.Game)
	}
	mark := fmt.Append(nil, j.Journey.Revision, j.Journey.TrashedAt == nil, j.On.Campaign.Head)
	for _, game := range slices.Concat(p.Games, p.Aside) {
		mark = fmt.Append(mark, game.ID, game.Version)
	}
	p.Mark = fmt.Sprintf("%.8x", sha256.Sum256(mark))
	c, at := j.On.Document, j.At.Chapter
	switch current := j.Current(); {
	case j.At.Finished:
		p.State, p.Says = "finished", message.New("Finished, in {games, plural, one {# game} other {# games}}", len(j.Stages))
	case j.At.Over:
		p.State, p.Says = "ended", message.New("Lost in chapter {number}", at+1)
	case current != nil:
		p.State, p.Says, p.Chapter, p.Game = "playing", message.New("In the middle of chapter {number}", at+1), c.Chapters[at].Key, current.Game.ID
	default:
		p.State, p.Says, p.Chapter = "next", message.New("Chapter {number} is next", at+1), c.Chapters[at].Key
	}
	return p
}

type beginRequest struct {
	Players string `json:"players,omitempty" jsonschema:"Names in the order of their turns, with commas between"`
	Variant string `json:"variant,omitempty" jsonschema:"Played in every chapter that has it, unless the campaign chooses one"`
	Stars   int    `json:"stars,omitempty"`
}

func (cs campaigns) registerJourneys() {
	const all, one = "/campaigns/:id/journeys", "/journeys/:id"
	cs.Page(one, cs.journeyPage)
	cs.API(site.Route{
		Method: http.MethodGet, Path: all, Summary: "List the journeys through a campaign, six at a time", Query: site.PagingQuery[:1], Out: db.List[progress]{},
	}, func(c *gin.Context) error {
		found, err := cs.journeys(c)
		return site.Answer(c, http.StatusOK, found, err)
	})
	cs.API(site.Route{Method: http.MethodPost, Path: all, Summary: "Begin a journey through a campaign", In: beginRequest{}, Out: db.Journey{}, Status: http.StatusCreated}, cs.begin)
	cs.API(site.Route{Method: http.MethodGet, Path: one, Summary: "Where a journey stands", Out: progress{}}, func(c *gin.Context) error {
		j, err := cs.Store.OpenJourney(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		return site.Answer(c, http.StatusOK, progressOf(j), nil)
	})
	cs.API(site.Route{
		Method: http.MethodPost, Path: one + "/games", In: db.NextGame{}, Out: db.Game{},
		Summary: "Begin the next game with what is carried, or find it if it is under way; 409 if another chapter is next",
	}, cs.goOn)
	cs.API(site.Route{Method: http.MethodPost, Path: one + "/update", Summary: "Let a journey follow its campaign's current revision"}, site.ByID(cs.Store.UpdateJourney))
	cs.API(site.Route{Method: http.MethodDelete, Path: one, Summary: "Move a journey to the trash, but not its games"}, site.ByID(cs.Store.TrashJourney))
	cs.API(site.Route{Method: http.MethodPost, Path: one + "/restore", Summary: "Take a journey out of the trash"}, site.ByID(cs.Store.RestoreJourney))
	cs.API(site.Route{Method: http.MethodGet, Path: "/games/:id/journey", Summary: "What a game began with, and what follows it in its journey", Out: part{}}, cs.part)
}

func (cs campaigns) journeys(c *gin.Context) (found db.List[progress], err error) {
	ctx := c.Request.Context()
	number, badPage := site.Number(c, "page")
	of, err := cs.Store.Campaign(ctx, c.Param("id"))
	if err := cmp.Or(badPage, err); err != nil {
		return found, err
	}
	listed, err := cs.Store.Journeys(ctx, of.ID, db.Page{Number: number, Size: journeysAtOnce})
	found = db.List[progress]{Items: []progress{}, Paging: listed.Paging}
	for _, journey := range listed.Items {
		j, err := cs.Store.OpenJourney(ctx, journey.ID)
		if err != nil {
			return found, err
		}
		found.Items = append(found.Items, progressOf(j))
	}
	return found, err
}

func (cs campaigns) begin(c *gin.Context) error {
	request := beginRequest{Stars: 1}
	e, err := cs.CampaignEdition(c)
	if err := cmp.Or(err, site.Bind(c, &request, site.SmallBody), checkLengths(request.Players)); err != nil {
		return err
	}
	if err := cmp.Or(e.Playable(), refused(e.Document.CheckStars(request.Stars))); err != nil {
		return err
	}
	j, err := cs.Store.StartJourney(c.Request.Context(), e, db.Journey{Players: strings.TrimSpace(request.Players), Variant: request.Variant, Stars: request.Stars})
	return site.Answer(c, http.StatusCreated, j, err)
}

func (cs campaigns) goOn(c *gin.Context) error {
	var next db.NextGame
	if err := site.Bind(c, &next, site.SmallBody); err != nil {
		return err
	}
	game, err := cs.Store.GoOn(c.Request.Context(), c.Param("id"), next)
	return site.Answer(c, http.StatusOK, game, err)
}

// part is what a game is in a campaign.
type part struct {
	// Campaign is its title. Journey is empty for a game that came as a record.
	Campaign string `json:"campaign,omitempty"`
	Journey  string `json:"journey,omitempty"`
	// Chapter is its number, if the game lies on the journey's way.
	Chapter int             `json:"chapter,omitempty"`
	Began   message.Message `json:"began,omitzero"`
	// Next says what follows, once the game is over.
	Next message.Message `json:"next,omitzero"`
	// Doubt says how the game no longer fits its journey.
	Doubt message.Message `json:"doubt,omitzero"`
}

const (
	beganOtherwise message.Pattern = "An earlier game has changed since this one began, and would now leave you other things."
	lostItsPlace   message.Pattern = "This game no longer lies on the journey's way, since an earlier game or the campaign has changed."
)

func sayBegan(game rules.Game, began salamamba.Carried) message.Message {
	if g, carries := game.(*salamamba.Game); carries && began.String() != "" {
		return message.New("Carried in: {things}.", message.And(g.SayCarried(began)))
	}
	return message.Message{}
}

func (cs campaigns) part(c *gin.Context) error {
	ctx := c.Request.Context()
	g, err := cs.Store.OpenGame(ctx, c.Param("id"))
	if err != nil {
		return err
	}
	began, _ := replay.Carried(g.Journal.Tags) // a game that can carry anything was walked with it
	p := part{Campaign: g.Journal.Tags.Get(record.TagCampaign), Began: sayBegan(g.Journal.Rules, began)}
	journey, err := cs.Store.JourneyOf(ctx, g.Game.ID)
	if err != nil || journey == nil {
		return site.Answer(c, http.StatusOK, p, err)
	}
	j, err := cs.Store.OpenJourney(ctx, journey.ID)
	if err != nil {
		return err
	}
	if p.Campaign, p.Journey = j.On.Campaign.Title, journey.ID; g.Game.TrashedAt == nil {
		p.Doubt = message.New(lostItsPlace)
	}
	for _, stage := range j.Stages {
		if stage.Game.ID != g.Game.ID {
			continue
		}
		if p.Chapter, p.Doubt = stage.Chapter+1, (message.Message{}); stage.Differs {
			p.Doubt = message.New(beganOtherwise)
		}
		if stage.Way != nil {
			p.Next = j.On.Document.SayWay(*stage.Way)
		}
	}
	return site.Answer(c, http.StatusOK, p, nil)
}
