package web_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web"
	"coil/web/internal/webtest"
)

// world is a game in which Ann has peeked at the token before the snake, and Bo has rolled. The host plays for Cy.
type world struct {
	t                     *testing.T
	host, ann, bo, screen *webtest.Server
	scenario, source, id  string
}

func newWorld(t *testing.T, token string) world {
	w := world{t: t, host: webtest.Start(t), source: string(readFile(t, "internal/games/testdata/yard.yaml"))}
	w.scenario = w.host.AddScenario(w.source)
	w.id = w.host.AddGame(w.scenario, "[Players \"Ann, Bo, Cy\"]\n[Date \"2026-01-01\"]\n1. roll eye 1; ...\n")
	w.host.Do(http.MethodPatch, w.api("/table"), map[string]string{"dice": "table"}).Want(http.StatusNoContent)
	w.ann, w.bo, w.screen = w.host.Guest(w.id, 0), w.host.Guest(w.id, 1), w.host.Guest(w.id, "table")
	w.edit(w.ann, "play", "peek B3="+token).Want(http.StatusOK)
	w.edit(w.ann, "end-turn", "").Want(http.StatusOK)
	w.edit(w.bo, "play", "roll eye 2").Want(http.StatusOK)
	return w
}

func (w world) api(path string) string { return "/api/v1/games/" + w.id + path }

func (w world) edit(device *webtest.Server, op, text string) webtest.Reply {
	return play(device, w.id, op, text)
}

var moment = regexp.MustCompile(`\d{4}-\d\d-\d\d[T ][\d:.]+Z?|\d\d:\d\d`)

func (w world) told(reply webtest.Reply) string {
	return fmt.Sprint(reply.Status, " ", moment.ReplaceAllString(strings.NewReplacer(w.id, "ID", w.scenario, "ID").Replace(reply.Body), "TIME"))
}

// learn is all that a device can find out without changing the game, by what it asked.
func (w world) learn(device *webtest.Server) map[string]string {
	answers := map[string]string{"events": device.Stream(w.api("/events")).Next().Stamp}
	if started := device.Post(w.api("/analysis"), map[string]int{"strength": 50}); started.Status == http.StatusAccepted {
		finish(w.t, device, started)
	}
	for _, route := range web.Routes(w.t, w.host.Store) {
		// A bot's choice is random, and has a test of its own.
		if route.Method != http.MethodGet || !strings.Contains(route.Path, "games") || strings.HasSuffix(route.Path, "/events") || strings.HasSuffix(route.Path, "/bot-action") {
			continue
		}
		path := strings.NewReplacer("games/:id", "games/"+w.id, ":id", w.scenario).Replace(route.Path)
		for at, turn := range map[string]string{"start": "0", "1.2": "1", "2.1": "2"} {
			address := strings.NewReplacer(":at", at, ":turn", turn).Replace(path) + "?hindsight=true&carry=true&at=" + at + "&turn=" + turn
			answers[route.Path+" "+at] = w.told(device.Get(address))
		}
	}
	answers["impact"] = w.told(device.Post("/api/v1/scenarios/"+w.scenario+"/impact", strings.Replace(w.source, "animal2: 1", "animal1: 1", 1)))
	answers["preview"] = w.told(device.Post(w.api("/preview"), map[string]any{"text": device.Get(w.api("/export")).Body, "line": 99}))
	for _, text := range []string{"grow E", "grow E B3=key", "grow EN", "reveal B3", "reveal B3*", "peek H3=key", "grow E B3=gnome; grow W", "shrink"} {
		if device != w.ann { // who knows the token, and need not name it
			answers["play "+text] = w.told(w.edit(device, "play", text))
		}
	}
	for _, op := range []string{"text", "replace", "insert", "insert-turn", "fill", "remove", "cut"} {
		if device != w.ann {
			answers[op] = w.told(w.edit(device, op, "reveal B3=gnome"))
		}
	}
	return answers
}

func TestNothingTellsAnotherSeatWhatWasPeekedAt(t *testing.T) {
	t.Parallel()
	gnome, animal := newWorld(t, "gnome"), newWorld(t, "animal2")
	for name, devices := range map[string][2]*webtest.Server{"host": {gnome.host, animal.host}, "Bo": {gnome.bo, animal.bo}, "screen": {gnome.screen, animal.screen}} {
		one, other := gnome.learn(devices[0]), animal.learn(devices[1])
		for asked := range one {
			assert.Equal(t, one[asked], other[asked], "%s asks for %s", name, asked)
			if name == "host" && strings.HasSuffix(asked, "2.1") {
				assert.True(t, strings.HasPrefix(one[asked], "200"), "%s: %.200s", asked, one[asked])
			}
		}
	}

	one, other := gnome.learn(gnome.ann), animal.learn(animal.ann)
	for _, asked := range []string{"/games/:id 2.1", "/api/v1/games/:id/positions/:at 2.1", "/api/v1/games/:id/hint 2.1"} {
		assert.NotEqual(t, one[asked], other[asked], "Ann knows, and so does her %s", asked)
	}
	assert.Contains(t, one["/api/v1/games/:id/positions/:at 1.2"], `"peeked":[{"cell":"B3","thing":{"key":"gnome"`)
	assert.Equal(t, one["/api/v1/games/:id/table 2.1"], other["/api/v1/games/:id/table 2.1"], "the table view is for everybody's eyes")

	// There is only one such animal, so a refusal would tell where it lies.
	assert.Equal(t, gnome.told(gnome.edit(gnome.bo, "play", "peek H3=animal2").Want(http.StatusOK)), animal.told(animal.edit(animal.bo, "play", "peek H3=animal2")))
}

func TestABotDoesNotShunWhatAnotherSeatHasSeen(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "animal2")
	w.edit(w.host, "undo", "").Want(http.StatusOK)
	w.edit(w.bo, "play", "roll hat1 3").Want(http.StatusOK)
	ask := func() string { return w.host.Get(w.api("/bot-action?bot=expert&at=2.2")).Want(http.StatusOK).Body }
	assert.Contains(t, ask(), `"grow E`)
	w.host.Do(http.MethodDelete, w.api("/seats"), nil).Want(http.StatusNoContent)
	assert.NotContains(t, ask(), `"grow E`)
}

func TestAPeekIsToldOnceTheTokenIsTurnedOrTheGameIsOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "gnome")
	record := func() string { return w.host.Get(w.api("/export")).Body }
	w.host.Do(http.MethodPatch, w.api("/table"), map[string]string{"dice": "coil"})
	w.edit(w.host, "comment", "Careful!").Want(http.StatusOK)
	w.edit(w.bo, "play", "grow E").Want(http.StatusOK)
	require.Contains(t, record(), "peek B3\n2. roll eye 2; keep {Careful!}; grow E B3=gnome", "Coil draws the token that Ann saw")

	w.host.Do(http.MethodPatch, w.api("/table"), map[string]string{"dice": "table"})
	w.edit(w.bo, "play", "grow EE D3=gnome").Want(http.StatusOK)
	assert.Contains(t, record(), "peek B3=gnome")
	assert.Contains(t, w.bo.Get(w.api("")).Body, "Ann peeks at B3 and sees a gnome.")
}
