package campaigns_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/replay"
	"coil/web/internal/webtest"
)

const saved = `#saving[data-saved]`

func TestDesigningByPointing(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	b.Open("/")
	b.Click("#new-campaign")
	b.Fill("dialog input", "Мия <b>7</b>")
	b.Click("dialog .primary")
	b.See("#problems|no chapters yet")
	editor := b.Path()
	for _, name := range []string{"wolf-in-the-wood", "four-keys", "wolf-in-the-wood"} {
		b.Click("#add-chapter")
		b.Click(`dialog [data-scenario="` + name + `"]`)
		b.Gone("dialog")
		b.See(saved)
	}
	b.Click(`#chapter-1 [data-tool=down]`)
	b.See(`#chapter-2 h3|The Four Keys`)
	b.Fill(`[name="chapters.1.variant"]`, "expert")
	b.Fill(`[name="chapters.0.endings.gold.next"]`, "the-four-keys")
	b.Fill(`[name="chapters.0.lost.story"]`, "Oh no: # 1")
	b.Click(`[name="carry.counters.hearts"]`)
	b.Fill(`[name="carry.lead"]`, "2")
	b.Fill(`[name="chapters.0.won.next"]`, "end")
	b.See("#chapter-1 .notice|No way leads to chapter 2")
	b.Audit()
	b.Click("#undo")
	b.Gone("#chapter-1 .notice|No way")
	b.See(saved)
	file := s.Get("/api/v1" + strings.TrimSuffix(editor, "edit") + "export").Body
	for _, line := range []string{"carry: {items: true, counters: [hearts], lead: 2}", "{ending: gold, next: the-four-keys}", "variant: expert", `"Oh no: # 1"`} {
		assert.Contains(t, file, line)
	}

	other := b.NewTab(webtest.Phone)
	other.Open(editor)
	other.Fill("[name=author]", "Ann")
	other.See(saved)
	other.Audit()
	s.Stop()
	other.Fill("[name=story]", "Written while Coil was away.")
	other.See("#saving|Not saved")
	s.Resume()
	s.Post("/api/v1"+strings.TrimSuffix(editor, "edit")+"revisions/1/restore", nil).Want(http.StatusOK)
	other.Open(editor)
	other.Click("#keep-mine")
	other.See(saved)
	other.Click(".tabs a|History")
	other.See(".changes|“The Four Keys” is new, as chapter 3.")
	other.Click(".tabs a|Overview")
	other.See(".tale|Written while Coil was away.")
	assert.Equal(t, "Мия <b>7</b>", other.Text("h1"))

	other.Click(".tabs a|Playtest")
	other.Fill("[name=journeys]", "3")
	other.Click("#trial button")
	other.See("#reports h2|3 journeys")
	other.Audit()
}

// write gives the game on the page these turns, as if they had been played in another tab.
func write(t *testing.T, s *webtest.Server, b *webtest.Browser, turns string) {
	b.See("#campaign-facts a")
	r, err := s.Store.Replay(t.Context(), strings.TrimPrefix(b.Path(), "/games/"))
	require.NoError(t, err)
	_, err = s.Store.ChangeRecord(t.Context(), r, r.Text+"\n"+turns, replay.StartAddress)
	require.NoError(t, err)
	b.Open(b.Path())
}

func TestAJourneyOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/")
	b.Upload("#scenario-file", "lanterns.yaml", []byte(lanterns(t)))
	b.Fill("#begin [name=players]", "Ann, 小明")
	overview := b.Path()
	b.Audit()
	b.Click("#begin button")
	b.See("#told|It is getting dark.")
	b.See("#next|Find 1 gnome.")
	journey := b.Path()
	b.Click("#go-on button")
	write(t, s, b, "1. roll hat9 1")
	b.Click("#story-on")
	b.See("#told|Once more.")
	b.Click("#go-on button")
	write(t, s, b, "1. roll hat2 1; grow EE")
	won := b.Path()
	b.See("#way-on|Go on with chapter 3, “The hill”.")
	assert.False(t, b.Has("a|Play again"))
	b.Picture("campaign-game-phone")
	b.Click("#story-on")
	b.See("#brought|A magic book")
	b.Audit()
	b.Picture("journey-phone")

	// A chapter in the trash is still played.
	b.Open(overview)
	b.Click(".chapter-card a|The hill")
	b.Click("#trash")
	b.See("dialog|“The hill” is a chapter of the campaign “The lantern walk”.")
	b.Click("dialog .danger")
	b.See(".notice|This scenario is in the trash.")
	b.Open(overview)
	b.Click("#journeys a")
	b.Click("#go-on button")
	b.See("#campaign-facts|Carried in: a magic book, Candles: 3 and a lead of 1 space for the witch.")
	b.See("#hand|Magic book")

	// Taking the win back takes the journey back, also on a page that was open.
	b.Open(won)
	b.See("#story-on")
	b.Click("button|Undo")
	b.Gone("#story-on")
	b.Open(journey)
	b.See("#aside|The hill")
	b.See("#play-on")
	s.Do(http.MethodDelete, "/api/v1"+won, nil).Want(http.StatusNoContent)
	webtest.Eval[bool](b, `document.dispatchEvent(new Event("visibilitychange"))`)
	b.See("#next|Chapter 1, once more")
	b.See("#go-on")

	b.Click("a|Print the booklet")
	b.Fill("[name=look]", "plain")
	b.See("#booklet .plain")
	b.Click("[name=fold]")
	b.Click("#print-booklet")
	b.See(".toast|the-lantern-walk-booklet.pdf")
	b.Click("#publish")
	b.Click("#link")
	b.See("nav a|Booklet to fold, A4")
}

func TestEveryPageSpeaksTheReadersLanguage(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	b.Speak(webtest.Pseudo)
	b.Open("/campaigns/three-chapters")
	b.NoEnglish("Coil")
	b.Click("#copy")
	b.See("#chapter-2")
	b.NoEnglish("Coil", "English", "Deutsch")
	own := strings.TrimSuffix(b.Path(), "/edit")
	for _, tab := range []string{"/playtest", "/history", "/sheet"} {
		b.Open(own + tab)
		b.NoEnglish("Coil")
	}
	b.See("#booklet article")
	b.Audit()
	b.Open(own)
	b.Click("#begin button")
	b.See("#go-on")
	b.NoEnglish("Coil")
}
