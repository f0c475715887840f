package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADoubleClickIsToldFromATypedCommand(t *testing.T) {
	desktop := func(name string) string {
		return map[string]string{"WAYLAND_DISPLAY": "wayland-0", "HOME": "/home", "PWD": "/home"}[name]
	}
	server := func(name string) string { return map[string]string{"HOME": "/home", "PWD": "/srv"}[name] }
	whole := t.TempDir()
	for name, c := range map[string]struct {
		start
		want bool
	}{
		"Explorer":             {start{"windows", whole, true, true, server, false}, true},
		"PowerShell":           {start{"windows", whole, false, true, desktop, false}, false},
		"the Finder":           {start{"darwin", whole, false, true, desktop, false}, true},
		"typed on a Mac":       {start{"darwin", "coil", false, true, desktop, false}, false},
		"a whole path, typed":  {start{"darwin", whole, false, true, server, false}, false},
		"a file manager":       {start{"linux", whole, false, false, desktop, false}, true},
		"a desktop's terminal": {start{"linux", whole, false, true, desktop, false}, false},
		"a desktop's pipe":     {start{"linux", whole, false, false, desktop, true}, false},
		"a script":             {start{"linux", whole, false, false, server, false}, false},
	} {
		assert.Equal(t, c.want, c.isDoubleClick(), name)
	}
}
