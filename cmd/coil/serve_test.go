//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestMain lets the test binary stand in for coil, so that tests can send a real process real signals.
func TestMain(m *testing.M) {
	if os.Getenv("COIL_TEST_AS_MAIN") != "" {
		main()
	}
	os.Exit(m.Run())
}

func coilProcess(t testing.TB, binary string, args ...string) *exec.Cmd {
	process := exec.CommandContext(t.Context(), binary, args...)
	process.Env, process.Dir = append(os.Environ(), "COIL_TEST_AS_MAIN=1"), os.TempDir()
	return process
}

type server struct {
	*exec.Cmd
	url string
}

func serve(t testing.TB, database string) server {
	binary, err := os.Executable()
	require.NoError(t, err)
	process := coilProcess(t, binary, "serve", "--addr", "127.0.0.1:0", "--db", database)
	process.Stderr = os.Stderr
	stdout, err := process.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() })

	lines := bufio.NewScanner(stdout)
	require.True(t, lines.Scan(), "the server did not start")
	url := strings.TrimPrefix(lines.Text(), "Coil is ready at ")
	require.True(t, lines.Scan())
	require.Equal(t, "Your work is kept in "+database, lines.Text())
	return server{process, url}
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 32}}

func (s server) call(method, path, body string) (status int, answer string, err error) {
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	return response.StatusCode, string(data), err
}

func idOf(answer string) string {
	var created struct{ ID string }
	_ = json.Unmarshal([]byte(answer), &created) // an empty id fails whatever uses it
	return created.ID
}

func spiral(title string) string { return "format: 1\ngame: serpent\ntitle: " + title + "\n" }

func TestAcknowledgedSavesSurviveAKill(t *testing.T) {
	database := filepath.Join(t.TempDir(), "coil.db")
	first := serve(t, database)
	var acknowledged sync.Map // of what was saved, by where to get it
	var saves atomic.Int32
	var writers sync.WaitGroup
	for writer := range 8 {
		writers.Go(func() {
			for n := 0; ; n++ {
				kind, query, body := "scenarios", "", spiral(fmt.Sprintf("Writer %d, save %d", writer, n))
				if n%2 == 1 {
					kind, query, body = "games", "?scenario=serpent", fmt.Sprintf("1. 6 enter {writer %d, save %d}\n", writer, n)
				}
				status, answer, err := first.call(http.MethodPost, "/api/v1/"+kind+query, body)
				if err != nil || !assert.Equal(t, http.StatusCreated, status, answer) {
					return
				}
				acknowledged.Store("/api/v1/"+kind+"/"+idOf(answer)+"/export", body)
				if saves.Add(1) == 300 {
					assert.NoError(t, first.Process.Kill())
				}
			}
		})
	}
	writers.Wait()
	require.GreaterOrEqual(t, saves.Load(), int32(300))

	second := serve(t, database)
	acknowledged.Range(func(path, body any) bool {
		_, answer, err := second.call(http.MethodGet, path.(string), "")
		return assert.NoError(t, err) && assert.Contains(t, answer, body)
	})
}

func TestCtrlCFinishesARequestUnderWay(t *testing.T) {
	database := filepath.Join(t.TempDir(), "coil.db")
	s := serve(t, database)
	address, body := strings.TrimPrefix(s.url, "http://"), spiral("Slow upload")
	connection, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer func() { _ = connection.Close() }()

	// "100 Continue" shows that the handler is reading the body.
	_, err = fmt.Fprintf(connection, "POST /api/v1/scenarios HTTP/1.1\r\nHost: %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", address, len(body))
	require.NoError(t, err)
	answers := bufio.NewReader(connection)
	readStatus := func() int {
		response, err := http.ReadResponse(answers, nil)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}
	require.Equal(t, http.StatusContinue, readStatus())
	require.NoError(t, s.Process.Signal(os.Interrupt))
	require.Eventually(t, func() bool {
		_, _, err := s.call(http.MethodGet, "/healthz", "")
		return err != nil
	}, time.Minute, 10*time.Millisecond)

	_, err = io.WriteString(connection, body)
	require.NoError(t, err)
	assert.Equal(t, http.StatusCreated, readStatus())
	assert.NoError(t, s.Wait())
	assert.Contains(t, runCoil(t, "list", "scenarios", "--db", database).stdout, "Slow upload")
}

// titlesInCopy lists the scenarios in a copy of a database's one file.
func titlesInCopy(t *testing.T, database string) string {
	return runCoil(t, "list", "scenarios", "--db", savedAs(t, "copy.db", contentOf(t, database))).stdout
}

func TestTheOneFileHasEverySave(t *testing.T) {
	database := filepath.Join(t.TempDir(), "coil.db")
	s := serve(t, database)
	require.Equal(t, statusFine, runCoil(t, "import", savedAs(t, "a.YAML.txt", spiral("By a command")), "--db", database).status)
	assert.Contains(t, titlesInCopy(t, database), "By a command")

	_, _, err := s.call(http.MethodPost, "/api/v1/scenarios", spiral("Before a pause"))
	require.NoError(t, err)
	assert.Eventually(t, func() bool { return strings.Contains(titlesInCopy(t, database), "Before a pause") }, time.Minute, 100*time.Millisecond)

	_, _, err = s.call(http.MethodPost, "/api/v1/scenarios", spiral("Before the terminal closed"))
	require.NoError(t, err)
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("under nohup, a closed terminal does not stop Coil")
	}
	require.NoError(t, s.Process.Signal(syscall.SIGHUP))
	require.NoError(t, s.Wait())
	assert.NoFileExists(t, database+"-wal")
	assert.Contains(t, titlesInCopy(t, database), "Before the terminal closed")
}

func TestCommandsOpenANewDatabaseTogether(t *testing.T) {
	binary, err := os.Executable()
	require.NoError(t, err)
	for range 4 {
		database := filepath.Join(t.TempDir(), "coil.db")
		var commands sync.WaitGroup
		for range 3 {
			commands.Go(func() {
				output, err := coilProcess(t, binary, "list", "games", "--db", database).CombinedOutput()
				assert.NoError(t, err, "%s", output)
			})
		}
		commands.Wait()
	}
}

func TestBackupWhileServingAndRestore(t *testing.T) {
	folder := t.TempDir()
	database, backup := filepath.Join(folder, "coil.db"), filepath.Join(folder, "backup.db")
	s := serve(t, database)
	add := func(title string) {
		status, answer, err := s.call(http.MethodPost, "/api/v1/scenarios", spiral(title))
		require.NoError(t, err)
		require.Equal(t, http.StatusCreated, status, answer)
	}
	add("Before the backup")
	require.Equal(t, statusFine, runCoil(t, "backup", backup, "--db", database).status)
	add("After the backup")
	assert.Contains(t, runCoil(t, "backup", backup, "--db", database).stderr, "never replaces a file")
	assert.Contains(t, runCoil(t, "restore", backup, "--db", database).stderr, `stop "coil serve" first`)

	require.NoError(t, s.Process.Kill())
	require.Error(t, s.Wait())
	restored := runCoil(t, "restore", backup, "--db", database)
	require.Equal(t, statusFine, restored.status, restored.stderr)
	list := runCoil(t, "list", "scenarios", "--db", database).stdout
	assert.Contains(t, list, "Before the backup")
	assert.NotContains(t, list, "After the backup")
	_, setAside, _ := strings.Cut(strings.TrimSpace(restored.stdout), "is now ")
	assert.Contains(t, runCoil(t, "list", "scenarios", "--db", setAside).stdout, "After the backup")
}

func TestAReadOnlyFolderIsExplained(t *testing.T) {
	// Root may write anywhere, so it runs a copy of the binary as nobody, from a folder that nobody can enter.
	folder := t.TempDir()
	binary, database := filepath.Join(folder, "coil"), filepath.Join(folder, "coil.db")
	self, err := os.Executable()
	require.NoError(t, err)
	program, err := os.ReadFile(self)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(binary, program, 0o755))
	require.Equal(t, statusFine, runCoil(t, "list", "games", "--db", database).status)
	for path, mode := range map[string]os.FileMode{database: 0o444, folder: 0o555, filepath.Dir(folder): 0o755} {
		require.NoError(t, os.Chmod(path, mode))
	}
	t.Cleanup(func() { _ = os.Chmod(folder, 0o755) })

	for _, path := range []string{database, filepath.Join(folder, "new.db")} {
		process := coilProcess(t, binary, "serve", "--addr", "127.0.0.1:0", "--db", path)
		if os.Geteuid() == 0 {
			process.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		output, err := process.CombinedOutput()
		assert.Error(t, err)
		assert.Contains(t, string(output), "read-only; allow writing there")
	}
}

func TestATakenPortSaysWhatToDo(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = taken.Close() }()
	r := runCoil(t, "serve", "--addr", taken.Addr().String(), "--db", filepath.Join(t.TempDir(), "coil.db"))
	assert.Equal(t, statusBadInput, r.status)
	assert.Contains(t, r.stderr, "choose another port with --addr 127.0.0.1:")
}

func TestThePasswordIsKeptOnlyAsAHash(t *testing.T) {
	database := filepath.Join(t.TempDir(), "coil.db")
	assert.Contains(t, runCoil(t, "serve", "--addr", "127.0.0.1:0", "--host", "laptop.local", "--db", database).stderr, `"coil password"`)
	set := func(typed string) int {
		return run(t.Context(), []string{"password", "--db", database}, strings.NewReader(typed), io.Discard, io.Discard)
	}
	assert.Equal(t, statusBadInput, set("short\n"))
	require.Equal(t, statusFine, set("plum crumble\r\n"))
	stored, err := os.ReadFile(database)
	require.NoError(t, err)
	assert.NotContains(t, string(stored), "plum crumble")
	assert.Contains(t, string(stored), "password$2a$")

	s := serve(t, database)
	status, _, _ := s.call(http.MethodGet, "/api/v1/games", "")
	assert.Equal(t, http.StatusUnauthorized, status)
	status, _, _ = s.call(http.MethodPost, "/api/v1/session", `{"password": "plum crumble"}`)
	assert.Equal(t, http.StatusNoContent, status)

	require.Equal(t, statusFine, set("pear crumble"))
	status, _, _ = s.call(http.MethodPost, "/api/v1/session", `{"password": "plum crumble"}`)
	assert.Equal(t, http.StatusUnauthorized, status, "a new password reaches the running server")
}

func TestTheHomeNetworkGetsAQRCode(t *testing.T) {
	said := func(bound string) string {
		var out strings.Builder
		cmd := &cobra.Command{}
		cmd.SetOut(&out)
		announce(cmd, netip.MustParseAddrPort(bound), "coil.db", "", []netip.Addr{netip.MustParseAddr("192.168.1.20")})
		return out.String()
	}
	assert.NotContains(t, said("127.0.0.1:8080"), "192.168")
	assert.Regexp(t, `(?s)ready at http://127.0.0.1:8080.*open http://192.168.1.20:8080 or scan this:\n[▀▄█ \n]{300,}`, said("[::]:8080"))
}
