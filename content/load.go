package content

import (
	"sync"

	"coil/editor"
)

var loaded sync.Map // of *editor.Scenario, by name

// Load returns a built-in scenario, read once.
func Load(name string) (*editor.Scenario, bool) {
	if scenario, found := loaded.Load(name); found {
		return scenario.(*editor.Scenario), true
	}
	source, found := Source(name)
	if !found {
		return nil, false
	}
	scenario, _ := loaded.LoadOrStore(name, editor.Read(source))
	return scenario.(*editor.Scenario), true
}
