package games

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/draw"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/web/internal/site"
)

// offer is what the New game form has to choose from, in one variant.
type offer struct {
	Scenario string          `json:"scenario"`
	Variant  string          `json:"variant"`
	Variants []variantChoice `json:"variants" nullable:"false"`
	Board    string          `json:"board" jsonschema:"SVG"`
	Levels   int             `json:"levels"`
	// Seats is the scenario's own number, which is 1 where everybody plays together.
	Seats       int `json:"seats"`
	FewestSeats int `json:"fewest_seats"`
	// Pieces has a picture for each seat that there can be.
	Pieces []string `json:"pieces" nullable:"false"`
}

type variantChoice struct {
	Key  string `json:"key"`
	Name string `json:"name"`
}

func offerOf(c *gin.Context, e db.Edition) (offer, error) {
	if err := e.Playable(); err != nil {
		return offer{}, err
	}
	variant, err := e.Document.VariantKey(c.Query("variant"))
	if err != nil {
		return offer{}, err
	}
	game, err := e.Document.Rules(variant)
	if err != nil {
		return offer{}, err
	}
	seats, err := site.Number(c, "seats")
	if err != nil {
		return offer{}, err
	}
	about := rules.Describe(game)
	o := offer{
		Scenario: e.Scenario.ID, Variant: variant, Variants: []variantChoice{}, Levels: game.Levels(),
		Seats: game.Seats(), FewestSeats: about.MinSeats, Pieces: []string{},
	}
	if seated, possible := rules.WithSeats(game, seats); possible {
		game = seated
	}
	o.Board = draw.Board(game.Start(1), draw.Options{}).In(site.Language(c)).Linked(site.SpriteURL)
	for _, key := range e.Document.Variants() {
		o.Variants = append(o.Variants, variantChoice{key, e.Document.VariantName(key)})
	}
	fullest, _ := rules.WithSeats(game, about.MaxSeats) // the game has just said so
	table, err := tableOf(fullest)
	if err != nil {
		return o, err
	}
	for seat := 0; !about.Cooperative && seat < about.MaxSeats; seat++ {
		o.Pieces = append(o.Pieces, table.seatPicture(seat).In(site.Language(c)).Linked(site.SpriteURL))
	}
	return o, nil
}

func (g games) offer(c *gin.Context) error {
	e, err := g.Edition(c)
	if err != nil {
		return err
	}
	o, err := offerOf(c, e)
	return site.Answer(c, http.StatusOK, o, err)
}

func (g games) startPage(c *gin.Context) error {
	e, err := g.Edition(c)
	if err != nil {
		return err
	}
	page := site.Page{Title: site.Language(c).Text("New game"), Scenario: &e.Scenario, Tab: "games", Scripts: []string{"games"}}
	if e.Playable() == nil {
		if page.Data, err = offerOf(c, e); err != nil {
			return err
		}
	}
	return g.Render(c, startTemplate, page)
}

type start struct {
	Variant string `json:"variant,omitempty"`
	Stars   int    `json:"stars,omitempty"`
	Title   string `json:"title,omitempty"`
	Players string `json:"players,omitempty" jsonschema:"Names in the order of their turns, with commas between. In a game between sides, each gets a seat"`
	Seats   []seat `json:"seats,omitempty" jsonschema:"In place of players, for a game between sides: two to six"`
	Dice    string `json:"dice,omitempty" enum:"coil,table"`
}

type seat struct {
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty" jsonschema:"random, casual or expert; none for a person"`
}

func (g games) start(c *gin.Context) error {
	var request start
	e, err := g.Edition(c)
	if err := cmp.Or(err, site.Bind(c, &request, site.SmallBody)); err != nil {
		return err
	}
	if err := cmp.Or(e.Playable(), checkDice(request.Dice)); err != nil {
		return err
	}
	if e.Scenario.TrashedAt != nil {
		return site.Refusal(http.StatusConflict, "Take the scenario out of the trash before you start a game of it.")
	}
	game, err := e.Document.Rules(request.Variant)
	if err != nil {
		return err
	}
	players, err := request.players(game, site.Language(c))
	if err != nil {
		return err
	}
	tags := slices.Concat(record.Tags{{Name: record.TagTitle, Value: request.Title}}, players,
		record.Tags{{Name: record.TagDate, Value: time.Now().Format(time.DateOnly)}})
	started, err := g.Store.StartGame(c.Request.Context(), e, request.Variant, cmp.Or(request.Stars, 1), tags)
	if err == nil && request.Dice == realDice {
		err = g.Store.PlayAtTable(c.Request.Context(), started.ID, true)
	}
	return site.Answer(c, http.StatusCreated, started, err)
}

// players gives the tags that say who plays.
func (s start) players(game rules.Game, language *message.Language) (record.Tags, error) {
	tags := record.Tags{{Name: record.TagPlayers, Value: s.Players}}
	about := rules.Describe(game)
	seats := cmp.Or(len(s.Seats), max(game.Seats(), len(tags.Players())))
	switch {
	case about.Cooperative && s.Seats != nil:
		return nil, site.Refusal(http.StatusUnprocessableEntity, "In this game everybody plays together, so it has players and no seats.")
	case about.Cooperative:
		return tags, nil
	case seats < about.MinSeats || seats > about.MaxSeats:
		return nil, site.Refusal(http.StatusUnprocessableEntity, "This game has from {fewest} to {most} seats, not {seats}.", about.MinSeats, about.MaxSeats, seats)
	}
	tags.Set(record.TagSeats, strconv.Itoa(seats))
	if len(s.Seats) == 0 {
		return tags, nil
	}
	names, bots, err := nameSeats(s.Seats, language)
	tags.Set(record.TagPlayers, strings.Join(names, ", "))
	tags.Set(record.TagBots, strings.Join(bots, ", "))
	return tags, err
}

// nameSeats lists the entries of the Players tag, less the nameless people at its end, and those of the Bots tag.
func nameSeats(seats []seat, language *message.Language) (names, bots []string, err error) {
	named := 0
	for i, seat := range seats {
		name := strings.TrimSpace(seat.Name)
		if strings.ContainsAny(name, ",;") {
			return nil, nil, site.Refusal(http.StatusUnprocessableEntity,
				"The name {name} has a comma or a semicolon, which a record puts between names. Give each player a seat, or leave the mark out.", message.Quote(name))
		}
		if seat.Bot != "" {
			player, err := bot.ParseName(seat.Bot)
			if err != nil {
				return nil, nil, site.Refusal(http.StatusUnprocessableEntity, "The bot in seat {seat} must be random, casual or expert.", i+1)
			}
			bots = append(bots, botEntry(i, player))
			name = cmp.Or(name, botNames[i%len(botNames)])
		}
		if names = append(names, cmp.Or(name, language.Say(replay.SaySeat(nil, i)))); name != "" {
			named = len(names)
		}
	}
	return names[:named], bots, nil
}
