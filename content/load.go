package content

import (
	"cmp"
	"sync"

	"coil/editor"
	"coil/rules/message"
)

type translation struct{ name, tag string }

var loaded sync.Map // of *editor.Scenario, by translation

// Load returns a built-in scenario, read once.
func Load(name string) (*editor.Scenario, bool) { return LoadIn(name, nil) }

// LoadIn is Load in a language.
func LoadIn(name string, l *message.Language) (*editor.Scenario, bool) {
	key := translation{name, cmp.Or(l, message.English).Tag}
	if scenario, found := loaded.Load(key); found {
		return scenario.(*editor.Scenario), true
	}
	source, found := SourceIn(name, l)
	if !found {
		return nil, false
	}
	scenario, _ := loaded.LoadOrStore(key, editor.Read(source))
	return scenario.(*editor.Scenario), true
}
