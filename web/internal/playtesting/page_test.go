package playtesting_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/editor/playtest"
	"coil/web/internal/webtest"
)

func TestADesignerPlaytestsTunesAndCompares(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	b.Open("/scenarios/hide-and-seek/playtest")
	b.See("h2|Can it be won?")
	b.Fill("#games", "200")
	b.Click("#run")
	b.See("#csv")
	b.See("#heat-map .heat circle")
	assert.Contains(t, b.Text("#summary"), "The casual bot wins")
	assert.Equal(t, 9, webtest.Eval[int](b, `document.querySelectorAll("#rates button").length`))
	b.Audit()
	b.Picture("playtest")
	b.Click("#rates button:last-child")
	b.See("#summary h2|Expert")
	b.Click("button|Tokens")
	b.See("#heat-map .heat text")
	b.Click(".example|A narrow loss")
	b.See("#game-name|A narrow loss")

	t.Run("tuning a built-in makes one copy", func(t *testing.T) { tuneABuiltIn(t, s, b.For(t)) })
	t.Run("comparing", func(t *testing.T) { compareWhilePlaying(t, s, b.For(t)) })
}

func tuneABuiltIn(t *testing.T, s *webtest.Server, b *webtest.Browser) {
	b.Open("/scenarios/midnight-picnic/playtest?variant=expert")
	b.Fill("#target-2", "50 %")
	b.Fill("#target-3", "50")
	b.Click("#tune")
	b.See("#tuner [role=alert]|50% is not below 50%")
	b.Fill("#target-3", "0,3")
	b.Click("#tune")
	b.See("#proposal|End the track on space")
	b.Audit()
	b.DoubleClick("#use-track")
	b.See("#summary h2|Expert")
	own, err := s.Store.Scenarios(t.Context(), db.ScenarioQuery{Shelf: db.Own})
	require.NoError(t, err)
	assert.Len(t, own.Items, 1)
	b.See("#csv")
}

func readInOtherLanguages(t *testing.T, s *webtest.Server, b *webtest.Browser) {
	source := pond(t) + "rules: {r: {name: Ö, when: turn 90, do: [win]}}\n"
	id := s.AddScenario(source)
	revise(s, id, 1, strings.Replace(source, "last: 7", "last: 9", 1))
	play(t, s, id+"/playtests", object{"games": 200})
	for _, language := range []string{webtest.Pseudo, "de"} {
		b.Speak(language)
		b.Open("/scenarios/" + id + "/playtest")
		b.See("#heat-map .heat circle")
		b.Click("#compare")
		b.Click("#tune")
		b.See("#use-track")
		b.See("#comparison .badge")
		if language == webtest.Pseudo {
			b.NoEnglish("Pond", "pond")
		}
	}
	b.See("#proposal|Lass den Hexerpfad")
	b.Audit()
	b.Picture("playtest-german")
}

func compareWhilePlaying(t *testing.T, s *webtest.Server, b *webtest.Browser) {
	longer := strings.Replace(pond(t), "last: 7", "last: 10", 1) + "variants: {v: {name: Для малышей, turn_limit: 30}}\n"
	id := s.AddScenario(pond(t))
	revise(s, id, 1, longer)
	finished := play(t, s, id+"/playtests", object{"games": 200})
	revise(s, id, 2, longer+"text: Once.\n")
	revise(s, id, 3, longer+"text: Once upon a time.\n")

	b.Open("/scenarios/" + id + "/playtest?variant=v")
	b.See("#summary h2|Для малышей")
	b.See("#exact|With perfect play the snake wins 9")
	assert.False(t, b.Has("#other-rules"), "only the story has changed")
	assert.Equal(t, "1", webtest.Eval[string](b, `document.querySelector("#other-revision").value`))
	b.See(`a[href$="/history?variant=v"]|See the revisions`)
	b.Click("#rates button")
	b.See(`a[href$="/sheet"]`)

	endless := start(s, id+"/playtests", object{"games": playtest.MaxGames, "bots": []string{"random"}})
	b.Click("#compare")
	b.See("#comparison|points easier")
	assert.Contains(t, b.Text("#comparison"), "Revision 2")
	b.Audit()
	b.Picture("playtest-compare")

	s.Do(http.MethodDelete, "/api/v1/jobs/"+endless, nil).Want(http.StatusOK)
	await(t, s, endless, ended)
	b.Open("/scenarios/" + id + "/playtest")
	b.See("#archive .badge|Cancelled")
	b.See(`#csv[href*="` + finished.ID + `"]`)

	revise(s, id, 4, pond(t)+"turn_limit: 9\nvariants: {new: {}}\n")
	b.Open("/scenarios/" + id + "/playtest?variant=new")
	b.See("#other-rules")
	b.See("#unplayed|New")

	revise(s, id, 5, pond(t)+"rules: {dusk: {when: turn 4, do: [lose]}}\n")
	b.Fill("#strength", "20")
	b.Click("#run")
	b.See("#summary .doubt|the strength-20 bot loses")
	b.See("#rates .badge|in doubt")
	b.See("#exact")
	b.Click("#minutes button")
	b.Until(`document.activeElement.id === "pace"`)
	b.Click("#our-strength")
	b.See("#family-strength|no game of yours")
	b.Picture("playtest-doubt")
}

func TestAPlaytestOnAPhoneOutlastsACutAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/scenarios/serpent/playtest")
	b.Click("#more-choices summary")
	b.Fill("#bot-1", "expert")
	b.Fill("#games", "200")
	b.Click("#run")
	b.See("#summary|Player 1 (expert) wins")
	b.See("#csv")
	b.See("#minutes|at 6 seconds a turn")
	b.Fill("#pace", "quick")
	b.Click("#set-pace")
	b.See("#runner [role=alert]|is not a time")
	b.Fill("#pace", "4,5")
	b.Click("#set-pace")
	b.See("#minutes|at 4.5 seconds a turn")
	b.Fill("#strength", "30")
	b.Fill("#length", "5")
	b.Click("#tune")
	b.See("#proposal|about 5 minutes on average, at 4.5 seconds a turn")
	b.Picture("playtest-serpent-tuned")
	b.Click("#use-track")
	b.See("h1|(my copy)")
	b.See("#csv")

	s.Post("/api/v1/scenarios/serpent/playtests", object{"games": playtest.MaxGames}).Want(http.StatusAccepted)
	b.Open("/scenarios/serpent/playtest")
	b.See("#summary|Player 1 (casual) wins")
	webtest.Eval[bool](b, `(() => {
		const connected = fetch;
		window.fetch = (...request) => window.mended ? connected(...request) : Promise.reject(new TypeError("cut"));
		return true;
	})()`)
	b.See("#runner|No answer")
	before := b.Text("#summary")
	webtest.Eval[bool](b, `window.mended = true`)
	b.Gone("#summary|" + before)
	b.Click("#runner button|Cancel")
	b.See("#summary .badge|Cancelled")
	b.See("h3|The chase")
	b.See("#heat-map .heat circle")
	b.Audit()
	b.Picture("playtest-serpent")
	b.Speak(webtest.Pseudo)
	b.Open("/scenarios/serpent/playtest")
	b.See("#heat-map .heat circle")
	b.NoEnglish("The Game of Serpent", "Die", "Plain sticks")
	readInOtherLanguages(t, s, b)
}
