package games_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

type fields = map[string]any

// client keeps a game's moves up to date from the changes alone.
type client struct {
	server  *webtest.Server
	path    string
	Version int
	Moves   []json.RawMessage
	at      string
}

func follow(s *webtest.Server, id string) *client {
	c := &client{server: s, path: "/api/v1/games/" + id}
	s.Get(c.path).Want(http.StatusOK).Into(c)
	return c
}

func (c *client) try(edit fields) webtest.Reply {
	request := fields{"version": c.Version, "changes_only": true}
	maps.Copy(request, edit)
	return c.server.Post(c.path+"/edits", request)
}

// edit returns the size of the answer.
func (c *client) edit(edit fields) int {
	var answer struct {
		At      string
		Changed struct{ From, Total int }
		Game    client
	}
	reply := c.try(edit).Want(http.StatusOK)
	reply.Into(&answer)
	c.Version, c.at = answer.Game.Version, answer.At
	c.Moves = append(c.Moves, make([]json.RawMessage, max(0, answer.Changed.Total-len(c.Moves)))...)[:answer.Changed.Total]
	copy(c.Moves[answer.Changed.From:], answer.Game.Moves)
	return len(reply.Body)
}

func (c *client) text() string { return c.server.Get(c.path + "/export").Want(http.StatusOK).Body }

func TestAClientThatAsksForChangesHasTheWholeGame(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddGame("serpent", passes(400))
	c := follow(s, id)
	var texts []string
	for _, step := range []struct {
		edit    fields
		isSmall bool
	}{
		{fields{"op": "play", "at": "400", "text": "6 enter"}, true},
		{fields{"op": "comment", "at": "64.1", "text": "Dull\nso far"}, true},
		{fields{"op": "play", "at": "96", "text": "6 enter"}, true},
		{fields{"op": "describe", "title": "Sunday"}, true},
		{fields{"op": "describe", "players": "Аня, Bo"}, false},
		{fields{"op": "insert-turn", "at": "20", "text": "3 pass"}, false},
		{fields{"op": "promote", "at": "98s1-98"}, false},
		{fields{"op": "cut", "at": "32"}, true},
		{fields{"op": "cut", "at": "start"}, true},
	} {
		texts = append(texts, c.text())
		assert.Equal(t, step.isSmall, c.edit(step.edit) < 1200, step.edit)
		require.Equal(t, follow(s, id).Moves, c.Moves, step.edit)
	}
	for len(texts) > 0 {
		if len(texts)%3 == 0 {
			s.Restart()
		}
		c.edit(fields{"op": "undo"})
		require.Equal(t, texts[len(texts)-1], c.text())
		require.Equal(t, follow(s, id).Moves, c.Moves)
		texts = texts[:len(texts)-1]
	}

	var whole struct{ Game client }
	c.try(fields{"op": "comment", "at": "1", "text": "All", "changes_only": false}).Want(http.StatusOK).Into(&whole)
	assert.Len(t, whole.Game.Moves, 400)
}

func TestAStepFarAfterAMistakeShowsTheMistake(t *testing.T) {
	s := webtest.Start(t)
	c := follow(s, s.AddGame("serpent", strings.Replace(passes(300), "\n5. 2 pass", "\n5. 2 1-3", 1)))
	var position struct {
		Turn  int
		Error struct{ At string }
	}
	s.Get(c.path + "/positions/250.1").Want(http.StatusOK).Into(&position)
	assert.Equal(t, []any{5, "5.1"}, []any{position.Turn, position.Error.At})
	c.edit(fields{"op": "play", "at": "250", "text": "6 enter"})
	assert.Equal(t, "5s1-5", c.at)
}

func TestASideLineIsDealtTheTokensThatTheGameShowed(t *testing.T) {
	s := webtest.Start(t)
	// Both gnomes are known to lie elsewhere, so the token at H5 is never one.
	c := follow(s, s.AddGame(s.AddScenario(yard(t)), won))
	for range 12 {
		c.edit(fields{"op": "play", "at": "start", "text": "roll eye 3; peek H5; grow EEE", "draw": true})
		assert.Regexp(t, `\(1. roll eye 3; (keep; )?peek H5=[^g]\S+; grow EEE B3=gnome D3=gnome`, c.text())
		c.edit(fields{"op": "undo"})
	}
}

func TestAGameInTheTrashCannotBeChanged(t *testing.T) {
	s := webtest.Start(t)
	c := follow(s, s.AddGame("serpent", "1. 6 enter"))
	c.edit(fields{"op": "comment", "text": "Hello"})
	s.Do(http.MethodDelete, c.path, nil).Want(http.StatusNoContent)
	for _, edit := range []fields{{"op": "play", "at": "1", "text": "2"}, {"op": "undo"}, {"op": "text", "text": "1. 2 pass"}} {
		assert.Contains(t, c.try(edit).Want(http.StatusConflict).Body, "in the trash")
	}
	s.Post(c.path+"/restore", nil).Want(http.StatusNoContent)
	c.edit(fields{"op": "undo"})

	scenario := "/api/v1/scenarios/" + s.AddScenario(yard(t))
	s.Do(http.MethodDelete, scenario, nil).Want(http.StatusNoContent)
	s.Post(scenario+"/games", nil).Want(http.StatusConflict)
}

func TestATypedTextStaysWithItsScenario(t *testing.T) {
	s := webtest.Start(t)
	c := follow(s, s.AddGame(s.AddScenario(yard(t)), won))
	for _, text := range []string{strings.Replace(c.text(), "the-yard.yaml", "hide-and-seek", 1), c.text() + "| {format: 1, game: serpent, title: Other}\n"} {
		for _, reply := range []webtest.Reply{c.try(fields{"op": "text", "text": text}), s.Post(c.path+"/preview", fields{"text": text})} {
			assert.Contains(t, reply.Want(http.StatusUnprocessableEntity).Body, "This game is played on “The yard”")
		}
	}
	c.edit(fields{"op": "text", "text": "[Variant \"rich\"]\n" + c.text()})
	assert.NotContains(t, s.Get(c.path).Body, "warnings", "the fingerprint follows the variant")
}

func TestSeats(t *testing.T) {
	s := webtest.Start(t)
	start := func(request fields) webtest.Reply { return s.Post("/api/v1/scenarios/serpent/games", request) }
	var game struct{ Seats, Bots []string }
	s.Get("/api/v1/games/" + start(fields{"players": "Ann, Bo, Cy"}).ID()).Into(&game)
	assert.Equal(t, []string{"Ann", "Bo", "Cy"}, game.Seats)

	c := follow(s, start(fields{"seats": []fields{{}, {"bot": "casual"}, {"bot": "casual"}, {"name": "Аня"}, {}}}).ID())
	s.Get("/api/v1/games/" + s.AddGame("", c.text())).Into(&game)
	assert.Equal(t, []string{"Player 1", "Robo Tock", "Robo Fizz", "Аня", "Player 5"}, game.Seats)
	assert.Equal(t, []string{"", "casual", "casual", "", ""}, game.Bots)
	assert.Contains(t, c.text(), `[Seats "5"]`)
	assert.NotContains(t, s.Get(c.path).Body, "warnings")

	for complaint, request := range map[string]fields{
		"from 2 to 6 seats, not 7": {"players": "a, b, c, d, e, f, g"},
		"from 2 to 6 seats, not 1": {"seats": []fields{{}}},
		"has a comma":              {"seats": []fields{{"name": "Ann, Bo"}, {}}},
		"The bot in seat 2":        {"seats": []fields{{}, {"bot": "clever"}}},
	} {
		assert.Contains(t, start(request).Want(http.StatusUnprocessableEntity).Body, complaint)
	}
}

func TestListsNameTheWinnerAndTheVariant(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.AddScenario("{format: 1, game: serpent, title: Short, squares: 9, animals: 1, variants: {gross: {name: Für Große, squares: 7}}}")
	s.AddGame(scenario, "[Variant \"für große\"]\n[Players \"Ann, Bo\"]\n1. 6 enter\n2. 2 pass\n3. 6 1-7\n4. 1 enter\n5. 1 ascend\n6. 3 1-4\n7. 3 7-4")
	page := s.Get("/scenarios/" + scenario + "/games?variant=gross").Want(http.StatusOK).Body
	assert.Contains(t, page, "Ann won")
	assert.Equal(t, 2, strings.Count(page, "Für Große"), "in the results and in the list")
	assert.Contains(t, page, "/play?variant=gross")
}
