package webtest

import (
	"encoding/json"

	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/assert"

	"coil/content/languages"
	"coil/web/internal/site"
)

// Pseudo is the language in which every vowel that came through the catalogue has an accent.
const Pseudo = languages.PseudoTag

// Speak makes the browser's next pages come in a language, as the frame's switch does.
func (b *Browser) Speak(tag string) {
	b.t.Helper()
	call(b, network.SetCookie, network.SetCookieParams{Name: site.LanguageCookie, Value: tag, URL: b.server.URL})
}

// plainWords finds texts, hidden ones too, with a word that has a small vowel and no accent.
const plainWords = `(allowed => {
	const skipped = "script, style, symbol, code, pre, kbd, [translate=no]";
	const texts = [];
	for (const e of document.querySelectorAll("*")) {
		if (e.closest(skipped)) continue;
		if (!e.matches("textarea")) texts.push(...[...e.childNodes].filter(n => n instanceof Text).map(n => n.data));
		texts.push(...["title", "alt", "label", "aria-label", "aria-valuetext", "placeholder", "data-confirm", "data-detail"].map(name => e.getAttribute(name) ?? ""));
	}
	const isPlain = word => /^[A-Za-z]{2,}$/.test(word) && /[aeiouy]|^[AEIOUY][a-z]/.test(word);
	const hasPlain = text => allowed.reduce((rest, own) => rest.replaceAll(own, " "), text).match(/[\p{L}\d]+/gu)?.some(isPlain);
	return [...new Set(texts.filter(hasPlain).map(text => text.trim().slice(0, 160)))];
})`

// NoEnglish fails the test if the page, which is in the Pseudo language, has words that bypassed the catalogue.
// It passes over what the test itself typed, and over notation in code, pre, kbd or an element with translate="no".
func (b *Browser) NoEnglish(typed ...string) {
	b.t.Helper()
	allowed, _ := json.Marshal(append(typed, "Coil")) // strings always encode
	assert.Empty(b.t, Eval[[]string](b, plainWords+"("+string(allowed)+")"), "untranslated on %s", b.Path())
}
