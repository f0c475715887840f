package coaching_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func TestOnlyPeoplesSeatsCountTowardOurStrength(t *testing.T) {
	s := webtest.Start(t)
	rename(s, "/api/v1/games/"+s.Post("/api/v1/scenarios/serpent/sample", nil).ID(), "Ann, Bo")
	const moves = "1. 6 enter\n2. 2 pass*\n3. 3 1-4"
	s.AddGame("serpent", "[Players \"Casual bot 1, Profi-Bot 2\"]\n"+moves)
	s.AddGame("serpent", "[Players \"Robby, Bo\"]\n[Bots \"1 casual\"]\n"+moves)
	s.AddGame("hide-and-seek", `[Players "The casual bot"]`+"\n0. start hat1\n1. roll hat1 1")
	games, err := s.Store.FamilyGames(t.Context())
	require.NoError(t, err)
	var seats [][]bool
	for _, open := range games {
		game, people, err := open()
		if require.NoError(t, err); game != nil {
			seats = append(seats, people)
		}
	}
	assert.Equal(t, [][]bool{{false, true}}, seats)
}

func TestAGraphAtOurOwnStrength(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := addPondGame(t, s, cornered)
	s.Post("/api/v1/games/"+id+"/analysis", object{"strength": 101}).Want(http.StatusUnprocessableEntity)
	b := s.Browser(webtest.Phone)
	b.Open("/games/" + id)
	b.Click("#tab-analysis")
	b.Click("#analyse")
	b.See("#graph .solved")
	b.See("#totals|76%")
	b.See(".reading|(exact)")
	b.Click("#whose-chances summary")
	b.Click("#our-strength")
	b.See("#family-strength|of 1 game")
	b.Fill("#strength", "10")
	b.Audit()
	b.Picture("strength")
	b.Click("#at-strength")
	b.See("#tale|Players of this strength")
	b.See("#deeper")
	assert.False(t, b.Has("#graph .solved"))

	b.Open("/games/" + id + "?hindsight=true")
	b.Click("#tab-analysis")
	b.See("#whose-chances summary|Strength 10")
	assert.Less(t, kept(s, "/api/v1/games/"+id+"/analysis").StartWinChance, 0.5)
}
