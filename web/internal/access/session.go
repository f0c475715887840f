package access

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/web/internal/site"
)

const (
	sessionLength = 30 * 24 * time.Hour
	// mostCookies bounds the look-ups for one request.
	mostCookies = 64
)

//go:embed templates
var templates embed.FS

var loginPage = site.Template(templates, "login.html")

type login struct {
	Password string `json:"password"`
}

// Register adds the ways in and out.
func (g *Guard) Register(s *site.Site) {
	s.PublicPage("/login", func(c *gin.Context) error {
		if !site.IsLocked(c) {
			c.Redirect(http.StatusSeeOther, "/")
			return nil
		}
		return s.Render(c, loginPage, site.Page{Title: languages.Of(c.Request.Context()).Text("Password"), Scripts: []string{"login"}, Bare: true})
	})
	s.API(site.Route{Method: http.MethodPost, Path: "/session", Summary: "Give the password, and get a session cookie", In: login{}, Public: true},
		func(c *gin.Context) error { return g.signIn(c, s.Store) })
	s.API(site.Route{Method: http.MethodDelete, Path: "/session", Summary: "End the session, for every copy of its cookie", Public: true},
		func(c *gin.Context) error { return signOut(c, s.Store) })
}

func (g *Guard) signIn(c *gin.Context, store *db.Store) error {
	var given login
	if err := site.Bind(c, &given, site.SmallBody); err != nil {
		return err
	}
	hash, err := store.PasswordHash(c.Request.Context())
	switch client := clientOf(c.Request); {
	case err != nil:
		return err
	case hash == "" && g.needsPasswordOf(c.Request):
		return errPasswordRemoved()
	case hash == "":
		return site.Refusal(http.StatusConflict, "This Coil has no password.")
	case !g.tries.allow(client, hash):
		c.Header("Retry-After", "60")
		return site.Refusal(http.StatusTooManyRequests, "That was too many tries. Wait a minute, then try again.")
	case !isPassword(given.Password, hash):
		return site.Refusal(http.StatusUnauthorized, "That is not the password.")
	default:
		g.tries.forgive(client)
	}
	c.Status(http.StatusNoContent)
	return g.StartSession(c, store, hash)
}

// StartSession lets in a browser that knows the password with this hash.
func (g *Guard) StartSession(c *gin.Context, store *db.Store, hash string) error {
	token, err := store.StartSession(c.Request.Context(), hash, time.Now().Add(sessionLength))
	if err != nil {
		return err
	}
	// Programs know the cookie by its plain name. A browser keeps one of that name for all of a host's ports,
	// so it also gets one that no other Coil replaces.
	mark := sha256.Sum256([]byte(g.listening + hash))
	for _, name := range []string{site.SessionCookie, fmt.Sprintf("%s_%x", site.SessionCookie, mark[:4])} {
		setCookie(c, name, token, int(sessionLength.Seconds()))
	}
	return nil
}

func signOut(c *gin.Context, store *db.Store) error {
	tokens, err := sessionsOf(c, store)
	if err != nil {
		return err
	}
	for _, token := range tokens {
		if err := store.EndSession(c.Request.Context(), token); err != nil {
			return err
		}
	}
	for _, cookie := range sessionCookies(c) {
		if slices.Contains(tokens, cookie.Value) { // the others are those of other Coils
			setCookie(c, cookie.Name, "", -1)
		}
	}
	c.Status(http.StatusNoContent)
	return nil
}

func sessionCookies(c *gin.Context) []*http.Cookie {
	cookies := slices.DeleteFunc(c.Request.Cookies(), func(cookie *http.Cookie) bool { return !strings.HasPrefix(cookie.Name, site.SessionCookie) })
	return cookies[max(len(cookies)-mostCookies, 0):] // browsers send the newest last
}

// sessionsOf lists the tokens in a request's cookies that this Coil lets in.
func sessionsOf(c *gin.Context, store *db.Store) (tokens []string, err error) {
	for _, cookie := range sessionCookies(c) {
		if slices.Contains(tokens, cookie.Value) {
			continue
		}
		if valid, err := store.HasSession(c.Request.Context(), cookie.Value); err != nil {
			return nil, err
		} else if valid {
			tokens = append(tokens, cookie.Value)
		}
	}
	return tokens, nil
}

func setCookie(c *gin.Context, name, value string, maxAge int) {
	//nolint:gosec // only a proxy brings HTTPS, without which a browser would drop a Secure cookie
	http.SetCookie(c.Writer, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: IsForwarded(c.Request),
	})
}
