package settings_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web/internal/webtest"
)

const (
	settings = "/api/v1/settings"
	password = "Grüße aus dem Wald"
)

func setPassword(s *webtest.Server) {
	reply := s.Do(http.MethodPut, settings+"/password", map[string]any{"password": password}).Want(http.StatusNoContent)
	s.Header.Set("Cookie", reply.Header.Get("Set-Cookie"))
}

func letPhonesJoin(s *webtest.Server, on bool) webtest.Reply {
	return s.Do(http.MethodPut, settings+"/phones", map[string]any{"on": on})
}

// phoneAt is a device in the home network.
func phoneAt(t *testing.T, s *webtest.Server) *webtest.Server {
	probe, err := net.Listen("tcp", netip.AddrPortFrom(webtest.HomeAddress, 0).String())
	if err != nil {
		webtest.Missing(t, "a second loopback address")
	}
	require.NoError(t, probe.Close())
	phone := *s
	phone.URL, phone.Header = strings.Replace(s.URL, "127.0.0.1", webtest.HomeAddress.String(), 1), http.Header{}
	return &phone
}

func isOpen(s *webtest.Server) bool {
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	return err == nil && conn.Close() == nil
}

func TestPhonesJoinWithoutARestartAndAfterOne(t *testing.T) {
	s := webtest.Start(t)
	phone := phoneAt(t, s)
	assert.JSONEq(t, `{"why": "Only this computer can open Coil, because “Let phones join” is switched off in Settings.", "settings": true}`, s.Get("/api/v1/address").Body)
	assert.Contains(t, letPhonesJoin(s, true).Want(http.StatusConflict).Body, "Set a password")
	s.Do(http.MethodPut, settings+"/password", map[string]any{"password": "short"}).Want(http.StatusUnprocessableEntity)
	setPassword(s)
	assert.False(t, isOpen(phone))

	letPhonesJoin(s, true).Want(http.StatusOK)
	phone.Get("/api/v1/games").Want(http.StatusUnauthorized)
	phone.Header.Set("Cookie", phone.Post("/api/v1/session", map[string]any{"password": password}).Want(http.StatusNoContent).Header.Get("Set-Cookie"))
	assert.NotContains(t, phone.Get("/").Want(http.StatusOK).Body, "/settings")
	for _, device := range []*webtest.Server{s, phone} {
		assert.JSONEq(t, `{"address": "`+phone.URL+`"}`, device.Get("/api/v1/address").Body)
	}
	phone.Get("/settings").Want(http.StatusForbidden)
	phone.Post(settings+"/backups", nil).Want(http.StatusForbidden)
	letPhonesJoin(phone, false).Want(http.StatusForbidden)

	s.Restart()
	s.Get("/").Want(http.StatusOK)
	phone.Get("/").Want(http.StatusOK)
	letPhonesJoin(s, false).Want(http.StatusOK)
	assert.False(t, isOpen(phone))

	letPhonesJoin(s, true).Want(http.StatusOK)
	require.NoError(t, s.Store.SetPasswordHash(t.Context(), ""), "as the command does")
	if isOpen(phone) {
		phone.Get("/api/v1/games").Want(http.StatusForbidden)
	}
	assert.Contains(t, s.Get("/api/v1/address").Body, "switched off")
	assert.False(t, isOpen(phone))
}

func TestTheAddressFollowsTheNetwork(t *testing.T) {
	s := webtest.Start(t)
	phone := phoneAt(t, s)
	var network sync.Map
	s.Options.Network = func() (addresses []netip.Addr) {
		for address := range network.Range {
			addresses = append(addresses, address.(netip.Addr))
		}
		return addresses
	}
	s.Restart()
	setPassword(s)
	assert.Contains(t, letPhonesJoin(s, true).Want(http.StatusOK).Body, "not in a home network")

	other, err := net.Listen("tcp", strings.TrimPrefix(phone.URL, "http://"))
	require.NoError(t, err)
	network.Store(webtest.HomeAddress, true)
	assert.Contains(t, s.Get("/settings").Body, "Perhaps another program has it")
	require.NoError(t, other.Close())
	assert.Contains(t, s.Get("/api/v1/address").Body, phone.URL)
	network.Clear()
	assert.Contains(t, s.Get("/api/v1/address").Body, "not in a home network")
	assert.False(t, isOpen(phone))
}

func TestAProxysVisitorsGetItsAddressAndNoSettings(t *testing.T) {
	s := webtest.Start(t)
	setPassword(s)
	s.Options.PublicURL = "https://coil.example.org"
	s.Restart()
	assert.JSONEq(t, `{"address": "https://coil.example.org"}`, s.Get("/api/v1/address").Body)
	letPhonesJoin(s, false).Want(http.StatusConflict)
	s.Do(http.MethodDelete, settings+"/password", nil).Want(http.StatusConflict)

	s.Header.Set("Host", "coil.example.org")
	s.Get(settings).Want(http.StatusForbidden)
	s.Header.Del("Host")
	s.Header.Set("X-Forwarded-For", "203.0.113.7")
	s.Get("/api/v1/games").Want(http.StatusOK)
	s.Get(settings).Want(http.StatusForbidden)
}

func spiral(title string) string { return "format: 1\ngame: serpent\ntitle: " + title + "\n" }

func backUp(s *webtest.Server) string {
	var made db.KeptBackup
	s.Post(settings+"/backups", nil).Want(http.StatusCreated).Into(&made)
	return made.Name
}

func replacedBy(reply webtest.Reply) string {
	var restored struct{ Replaced db.KeptBackup }
	reply.Want(http.StatusOK).Into(&restored)
	return restored.Replaced.Name
}

func TestARestoreLosesNoSaveAndLetsNobodyBackIn(t *testing.T) {
	s := webtest.Start(t)
	setPassword(s)
	endedSession := s.Header.Get("Cookie")
	early := s.AddScenario(spiral("Early"))
	backup := backUp(s)
	setPassword(s)
	letPhonesJoin(s, true).Want(http.StatusOK)

	saved := []string{s.AddScenario(spiral("Late"))}
	restoring := make(chan webtest.Reply, 1)
	go func() { restoring <- s.Post(settings+"/backups/"+backup+"/restore", nil) }()
	for len(restoring) == 0 {
		saved = append(saved, s.AddScenario(spiral(fmt.Sprint("Meanwhile ", len(saved)))))
	}
	replaced := replacedBy(<-restoring)
	s.Get("/api/v1/scenarios/" + early).Want(http.StatusOK)
	s.Get("/api/v1/scenarios/" + saved[0]).Want(http.StatusNotFound)
	assert.Contains(t, s.Get(settings).Body, `"on":true`)

	var undone []string
	for _, id := range saved {
		if s.Get("/api/v1/scenarios/"+id).Status != http.StatusOK {
			undone = append(undone, id)
		}
	}
	s.Post(settings+"/backups/"+replaced+"/restore", nil).Want(http.StatusOK)
	s.Restart()
	for _, id := range undone {
		s.Get("/api/v1/scenarios/" + id).Want(http.StatusOK)
	}
	s.Header.Set("Cookie", endedSession)
	s.Get(settings).Want(http.StatusUnauthorized)
}

func TestABackupOfRelease1IsRestored(t *testing.T) {
	packed, err := os.ReadFile(filepath.Join(webtest.Root(t), "web/testdata/released/1/coil.db.gz"))
	require.NoError(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	old, err := io.ReadAll(unpacker)
	require.NoError(t, err)

	s := webtest.Start(t)
	s.Post(settings+"/restore", old).Want(http.StatusOK)
	assert.Contains(t, s.Get("/games").Want(http.StatusOK).Body, "Ünder the hedge", "its password stays behind")
	s.Post("/api/v1/campaigns/three-chapters/journeys", nil).Want(http.StatusCreated)
}

func TestABadFileChangesNothing(t *testing.T) {
	s := webtest.Start(t)
	sound := s.Get(settings + "/backups/" + backUp(s)).Want(http.StatusOK).Body
	id := s.AddScenario(spiral("Mine"))
	changed := func(statement string) string {
		path := filepath.Join(t.TempDir(), "changed.db")
		require.NoError(t, os.WriteFile(path, []byte(sound), 0o600))
		pool, err := sql.Open("sqlite", path)
		require.NoError(t, err)
		_, err = pool.ExecContext(t.Context(), statement)
		require.NoError(t, err)
		require.NoError(t, pool.Close())
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	for name, c := range map[string]struct{ file, want string }{
		"empty":             {"", "not a backup"},
		"a scenario":        {spiral("Not a backup"), "not a backup"},
		"another program's": {changed("PRAGMA application_id = 7"), "not a backup"},
		"cut short":         {sound[:len(sound)/2], "damaged"},
		"overwritten":       {sound[:3*4096] + strings.Repeat("x", 6*4096) + sound[9*4096:], "damaged"},
		"without a table":   {changed("DROP TABLE sessions"), "damaged"},
		"newer":             {changed("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)"), "newer Coil"},
	} {
		assert.Contains(t, s.Post(settings+"/restore", c.file).Want(http.StatusUnprocessableEntity).Body, c.want, name)
	}
	s.Post(settings+"/backups/coil.db/restore", nil).Want(http.StatusNotFound)

	s.Get("/api/v1/scenarios/" + id).Want(http.StatusOK)
	left, err := os.ReadDir(db.BackupFolder(s.Store.Path()))
	require.NoError(t, err)
	assert.Len(t, left, 1)
}
