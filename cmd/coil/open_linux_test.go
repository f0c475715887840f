package main

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
)

// desktop has a browser that only notes what it is to open.
type desktop struct {
	t      *testing.T
	home   string
	opened int
}

func newDesktop(t *testing.T) *desktop {
	d := &desktop{t: t, home: t.TempDir()}
	require.NoError(t, os.WriteFile(filepath.Join(d.home, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >>\"$HOME/opened\"\n"), 0o700))
	return d
}

func (d *desktop) database() string { return filepath.Join(d.home, ".local/share/coil/coil.db") }

func (d *desktop) doubleClick() *exec.Cmd {
	binary, err := os.Executable()
	require.NoError(d.t, err)
	process := coilProcess(d.t, binary)
	process.Env = append(process.Env, "HOME="+d.home, "PATH="+d.home, "XDG_DATA_HOME=", "DISPLAY=:99")
	require.NoError(d.t, process.Start())
	d.t.Cleanup(func() { _ = process.Wait() })
	return process
}

// nextTab waits for the browser to be called.
func (d *desktop) nextTab() server {
	var tabs []string
	require.Eventually(d.t, func() bool {
		noted, _ := os.ReadFile(filepath.Join(d.home, "opened"))
		tabs = strings.Fields(string(noted))
		return len(tabs) > d.opened
	}, time.Minute, 10*time.Millisecond)
	d.opened++
	return server{url: tabs[d.opened-1]}
}

func (d *desktop) want(status int, s server, method, path string) string {
	got, answer, err := s.call(method, path, "")
	require.NoError(d.t, err)
	require.Equal(d.t, status, got, answer)
	return answer
}

func TestADoubleClickOpensOneCoil(t *testing.T) {
	if taken, err := net.Listen("tcp", "127.0.0.1:8080"); err == nil {
		defer func() { _ = taken.Close() }()
	}
	d := newDesktop(t)
	killed := d.doubleClick()
	assert.NotContains(t, d.nextTab().url, ":8080")
	require.NoError(t, killed.Process.Kill())
	require.Error(t, killed.Wait())

	first, second := d.doubleClick(), d.doubleClick()
	tab := d.nextTab()
	assert.Equal(t, tab.url, d.nextTab().url)
	d.want(http.StatusNoContent, tab, http.MethodPost, "/api/v1/settings/quit")
	assert.NoError(t, first.Wait())
	assert.NoError(t, second.Wait())

	byCommand := serve(t, d.database())
	assert.NoError(t, d.doubleClick().Wait())
	assert.Equal(t, byCommand.url, d.nextTab().url)
}

func TestADoubleClickOnADamagedDatabaseOffersTheDailyBackup(t *testing.T) {
	d := newDesktop(t)
	yesterday := serve(t, d.database())
	require.Eventually(t, func() bool {
		kept, _ := db.KeptBackups(d.database())
		return len(kept) == 1
	}, time.Minute, 10*time.Millisecond)
	require.NoError(t, yesterday.Process.Signal(os.Interrupt))
	require.NoError(t, yesterday.Wait())
	require.NoError(t, os.Truncate(d.database(), 5*4096))

	d.doubleClick()
	trouble := d.nextTab()
	assert.Regexp(t, "(?s)is damaged.*There is a backup from", d.want(http.StatusOK, trouble, http.MethodGet, ""))
	assert.Contains(t, d.want(http.StatusOK, trouble, http.MethodPost, ""), "The backup is restored")
	d.want(http.StatusOK, d.nextTab(), http.MethodGet, "/api/v1/scenarios/serpent")
	damaged, _ := filepath.Glob(filepath.Join(filepath.Dir(d.database()), "coil.replaced-*.db"))
	assert.Len(t, damaged, 1)
}
