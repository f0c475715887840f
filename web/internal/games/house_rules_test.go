package games_test

import (
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func wood(t testing.TB) string {
	source, err := os.ReadFile("testdata/wood.yaml")
	require.NoError(t, err)
	return string(source)
}

func TestRecordingAGameWithOwnThings(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := begin(s, webtest.Laptop, s.AddScenario(wood(t)), "table", "")
	p.See("#story .aloud|Once upon a time.")
	p.See(`[data-thing="hearts"]|3`)

	p.tap(`[data-action="show"]`, "=gnome", "=gnome", "@storm", "@1")
	p.See("#story .aloud|It thunders!")
	p.Picture("own-card")
	p.tap(`[data-action="draw rain"]`, "B2")
	p.See("#bans|never shrinks")
	p.See(`#held [data-thing="gnome"]|1`)
	p.Picture("own-choice")
	p.tap(`[data-action="choose wish"]`)
	p.See("#controls h2|Turn 2 · Bo")
	p.See(`[data-thing="wolf"]|F2`)

	p.tap("#why summary")
	p.See("#why ol li:first-child|Prowl fired")
	p.See("#why ol li:last-child|Tired did not fire")
	p.Picture("own-why")
	p.Audit()

	p.tap("@hat1", "@2", "C2", "D2")
	p.See("#ending|Golden sunset")
	p.See("#story .aloud|And all went home.")
	p.Picture("own-ending")
	assert.Equal(t, "1. show B2=gnome D2=gnome F4=key; roll storm 1; keep; draw rain; grow E B2=gnome; choose wish\n"+
		"2. roll hat1 2; keep; grow E; grow E D2=gnome", p.turns())
	var arrival struct{ Ending string }
	s.Post("/api/v1/games", s.Get("/api/v1"+p.Path()+"/export").Body).Want(http.StatusCreated).Into(&arrival)
	assert.Equal(t, "gold", arrival.Ending)
}

func TestATeamWinsTogether(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.AddScenario("{format: 2, game: serpent, title: Pairs, squares: 7, players: 4, teams: [[1, 3], [2, 4]], win: divine 1}")
	id := s.AddGame(scenario, "[Players \"Ann, Bo, Cy, Di\"]\n1. 6 enter\n2. 2 pass\n3. 2 pass\n4. 2 pass\n5. 6 1-7\n6. 2 pass\n7. 2 pass\n8. 2 pass\n9. 1 ascend")
	assert.Contains(t, s.Get("/games").Body, "Ann and Cy won")
	position := s.Get("/api/v1/games/" + id + "/positions/9").Want(http.StatusOK).Body
	assert.Contains(t, position, "to win: 1 of 1 · with Ann")
	assert.Contains(t, position, `"switches"`)
}
