package site

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/rules/message"
)

// LanguageCookie remembers what a reader chose with the frame's switch.
const LanguageCookie = "coil_language"

// Language is the one that a request is answered in.
func Language(c *gin.Context) *message.Language { return languages.Of(c.Request.Context()) }

// chooseLanguage puts the reader's language into the request's context: the one in the address, else the
// remembered one, else the browser's.
func chooseLanguage(c *gin.Context) {
	l := languages.Accepted(c.GetHeader("Accept-Language"))
	remembered, _ := c.Cookie(LanguageCookie)
	for _, tag := range []string{remembered, c.Query("language")} {
		if chosen, err := languages.Get(tag); err == nil && tag != "" {
			l = chosen
		}
	}
	c.Request = c.Request.WithContext(languages.With(c.Request.Context(), l))
	c.Header("Vary", "Accept-Language, Cookie")
}

// refuseUnknownLanguage is apart from chooseLanguage, since the guard comes between them.
func refuseUnknownLanguage(c *gin.Context) error {
	if _, err := languages.Get(c.Query("language")); err != nil {
		return RefusalFor(http.StatusUnprocessableEntity, err)
	}
	return nil
}

// rememberLanguage makes a page's ?language= last. That is how the switch works.
func rememberLanguage(c *gin.Context) {
	if asked, err := languages.Get(c.Query("language")); err == nil && c.Query("language") != "" {
		const year = 365 * 24 * 60 * 60
		//nolint:gosec // it is no secret, and must work without TLS
		http.SetCookie(c.Writer, &http.Cookie{Name: LanguageCookie, Value: asked.Tag, Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
}

// Languages are the switch's entries, each under its own name.
func (p Page) Languages() (options []Option) {
	for _, tag := range languages.Tags() {
		l, _ := languages.Get(tag) // it has just listed them
		options = append(options, Option{Value: tag, Label: l.Name, Chosen: tag == p.Language})
	}
	return options
}
