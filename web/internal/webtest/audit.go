package webtest

import (
	_ "embed"
	"os"
	"path/filepath"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

//go:embed audit.js
var audit string

// Audit fails the test if the page scrolls sideways or axe-core finds anything serious on it.
// axe-core comes with "npm ci" in the web folder; without it only CI fails.
func (b *Browser) Audit() {
	b.t.Helper()
	b.Until(`document.readyState === "complete" && document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations > 9)`)
	path := b.Path()
	assert.LessOrEqual(b.t, Eval[int](b, "document.documentElement.scrollWidth - innerWidth"), 0, "%s scrolls sideways", path)

	if !Eval[bool](b, `"axe" in window`) {
		axe, err := os.ReadFile(filepath.Join(Root(b.t), "web", "node_modules", "axe-core", "axe.min.js"))
		if err != nil {
			require.NotEqual(b.t, "true", os.Getenv("CI"), "axe-core is missing, and CI must run it")
			b.t.Log("axe-core is missing, so accessibility is not checked")
			return
		}
		Eval[bool](b, string(axe)+"; true")
	}
	assert.Empty(b.t, Eval[[]string](b, "("+audit+")()"), "axe-core on %s", path)
}
