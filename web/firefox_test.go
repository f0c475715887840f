package web_test

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

// Go has no well-kept driver for a stock Firefox, so the walk is a script for Puppeteer.
func TestTheMainPathInFirefox(t *testing.T) {
	t.Parallel()
	firefox, err := exec.LookPath("firefox-esr")
	if err != nil {
		if firefox, err = exec.LookPath("firefox"); err != nil {
			webtest.Missing(t, "Firefox")
		}
	}
	if _, err := os.Stat("node_modules/puppeteer-core"); err != nil {
		webtest.Missing(t, `puppeteer-core, which "npm ci" installs,`)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	walk := exec.CommandContext(ctx, "node", "firefox_test.mjs", firefox, webtest.Start(t).URL)
	walk.Cancel = func() error { return walk.Process.Signal(os.Interrupt) } // which takes Firefox with it
	said, err := walk.CombinedOutput()
	require.NoError(t, err, "%s", said)
}
