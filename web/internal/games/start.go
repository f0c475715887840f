package games

import (
	"cmp"
	"fmt"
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
	fewest, most := replay.SeatRange(game)
	o := offer{
		Scenario: e.Scenario.ID, Variant: variant, Variants: []variantChoice{}, Levels: game.Levels(),
		Seats: game.Seats(), FewestSeats: fewest, Pieces: []string{},
	}
	if seated, possible := rules.WithSeats(game, seats); possible {
		game = seated
	}
	o.Board = draw.Board(game.Start(1), draw.Options{}).Linked(site.SpriteURL)
	for _, key := range e.Document.Variants() {
		o.Variants = append(o.Variants, variantChoice{key, e.Document.VariantName(key)})
	}
	for seat := 0; most > 1 && seat < most; seat++ {
		o.Pieces = append(o.Pieces, seatPicture(seat).Linked(site.SpriteURL))
	}
	return o, nil
}

func seatPicture(seat int) *draw.Picture { return draw.Icon("player" + strconv.Itoa(seat+1)) }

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
	page := site.Page{Title: "New game", Scenario: &e.Scenario, Tab: "games", Scripts: []string{"games"}}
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
	if err := e.Playable(); err != nil {
		return err
	}
	game, err := e.Document.Rules(request.Variant)
	if err != nil {
		return err
	}
	players, err := request.players(game)
	if err != nil {
		return err
	}
	tags := slices.Concat(record.Tags{{Name: record.TagTitle, Value: request.Title}}, players,
		record.Tags{{Name: record.TagDate, Value: time.Now().Format(time.DateOnly)}})
	started, err := g.Store.StartGame(c.Request.Context(), e, request.Variant, cmp.Or(request.Stars, 1), tags)
	return site.Answer(c, http.StatusCreated, started, err)
}

// players gives the tags that say who plays.
func (s start) players(game rules.Game) (record.Tags, error) {
	tags := record.Tags{{Name: record.TagPlayers, Value: s.Players}}
	fewest, most := replay.SeatRange(game)
	seats := cmp.Or(len(s.Seats), max(game.Seats(), len(tags.Players())))
	switch {
	case most == 1 && s.Seats != nil:
		return nil, site.Errorf(http.StatusUnprocessableEntity, "In this game everybody plays together, so it has players and no seats.")
	case most == 1:
		return tags, nil
	case seats < fewest || seats > most:
		return nil, site.Errorf(http.StatusUnprocessableEntity, "This game has from %d to %d seats, not %d.", fewest, most, seats)
	}
	tags.Set(record.TagSeats, strconv.Itoa(seats))
	if len(s.Seats) == 0 {
		return tags, nil
	}
	names, bots, err := nameSeats(s.Seats)
	tags.Set(record.TagPlayers, strings.Join(names, ", "))
	tags.Set(record.TagBots, strings.Join(bots, ", "))
	return tags, err
}

var botNames = map[bot.Name]string{bot.Random: "Random bot", bot.Casual: "Casual bot", bot.Expert: "Expert bot"}

// nameSeats lists the entries of the Players tag, less the nameless people at its end, and those of the Bots tag.
func nameSeats(seats []seat) (names, bots []string, err error) {
	named := 0
	for i, seat := range seats {
		name := strings.TrimSpace(seat.Name)
		if strings.ContainsAny(name, ",;") {
			return nil, nil, site.Errorf(http.StatusUnprocessableEntity,
				"The name %.40q has a comma or a semicolon, which a record puts between names. Give each player a seat, or leave the mark out.", name)
		}
		if seat.Bot != "" {
			player, err := bot.ParseName(seat.Bot)
			if err != nil {
				return nil, nil, site.Errorf(http.StatusUnprocessableEntity, "The bot in seat %d must be random, casual or expert.", i+1)
			}
			bots = append(bots, fmt.Sprintf("%d %s", i+1, player))
			if name == "" {
				name = unusedName(botNames[player], names)
			}
		}
		if names = append(names, cmp.Or(name, replay.SeatName(nil, i))); name != "" {
			named = len(names)
		}
	}
	return names[:named], bots, nil
}

func unusedName(wanted string, used []string) string {
	name := wanted
	for n := 2; slices.Contains(used, name); n++ {
		name = wanted + " " + strconv.Itoa(n)
	}
	return name
}

// botsOf reads the Bots tag, as in "2 casual, 3 expert", into a bot or "" for each seat.
func botsOf(tags record.Tags, seats int) []string {
	bots := make([]string, seats)
	for entry := range strings.SplitSeq(tags.Get(record.TagBots), ",") {
		number, name, _ := strings.Cut(strings.TrimSpace(entry), " ")
		seat, _ := strconv.Atoi(number)
		if player, err := bot.ParseName(name); err == nil && 1 <= seat && seat <= seats {
			bots[seat-1] = string(player)
		}
	}
	return bots
}
