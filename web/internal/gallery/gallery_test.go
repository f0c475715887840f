package gallery_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestAnIdeaIsAddedByPointingAndIsOneUndo(t *testing.T) {
	s := webtest.Start(t)
	id := s.Post("/api/v1/scenarios/hide-and-seek/copy", nil).ID()
	export := "/api/v1/scenarios/" + id + "/export"
	before := s.Get(export).Body
	b := s.Browser(webtest.Laptop)
	saved := func(condition string) {
		b.Until(`fetch("` + export + `").then(r => r.text()).then(file => ` + condition + `)`)
	}
	openGallery := func(tab string) {
		b.Open("/scenarios/" + id + "/edit")
		b.Click(".panel-tabs button|" + tab)
		b.Click("#add-idea")
		b.See("button.idea")
	}

	openGallery("Goal and rules")
	b.Picture("ideas")
	b.Audit()
	assert.False(t, b.Has("button.idea|Quicksand"), "Serpent's ideas are not offered")
	b.Click("button.idea|Spell a name")
	b.Fill("dialog input", "1234")
	b.Click("button|Add this idea")
	b.See("dialog [role=alert]|no letters")
	b.Fill("dialog input", "Anna")
	b.Picture("ideas-question")
	b.DoubleClick("button|Add this idea")
	b.Gone("dialog")
	saved(`file.includes("spelt >= 4") && !file.includes("spelt2")`)
	b.Picture("ideas-added")

	b.Click(".toast button|Undo")
	saved(`!file.includes("spelt")`)
	assert.Equal(t, before, s.Get(export).Body)

	b = b.NewTab(webtest.Phone)
	b.Speak("de")
	openGallery("Ziel")
	b.See("button.idea|Der Schlaftrank")
	b.Picture("ideas-phone")
	b.Audit()
}
