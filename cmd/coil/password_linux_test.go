package main

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// openTerminal makes a pseudo-terminal: the side that a person types into, and the side that a program gets.
func openTerminal(t *testing.T) (keyboard, terminal *os.File) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	require.NoError(t, err)
	require.NoError(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	require.NoError(t, err)
	terminal, err = os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = keyboard.Close(), terminal.Close() })
	return keyboard, terminal
}

func TestOneCtrlCEndsThePasswordPromptAndLeavesTheEchoOn(t *testing.T) {
	keyboard, terminal := openTerminal(t)
	echoes := func() bool {
		state, err := unix.IoctlGetTermios(int(terminal.Fd()), unix.TCGETS)
		return assert.NoError(t, err) && state.Lflag&unix.ECHO != 0
	}
	binary, err := os.Executable()
	require.NoError(t, err)
	database := filepath.Join(t.TempDir(), "coil.db")
	process := coilProcess(t, binary, "password", "--db", database)
	process.Stdin, process.SysProcAttr = terminal, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, process.Start())
	require.Eventually(t, func() bool { return !echoes() }, time.Minute, 10*time.Millisecond)

	_, err = keyboard.WriteString("plum\x03")
	require.NoError(t, err)
	require.Error(t, process.Wait())
	assert.Equal(t, statusBadInput, process.ProcessState.ExitCode())
	assert.True(t, echoes())
	assert.NoFileExists(t, database)
}
