package site

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/rules/message"
)

//go:embed templates
var templates embed.FS

var (
	frame     = template.Must(template.New("frame.html").Funcs(functions(message.English)).ParseFS(templates, "templates/frame.html", "templates/parts.html"))
	errorPage = Template(templates, "error.html")
)

// Template reads a page from a feature's templates folder. The file defines "main", whose dot is the Page.
func Template(files fs.FS, names ...string) *template.Template {
	page := template.Must(frame.Clone())
	for _, name := range names {
		template.Must(page.ParseFS(files, "templates/"+name))
	}
	return page
}

type translation struct {
	*template.Template
	tag string
}

var translations sync.Map // of *template.Template, by translation

// inLanguage is a copy of a template whose functions speak a language. The original is never run, so it can be copied.
func inLanguage(t *template.Template, l *message.Language) *template.Template {
	translated, made := translations.Load(translation{t, l.Tag})
	if !made {
		translated, _ = translations.LoadOrStore(translation{t, l.Tag}, template.Must(t.Clone()).Funcs(functions(l)))
	}
	return translated.(*template.Template)
}

// Page is what the frame needs to know about a page.
type Page struct {
	Title string
	// Scripts names the NAME.page.ts entries to load, with their styles.
	Scripts []string
	// Section is the masthead's current link: "library", "games" or "settings".
	Section string
	// Scenario adds that scenario's heading and tabs. Tab is the current one: "", "edit", "history" and so on.
	Scenario *db.Scenario
	Tab      string
	// Variant is the key that the scenario's tabs and every Link carry on. Without it they carry the address's.
	Variant string
	// Wide uses the whole window. Bare leaves out every link into the app, for visitors without the password.
	Wide, Bare bool
	Status     int
	Data       any

	// Render fills these in.
	Styles   []string
	URL      *url.URL
	Locked   bool
	AtHost   bool
	Language string
	// Icons stand in the page, so that one can be drawn while the server is away.
	Icons template.HTML
}

// Render sends a page in the frame, whole or not at all. The messages in its Data come out in the reader's language.
func (s *Site) Render(c *gin.Context, t *template.Template, page Page) error {
	page.URL, page.Locked, page.AtHost = c.Request.URL, IsLocked(c), s.Reach.AtHost(c.Request)
	page.Language, page.Data = Language(c).Tag, languages.Translate(Language(c), page.Data)
	page.Icons = template.HTML(s.bundle.Text("shell/icons.svg")) //nolint:gosec // Coil's own file
	page.Variant = cmp.Or(page.Variant, c.Query("variant"))
	page.Scripts = append([]string{"shell"}, page.Scripts...)
	for _, name := range page.Scripts {
		if s.bundle.Has(name + ".css") {
			page.Styles = append(page.Styles, name)
		}
	}
	if page.Scenario != nil {
		page.Section = "library"
	}
	var out bytes.Buffer
	if err := inLanguage(t, Language(c)).Execute(&out, page); err != nil {
		return err
	}
	rememberLanguage(c)
	c.Data(cmp.Or(page.Status, http.StatusOK), "text/html; charset=utf-8", out.Bytes())
	return nil
}

// Link is an address with the page's variant added: {{$.Link "/scenarios/" .ID "/sheet?length=full"}}.
func (p Page) Link(parts ...string) string {
	address := strings.Join(parts, "")
	if p.Variant == "" {
		return address
	}
	path, query, _ := strings.Cut(address, "?")
	return path + "?" + strings.TrimPrefix(query+"&variant="+url.QueryEscape(p.Variant), "&")
}

// StandardLink is this page's address for the standard game.
func (p Page) StandardLink() string {
	query := p.URL.Query()
	query.Del("variant")
	return "?" + query.Encode()
}

// PageLink is this page's address for another page of its list.
func (p Page) PageLink(number int) string {
	query := p.URL.Query()
	query.Set("page", strconv.Itoa(number))
	return "?" + query.Encode()
}

// Query is one of the page's query parameters.
func (p Page) Query(name string) string { return p.URL.Query().Get(name) }

// Pager is the dot of the "pager" template.
type Pager struct {
	db.Paging
	Previous, Next string
}

// Pager links to the pages around one of a list.
func (p Page) Pager(paging db.Paging) Pager {
	pager := Pager{Paging: paging}
	if paging.Page > 1 {
		pager.Previous = p.PageLink(min(paging.Page-1, paging.Pages))
	}
	if paging.Page < paging.Pages {
		pager.Next = p.PageLink(paging.Page + 1)
	}
	return pager
}
