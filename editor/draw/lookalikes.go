package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"coil/rules/salamamba"
)

// TokenSet draws the tokens of one game so that no two kinds look alike, as they must not once they are cut out.
type TokenSet struct {
	game *salamamba.Game
	// letters has, by kind, those that it carries in place of its usual ones or beside its picture.
	letters map[salamamba.Kind]string
}

// TokensOf works out which of a game's tokens need telling apart.
func TokensOf(game *salamamba.Game) TokenSet {
	set := TokenSet{game, map[salamamba.Kind]string{}}
	type look struct {
		picture motif
		letters string
		hats    int
	}
	var looks []look
	alike, taken := map[look][]salamamba.Kind{}, map[string]bool{}
	kinds := game.KindsInPlay()
	for _, portal := range game.Portals {
		if !slices.Contains(kinds, portal.Kind) {
			kinds = append(kinds, portal.Kind)
		}
	}
	for _, kind := range kinds {
		token := game.Kinds[kind]
		l := look{picture: tokenMotif(game.Art, token), hats: token.Hats}
		if l.picture.isZero() {
			l = look{letters: strings.ToLower(usualLetters(token))}
		}
		if alike[l] == nil {
			looks = append(looks, l)
		}
		alike[l] = append(alike[l], kind)
		taken[l.letters] = len(alike[l]) == 1
	}
	for _, l := range looks {
		if kinds := alike[l]; len(kinds) > 1 {
			set.tellApart(kinds, taken)
		}
	}
	return set
}

func (s TokenSet) tellApart(kinds []salamamba.Kind, taken map[string]bool) {
	// A built-in token keeps its plain face, which the published box has too.
	if kinds[0] <= salamamba.Shovel && PictureOf(s.game.Kinds[kinds[0]]) != "" {
		kinds = kinds[1:]
	}
	names, shortest := make([]string, len(kinds)), 3
	for i, kind := range kinds {
		if names[i] = spelledName(s.game.Kinds[kind]); s.game.Kinds[kind].Class == salamamba.PortalClass {
			shortest = 2
		}
	}
	for i, letters := range distinctLetters(names, shortest, taken) {
		s.letters[kinds[i]] = letters
	}
}

// distinctLetters shortens some names in the first way that differs for each and that nothing has taken, and takes those letters.
func distinctLetters(names []string, shortest int, taken map[string]bool) []string {
	letters := make([]string, len(names))
	defer func() {
		for _, some := range letters {
			taken[strings.ToLower(some)] = true
		}
	}()
	for _, shorten := range []func(string) string{firstLetters(shortest), firstLetters(shortest + 1), initials, firstLetters(shortest + 2)} {
		free := map[string]bool{}
		for i, name := range names {
			if letters[i] = shorten(name); !taken[strings.ToLower(letters[i])] {
				free[strings.ToLower(letters[i])] = true
			}
		}
		if len(free) == len(names) {
			return letters
		}
	}
	number := 0
	for i, name := range names {
		for letters[i] = ""; letters[i] == "" || taken[strings.ToLower(letters[i])]; {
			number++
			letters[i] = firstLetters(2)(name) + strconv.Itoa(number)
		}
	}
	return letters
}

// spelledName is what a token's letters are taken from.
func spelledName(kind salamamba.TokenKind) string {
	if kind.Class == salamamba.PortalClass {
		return portalName(kind)
	}
	return kind.Name
}

func portalName(kind salamamba.TokenKind) string { return strings.TrimPrefix(kind.Key, "portal-") }

func usualLetters(kind salamamba.TokenKind) string {
	if kind.Class == salamamba.PortalClass {
		return portalLetters(portalName(kind))
	}
	return firstLetters(3)(kind.Name)
}

func firstLetters(n int) func(string) string {
	return func(name string) string {
		letters := []rune(cmp.Or(strings.TrimSpace(name), "?"))
		return strings.ToUpper(string(letters[0])) + strings.TrimSpace(string(letters[1:min(n, len(letters))]))
	}
}

// initials has the first letter of the last four words.
func initials(name string) string {
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		letters = append(letters, unicode.ToUpper([]rune(word)[0]))
	}
	return cmp.Or(string(letters[max(0, len(letters)-4):]), "?")
}

// Token draws a kind of token face up.
func (s TokenSet) Token(kind salamamba.Kind) *Picture {
	return icon(s.game.Noun(kind).Message(), func(c *canvas, middle Point) { s.draw(c, kind, middle, cell) })
}

func (s TokenSet) draw(c *canvas, kind salamamba.Kind, at Point, size float64) {
	c.token(s.game.Art, s.game.Kinds[kind], s.letters[kind], at, size)
}

// Portal draws the marker of one of the game's portals.
func (s TokenSet) Portal(portal salamamba.Portal) *Picture {
	return icon(s.game.Noun(portal.Kind).Message(), func(c *canvas, middle Point) { c.portal(portal.Name, s.portalLetters(portal), true, middle, cell) })
}

func (s TokenSet) portalLetters(portal salamamba.Portal) string {
	return cmp.Or(s.letters[portal.Kind], portalLetters(portal.Name))
}
