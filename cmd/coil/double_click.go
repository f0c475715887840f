package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/inconshreveable/mousetrap"

	"coil/content/languages"
)

// start is how the program was started, without arguments.
type start struct {
	system string
	// program is the name that it was called by.
	program                string
	byExplorer, inTerminal bool
	getenv                 func(string) string
	// piped is true if another program reads what it prints.
	piped bool
}

func thisStart() start {
	output, err := os.Stdout.Stat()
	return start{
		system: runtime.GOOS, program: os.Args[0], getenv: os.Getenv,
		byExplorer: mousetrap.StartedByExplorer(),
		inTerminal: isTerminal(os.Stdin) || isTerminal(os.Stdout) || isTerminal(os.Stderr),
		piped:      err == nil && output.Mode()&os.ModeNamedPipe != 0,
	}
}

func (s start) isDoubleClick() bool {
	switch s.system {
	case "windows":
		return s.byExplorer
	case "darwin":
		// The Finder has a new Terminal window, which is in the home folder, run the program by its whole path.
		return s.inTerminal && filepath.IsAbs(s.program) && s.getenv("PWD") == s.getenv("HOME")
	default:
		return !s.inTerminal && !s.piped && s.getenv("DISPLAY")+s.getenv("WAYLAND_DISPLAY") != ""
	}
}

// desktopLanguage is the tag of the language that suits whoever double-clicks.
func desktopLanguage() string {
	return languages.Accepted(strings.Join(preferredLanguages(), ",")).Tag
}
