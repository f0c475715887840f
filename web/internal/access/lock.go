package access

import (
	"crypto/hmac"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gin-gonic/gin"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/crypto/bcrypt"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/time/rate"

	"coil/web/internal/site"
)

const (
	shortestPassword = 8
	sessionLength    = 30 * 24 * time.Hour
	// Each address gets a few tries and then one a minute. All of them together get a few times that.
	triesAtOnce, triesTogether = 5, 30
)

// Hash turns a new password into what is stored of it.
func Hash(password string) (string, error) {
	if utf8.RuneCountInString(password) < shortestPassword {
		return "", fmt.Errorf("a password needs at least %d characters", shortestPassword)
	}
	hash, err := bcrypt.GenerateFromPassword(norm.NFC.Bytes([]byte(password)), bcrypt.DefaultCost+1)
	if errors.Is(err, bcrypt.ErrPasswordTooLong) {
		return "", errors.New("the password is longer than the limit of 72 bytes")
	}
	return string(hash), err
}

// Lock asks for a password, and remembers who gave it with a signed cookie.
// The salted hash is the key of that signature, so a new password ends every session, and a restart none.
type Lock struct {
	hash []byte

	mu        sync.Mutex
	byAddress *lru.Cache[string, *rate.Limiter]
	together  *rate.Limiter
}

// NewLock makes a lock for a password's Hash.
func NewLock(hash string) *Lock {
	byAddress, _ := lru.New[string, *rate.Limiter](1024) // fails only for a size below 1
	return &Lock{hash: []byte(hash), byAddress: byAddress, together: rate.NewLimiter(rate.Every(time.Minute/triesAtOnce), triesTogether)}
}

func (l *Lock) sign(expires string) string {
	mac := hmac.New(sha256.New, l.hash)
	mac.Write([]byte(expires))
	return expires + "." + hex.EncodeToString(mac.Sum(nil))
}

func (l *Lock) admits(c *gin.Context) bool {
	session, _ := c.Cookie(site.SessionCookie)
	expires, _, _ := strings.Cut(session, ".")
	until, err := strconv.ParseInt(expires, 10, 64)
	return err == nil && time.Now().Unix() < until && hmac.Equal([]byte(session), []byte(l.sign(expires)))
}

// try counts an attempt before it is judged, so that many at once cannot slip through.
func (l *Lock) try(address, password string) error {
	l.mu.Lock()
	tries, known := l.byAddress.Get(address)
	if !known {
		tries = rate.NewLimiter(rate.Every(time.Minute), triesAtOnce)
		l.byAddress.Add(address, tries)
	}
	allowed := tries.Allow() && l.together.Allow()
	l.mu.Unlock()

	switch {
	case !allowed:
		return site.Errorf(http.StatusTooManyRequests, "That was too many tries. Wait a minute, then try again.")
	case bcrypt.CompareHashAndPassword(l.hash, norm.NFC.Bytes([]byte(password))) != nil:
		return site.Errorf(http.StatusUnauthorized, "That is not the password.")
	}
	l.byAddress.Remove(address)
	return nil
}

func setSession(c *gin.Context, session string, maxAge int) {
	//nolint:gosec // a home network has no TLS, so the cookie cannot be Secure
	http.SetCookie(c.Writer, &http.Cookie{
		Name: site.SessionCookie, Value: session, Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	c.Status(http.StatusNoContent)
}

//go:embed templates
var templates embed.FS

var loginPage = site.Template(templates, "login.html")

type login struct {
	Password string `json:"password"`
}

// Register adds the ways in and out. lock is nil when there is no password.
func Register(s *site.Site, lock *Lock) {
	s.Locked = lock != nil
	s.PublicPage("/login", func(c *gin.Context) error {
		if lock == nil {
			c.Redirect(http.StatusSeeOther, "/")
			return nil
		}
		return s.Render(c, loginPage, site.Page{Title: "Password", Scripts: []string{"login"}, Bare: true})
	})
	s.API(site.Route{Method: http.MethodPost, Path: "/session", Summary: "Give the password, and get a session cookie", In: login{}, Public: true},
		func(c *gin.Context) error {
			var given login
			if err := site.Bind(c, &given, site.SmallBody); err != nil {
				return err
			}
			if lock == nil {
				return site.Errorf(http.StatusConflict, "This Coil has no password.")
			}
			if err := lock.try(c.RemoteIP(), given.Password); err != nil {
				return err
			}
			setSession(c, lock.sign(strconv.FormatInt(time.Now().Add(sessionLength).Unix(), 10)), int(sessionLength.Seconds()))
			return nil
		})
	s.API(site.Route{Method: http.MethodDelete, Path: "/session", Summary: "Make the browser forget its session"}, func(c *gin.Context) error {
		setSession(c, "", -1)
		return nil
	})
}
