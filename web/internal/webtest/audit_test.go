package webtest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheAuditFindsFaultsInsideDrawingsAndBesideThem(t *testing.T) {
	b := Start(t).Browser(Phone)
	b.Open(MissingPage)
	b.Audit()
	if !Eval[bool](b, `"axe" in window`) {
		Missing(t, "axe-core")
	}
	Eval[bool](b, `main.innerHTML = '<p id="pale">Pale words</p><svg viewBox="0 0 9 9"><path d="M0 0h9"/><g><g role="button" tabindex="0"><circle r="4"/></g></g></svg>';
		pale.style.cssText = "color: #eee; background: #fff; position: relative";
		true`)
	found := strings.Join(Eval[[]string](b, "("+audit+")()"), "\n")
	assert.Contains(t, found, "color contrast")
	assert.Contains(t, found, "ARIA commands must have an accessible name")
	assert.Equal(t, 2, Eval[int](b, `main.querySelector("svg").childNodes.length`))
}
