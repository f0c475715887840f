package settings_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func TestSettingsInABrowser(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	phone := phoneAt(t, s)
	quit := make(chan bool, 1)
	s.Options.DailyBackups, s.Options.Quit = true, func() { quit <- true }
	s.Restart()
	id := s.AddScenario(spiral("Mine"))
	var published struct{ Link string }
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/publication", nil).Want(http.StatusOK).Into(&published)
	b := s.Browser(webtest.Laptop)
	copyTheLink := func() {
		b.Open("/scenarios/" + id + "/sheet")
		webtest.Eval[bool](b, `Boolean(navigator.clipboard.writeText = async link => { window.copied = link })`)
		b.Click("#copy-link")
	}

	copyTheLink()
	b.See("dialog|is switched off in Settings")
	b.Picture("settings-no-link")
	b.Click("dialog button|Open Settings")
	b.Click("#phones")
	b.Fill("[name=password]", password)
	b.Fill("[name=again]", "another one")
	b.Click("dialog button|Save")
	b.See("dialog|differ")
	b.Picture("settings-password")
	b.Fill("[name=again]", password)
	b.Click("dialog button|Save")
	b.See(".phone-code:has(.qr)|" + phone.URL)
	b.See(".masthead|Lock")
	copyTheLink()
	b.Until(fmt.Sprintf("window.copied === %q", phone.URL+published.Link))
	phone.Get(published.Link).Want(http.StatusOK)

	b.Click(".masthead a|Settings")
	b.See(".backups li|Daily")
	b.Click("#back-up")
	b.See(".backups li:first-child|Made by you") // the daily one may have the scenario too, but not yet its link
	b.See(".backups li:first-child|1 scenario and 0 games")
	require.NoError(t, s.Store.TrashScenario(t.Context(), id))
	b.Upload("#backup-file", "holiday.jpg", []byte("not a database"))
	b.Click("dialog button|Restore")
	b.See("dialog|not a backup of Coil")
	b.Click("dialog button|Cancel")
	b.Click(".backups li:first-child button")
	b.Click("dialog button|Restore")
	b.See("#restored")
	b.See(".backups li:first-child|0 scenarios and 0 games")
	phone.Get(published.Link).Want(http.StatusOK)
	b.Audit()
	b.Picture("settings")

	narrow := b.NewTab(webtest.Phone)
	narrow.Speak("de")
	narrow.Open("/settings")
	narrow.Audit()
	narrow.Picture("settings-de")
	narrow.Click("#remove-password")
	narrow.Click("dialog button|Passwort entfernen")
	narrow.See("#phones:not(:checked)")
	assert.False(t, isOpen(phone))
	narrow.Click("#quit")
	narrow.Click("dialog button|Coil beenden")
	narrow.See("h1|Coil ist beendet")
	assert.Len(t, quit, 1)
}
