package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestAnOpenPageAsksForThePasswordAndCarriesOn(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/")
	b.Click("#new-scenario")
	b.Fill("dialog [type=text]", "Half typed")
	lock(t, s)

	const asking = `dialog[aria-label="Coil is locked"] `
	b.Click("button|Start drawing")
	b.Click(asking + "button|Cancel")
	b.See("dialog [role=alert]|locked")

	b.Click("button|Start drawing")
	b.Fill(asking+"[type=password]", "a wrong guess")
	b.Click("button|Carry on")
	b.See(asking + "[role=alert]|not the password")
	b.Picture("unlock")
	b.Audit()
	b.Fill(asking+"[type=password]", password)
	b.Click("button|Carry on")
	assert.Equal(t, "Half typed", b.Text("#scenario-title"))
}
