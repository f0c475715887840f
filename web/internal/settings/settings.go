// Package settings is the page for whoever sits at the computer that Coil runs on: phones, the password and backups.
package settings

import (
	"embed"
	"html/template"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules/message"
	"coil/web/internal/access"
	"coil/web/internal/reach"
	"coil/web/internal/site"
)

//go:embed templates
var templates embed.FS

var page = site.Template(templates, "settings.html")

// Host is the running server, which the settings change.
type Host struct {
	App   *site.App
	Doors *reach.Doors
	Guard *access.Guard
	// Daily is true if the server makes daily backups.
	Daily bool
	// Quit is nil unless it may be stopped from the page.
	Quit func()
}

type desk struct {
	*site.Site
	host Host
}

// Register adds the page and its routes.
func Register(s *site.Site, host Host) {
	d := desk{s, host}
	s.Page("/settings", d.atHost(d.page))
	for _, r := range []struct {
		site.Route
		handler site.Handler
	}{
		{site.Route{Method: http.MethodGet, Summary: "The settings and the backups", Out: state{}}, d.show},
		{site.Route{Method: http.MethodPut, Path: "/password", Summary: "Set the password, which ends every other session", In: newPassword{}}, d.setPassword},
		{site.Route{Method: http.MethodDelete, Path: "/password", Summary: "Remove the password, and keep phones out"}, d.removePassword},
		{site.Route{Method: http.MethodPut, Path: "/phones", Summary: "Let phones in the home network join, or keep them out", In: phonesSwitch{}, Out: reach.Phones{}}, d.switchPhones},
		{site.Route{Method: http.MethodPost, Path: "/backups", Summary: "Make a backup", Out: db.KeptBackup{}, Status: http.StatusCreated}, d.backUp},
		{site.Route{Method: http.MethodGet, Path: "/backups/:name", Summary: "Download a backup", Out: backupType}, d.download},
		{site.Route{Method: http.MethodPost, Path: "/backups/:name/restore", Summary: "Restore a backup, after making one of what is there", Out: restored{}}, d.restoreKept},
		{site.Route{Method: http.MethodPost, Path: "/restore", Summary: "Restore a backup from a file, after making one of what is there", In: backupType, Out: restored{}}, d.restoreUpload},
		{site.Route{Method: http.MethodPost, Path: "/quit", Summary: "Stop a Coil that was started by a double click"}, d.quit},
	} {
		r.Path, r.Summary = "/settings"+r.Path, r.Summary+" (only on the computer that Coil runs on)"
		s.API(r.Route, d.atHost(r.handler))
	}
}

func (d desk) atHost(handler site.Handler) site.Handler {
	return func(c *gin.Context) error {
		if !d.Reach.AtHost(c.Request) {
			return site.Refusal(http.StatusForbidden, "Settings open only on the computer that Coil runs on, at the address that Coil started with.")
		}
		return handler(c)
	}
}

type state struct {
	HasPassword  bool         `json:"has_password"`
	Phones       reach.Phones `json:"phones"`
	Database     string       `json:"database"`
	BackupFolder string       `json:"backup_folder"`
	Backups      []backup     `json:"backups"`
	// BackupTrouble says why the backups cannot be listed.
	BackupTrouble message.Message `json:"backup_trouble,omitzero"`
}

func (d desk) state(c *gin.Context) (now state, err error) {
	now = state{HasPassword: site.IsLocked(c), Database: d.Store.Path(), BackupFolder: db.BackupFolder(d.Store.Path())}
	if now.Backups, err = d.backups(c); err != nil {
		now.BackupTrouble = message.Sentence(message.Of(err))
	}
	now.Phones, err = d.host.Doors.Phones(c.Request.Context())
	return now, err
}

func (d desk) show(c *gin.Context) error {
	now, err := d.state(c)
	return site.Answer(c, http.StatusOK, now, err)
}

type code struct {
	Address string
	Picture template.HTML
}

type view struct {
	State                  state
	Codes                  []code
	NeedsPassword, CanQuit bool
	// Dailies is how many daily backups are kept.
	Dailies int
	// Replaced is the way back from the restore that has just been made.
	Replaced *backup
}

func (d desk) page(c *gin.Context) error {
	now, err := d.state(c)
	if err != nil {
		return err
	}
	language := site.Language(c)
	v := view{State: now, NeedsPassword: d.host.Guard.NeedsPassword(), CanQuit: d.host.Quit != nil}
	if d.host.Daily {
		v.Dailies = db.DailyBackups
	}
	for _, address := range now.Phones.Addresses {
		v.Codes = append(v.Codes, code{address, site.QR(address, language.Text("QR code for {address}", address))})
	}
	if i := slices.IndexFunc(now.Backups, func(b backup) bool { return b.Name == c.Query("replaced") }); i >= 0 {
		v.Replaced = &now.Backups[i]
	}
	return d.Render(c, page, site.Page{Title: language.Text("Settings"), Section: "settings", Scripts: []string{"settings"}, Data: v})
}

func (d desk) quit(c *gin.Context) error {
	if d.host.Quit == nil {
		return site.Refusal(http.StatusConflict, "This Coil was started in a terminal. Press Ctrl-C there to stop it.")
	}
	d.host.Quit()
	c.Status(http.StatusNoContent)
	return nil
}
