package printing

import (
	"cmp"
	"errors"
	"net/http"
	"path"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor/plaintext"
	"coil/editor/publish"
	"coil/web/internal/site"
)

const publicRoot = "/p/"

type publication struct {
	db.Publication
	// Link is the path that opens without the password.
	Link     string   `json:"link"`
	Warnings []string `json:"warnings,omitempty"`
}

func described(p db.Publication, warnings []string) publication {
	return publication{p, publicRoot + p.Token + "/", warnings}
}

func (p press) publication(c *gin.Context) error {
	found, err := p.Store.Publication(c.Request.Context(), c.Param("id"))
	return site.Answer(c, http.StatusOK, described(found, nil), err)
}

// published is nil for a scenario that is not.
func (p press) published(c *gin.Context) (*publication, error) {
	found, err := p.Store.Publication(c.Request.Context(), c.Param("id"))
	if errors.Is(err, db.ErrNotFound) {
		return nil, nil
	}
	return new(described(found, nil)), err
}

func (p press) publish(c *gin.Context) error {
	ctx, usual := c.Request.Context(), publish.DefaultSettings()
	earlier, err := p.published(c)
	if err != nil {
		return err
	} else if earlier != nil {
		usual = *earlier.Settings
	}
	o, err := p.order(c, usual)
	if err != nil {
		return err
	}
	if o.Scenario.TrashedAt != nil {
		return site.Refusal(http.StatusConflict, "Take the scenario out of the trash before you publish it.")
	}
	if o.options.Font == nil && earlier != nil && earlier.HasFont && !site.Flag(c, "forget_font") {
		if o.options.Font, err = p.Store.PublishedFont(ctx, earlier.Publication); err != nil {
			return err
		}
	}
	source, err := p.Store.SourceOf(languages.With(ctx, o.options.Language), o.Edition)
	if err != nil {
		return err
	}
	made, warnings, err := publish.FilesContext(ctx, o.Document, source, o.options, o.settings.Cell)
	if err != nil {
		return refused(err)
	}
	published, err := p.Store.PublishWith(ctx, o.Revision, made, o.settings, o.options.Font)
	return site.Answer(c, http.StatusOK, described(published, warnings), err)
}

func (p press) export(c *gin.Context) error {
	ctx := c.Request.Context()
	published, err := p.Store.Publication(ctx, c.Param("id"))
	if err != nil {
		return err
	}
	scenario, err := p.Store.Scenario(ctx, published.ScenarioID)
	if err != nil {
		return err
	}
	site.Download(c, scenario.Title, ".zip", "application/zip", nil) // which sends the headers
	return publish.WriteZip(c.Writer, plaintext.Slug(scenario.Title, "coil"), published.PublishedAt, p.Store.EachPublishedFile(ctx, published))
}

var mediaTypes = map[string]string{".html": htmlType, ".pdf": pdfType, ".yaml": "application/yaml"}

// publishedFile only ever reads what was stored, so a stranger with the link cannot make the server work.
func (p press) publishedFile(c *gin.Context) error {
	name := cmp.Or(strings.TrimPrefix(c.Param("name"), "/"), publish.Index)
	data, err := p.Store.PublishedFile(c.Request.Context(), c.Param("token"), name)
	if errors.Is(err, db.ErrNotFound) {
		return site.Refusal(http.StatusNotFound, "Nothing is published at this link. It may have been withdrawn.")
	} else if err != nil {
		return err
	}
	// The page has a stricter policy in itself, with the hash of the styles that it was made with.
	c.Header("Content-Security-Policy", "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'")
	c.Header("Referrer-Policy", "no-referrer")
	c.Header("X-Robots-Tag", "noindex")
	c.Data(http.StatusOK, mediaTypes[path.Ext(name)], data)
	return nil
}
