package games_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func startGame(s *webtest.Server, scenario string, how fields) string {
	return s.Post("/api/v1/scenarios/"+scenario+"/games", how).Want(http.StatusCreated).ID()
}

func setTable(s *webtest.Server, id string, how fields) webtest.Reply {
	return s.Do(http.MethodPatch, "/api/v1/games/"+id+"/table", how)
}

func TestACodeSeatsOneDevice(t *testing.T) {
	s := webtest.Start(t)
	id := startGame(s, "serpent", fields{"seats": []fields{{"name": "Аня <b>"}, {"bot": "casual"}}})
	seats := "/api/v1/games/" + id + "/seats/"
	code, spare, phone := s.Invite(id, 0), s.Invite(id, 0), s.Device()
	for range 2 {
		assert.Contains(t, phone.Get("/join/"+code).Want(http.StatusOK).Body, "Hello, Аня &lt;b&gt;!")
	}
	phone.Keep(phone.Post("/api/v1/join/"+code, nil).Want(http.StatusOK))
	for _, used := range []string{code, spare, "guessed"} {
		assert.Contains(t, s.Device().Post("/api/v1/join/"+used, nil).Want(http.StatusNotFound).Body, "ask the host for a new one")
	}
	assert.Contains(t, phone.Get("/join/"+code).Want(http.StatusNotFound).Body, `href="/games/`+id+`"`)
	s.Restart()
	assert.True(t, seatingOf(phone, id).Guest)
	assert.Equal(t, []struct{ Taken, Mine bool }{{true, true}, {}}, seatingOf(phone, id).Places)
	assert.Equal(t, []struct{ Taken, Mine bool }{{true, false}, {}}, seatingOf(s, id).Places)

	assert.Contains(t, s.Post(seats+"0", nil).Want(http.StatusConflict).Body, "Another device has this seat")
	assert.Contains(t, setTable(s, id, fields{"seat": 0, "bot": "expert"}).Want(http.StatusConflict).Body, "Another device has this seat")
	assert.Contains(t, s.Post(seats+"1", nil).Want(http.StatusConflict).Body, "A bot plays this seat")
	for _, seat := range []string{"2", "-1", "one"} {
		assert.Contains(t, s.Post(seats+seat, nil).Want(http.StatusNotFound).Body, "from 0 to 1")
	}

	phone.Post("/api/v1/games/"+id+"/leave", nil).Want(http.StatusNoContent)
	withdrawn := s.Invite(id, 0)
	s.Do(http.MethodDelete, seats+"0", nil).Want(http.StatusNoContent)
	s.Get("/join/" + withdrawn).Want(http.StatusNotFound)
}

func TestAGuestPlaysHerOwnTurnsByTheRules(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddGame(s.AddScenario(yard(t)), "[Players \"Ann, Bo\"]\n1. roll eye 2; ...\n")
	ann, bo, screen := s.Guest(id, 0), s.Guest(id, 1), s.Guest(id, "table")

	for _, op := range []string{"play", "end-turn"} {
		assert.Contains(t, send(bo, id, op, "grow N").Want(http.StatusForbidden).Body, "Ann is to play")
		assert.Contains(t, send(screen, id, op, "grow N").Want(http.StatusForbidden).Body, "only shows the game")
	}
	for _, op := range []string{"undo", "take-back", "text", "comment", "describe", "cut", "replace", "insert", "fill", "allow", "remove-turn", "later"} {
		send(ann, id, op, "grow N").Want(http.StatusForbidden)
	}
	for _, text := range []string{"grow E B3=gnome", "peek H3=acorn", "grow N*", "grow N {hi}", "grow N; grow N"} {
		send(ann, id, "play", text).Want(http.StatusForbidden)
	}
	ann.Post("/api/v1/games/"+id+"/edits", fields{"version": 1, "op": "play", "at": "start", "text": "roll"}).Want(http.StatusForbidden)
	assert.Contains(t, send(ann, id, "play", "grow W").Want(http.StatusUnprocessableEntity).Body, "violation")
	assert.Equal(t, 1, seatingOf(s, id).Version)

	send(ann, id, "play", "grow N").Want(http.StatusOK)
	send(ann, id, "end-turn", "").Want(http.StatusOK)
	send(ann, id, "play", "roll").Want(http.StatusForbidden)
	assert.Contains(t, send(bo, id, "play", "roll eye 3").Want(http.StatusForbidden).Body, "Coil rolls and draws")
	setTable(s, id, fields{"dice": "table"}).Want(http.StatusNoContent)
	send(bo, id, "play", "roll eye 3").Want(http.StatusOK)
	assert.Contains(t, turnsOf(s, id), "2. roll eye 3")

	renamed := s.Post("/api/v1/games/"+id+"/edits", fields{"version": seatingOf(s, id).Version, "op": "describe", "players": "Ann, Bo, Cy"})
	assert.Contains(t, renamed.Want(http.StatusConflict).Body, "number of players")
}

func TestDiceAndBotsBelongToTheGame(t *testing.T) {
	s := webtest.Start(t)
	id := startGame(s, "serpent", fields{"dice": "table", "seats": []fields{{"name": "Ann"}, {}}})
	send(s, id, "play", "6 enter").Want(http.StatusOK)
	send(s, id, "play", "2 pass").Want(http.StatusOK)
	setTable(s, id, fields{"seat": 1, "bot": "expert"}).Want(http.StatusNoContent)
	s.Restart()
	for _, turns := range []string{"1. 6 enter", ""} {
		send(s, id, "undo", "").Want(http.StatusOK)
		game := seatingOf(s, id)
		assert.Equal(t, []any{turns, "table", []string{"", "expert"}, []string{"Ann", "Robo Tock"}}, []any{turnsOf(s, id), game.Dice, game.Bots, game.Seats})
	}
	setTable(s, id, fields{"seat": 1, "dice": "coil"}).Want(http.StatusNoContent)
	game := seatingOf(s, id)
	assert.Equal(t, []any{"coil", []string{"", ""}, []string{"Ann", "Player 2"}}, []any{game.Dice, game.Bots, game.Seats})

	for _, wrong := range []fields{{"dice": "loaded"}, {"seat": 2}, {"bot": "casual"}, {"seat": 0, "bot": "genius"}} {
		setTable(s, id, wrong).Want(http.StatusUnprocessableEntity)
	}
	assert.Equal(t, game, seatingOf(s, id))
}

func TestABotMovesOnceHoweverManyScreensAsk(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddGame("serpent", "[Bots \"2 expert\"]\n1. 2 pass\n")
	setTable(s, id, fields{"dice": "table"})
	guest := s.Guest(id, 0)
	assert.Contains(t, send(guest, id, "bot", "").Want(http.StatusConflict).Body, "must throw for the bot")
	send(guest, id, "play", "6 enter").Want(http.StatusForbidden)
	send(guest, id, "play", "6").Want(http.StatusOK)

	var screens sync.WaitGroup
	statuses := make([]int, 8)
	for i := range statuses {
		screens.Go(func() {
			statuses[i] = []*webtest.Server{s, guest}[i%2].Post("/api/v1/games/"+id+"/edits", fields{"version": 2, "op": "bot"}).Status
		})
	}
	screens.Wait()
	assert.ElementsMatch(t, []int{200, 409, 409, 409, 409, 409, 409, 409}, statuses)
	assert.Equal(t, "1. 2 pass\n2. 6 enter", turnsOf(s, id))
	assert.Contains(t, send(s, id, "bot", "").Want(http.StatusConflict).Body, "no bot's turn")
}

func TestTakingBackGoesToAPersonsLastAction(t *testing.T) {
	s := webtest.Start(t)
	id := startGame(s, "serpent", fields{"seats": []fields{{"bot": "random"}, {"name": "Ann"}, {"bot": "casual"}}})
	send(s, id, "play", "2").Want(http.StatusOK) // for the bot, which must pass
	assert.False(t, seatingOf(s, id).CanTakeBack)
	send(s, id, "take-back", "").Want(http.StatusUnprocessableEntity)
	send(s, id, "play", "6").Want(http.StatusOK)
	thrown := turnsOf(s, id)
	send(s, id, "play", "enter").Want(http.StatusOK)
	for seatingOf(s, id).Last != "4" {
		send(s, id, "bot", "").Want(http.StatusOK)
	}

	before := seatingOf(s, id)
	require.True(t, before.CanTakeBack)
	send(s, id, "take-back", "").Want(http.StatusOK)
	assert.Equal(t, thrown, turnsOf(s, id))
	assert.Equal(t, before.Version+1, seatingOf(s, id).Version, "no screen gets to see a bot's turn in between")
}

func TestARealTokenOverrulesASecretPeek(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddGame(s.AddScenario(yard(t)), "[Players \"Ann, Bo\"]\n1. roll eye 1; peek H3=gnome\n2. roll hat1 1\n3. roll eye 1; peek H5=animal2\n4. roll arc 1; ...\n")
	setTable(s, id, fields{"dice": "table"})
	send(s.Guest(id, 1), id, "play", "reveal H3=acorn").Want(http.StatusOK)
	turns := strings.Split(turnsOf(s, id), "\n")
	assert.Equal(t, []string{"1. roll eye 1; peek H3", "3. roll eye 1; peek H5=animal2"}, []string{turns[0], turns[2]})
}
