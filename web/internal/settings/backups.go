package settings

import (
	"cmp"
	"context"
	"net/http"
	"os"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules/message"
	"coil/web/internal/site"
)

const (
	backupType    = "application/vnd.sqlite3"
	largestUpload = 1000 << 20
)

type backup struct {
	db.KeptBackup
	// Holds is missing for a file that cannot be read.
	Holds *db.Holdings `json:"holds,omitempty"`
}

// Size is for people.
func (b backup) Size() message.Message {
	return message.New("{size} MB", message.Decimal(max(float64(b.Bytes)/1e6, 0.1), 1))
}

func (d desk) backups(c *gin.Context) ([]backup, error) {
	kept, err := db.KeptBackups(d.Store.Path())
	backups := make([]backup, len(kept))
	for i, each := range kept {
		backups[i].KeptBackup = each
		if held, err := each.Holdings(c.Request.Context()); err == nil {
			backups[i].Holds = &held
		}
	}
	return backups, err
}

func (d desk) backUp(c *gin.Context) error {
	made, err := d.Store.BackUp(c.Request.Context())
	if err != nil {
		return site.RefusalFor(http.StatusInsufficientStorage, err)
	}
	return site.Answer(c, http.StatusCreated, made, nil)
}

func (d desk) download(c *gin.Context) error {
	kept, err := d.Store.KeptBackup(c.Param("name"))
	if err != nil {
		return err
	}
	c.Header("Content-Type", backupType)
	c.FileAttachment(kept.Path, kept.Name)
	return nil
}

type restored struct {
	// Replaced has everything that was there before.
	Replaced db.KeptBackup `json:"replaced"`
}

func (d desk) restoreKept(c *gin.Context) error {
	return d.restore(c, func(*db.Restoration) (string, error) {
		kept, err := d.Store.KeptBackup(c.Param("name"))
		return kept.Path, err
	})
}

func (d desk) restoreUpload(c *gin.Context) error {
	return d.restore(c, func(r *db.Restoration) (string, error) {
		file, err := os.Create(r.Inbox())
		if err != nil {
			return "", err
		}
		err = site.SaveBody(c, "backup", largestUpload, file)
		return file.Name(), cmp.Or(err, file.Close())
	})
}

// restore disturbs nobody until the backup has proved sound.
func (d desk) restore(c *gin.Context, fetch func(*db.Restoration) (path string, err error)) error {
	restoration, err := d.Store.BeginRestoration()
	if err != nil {
		return site.RefusalFor(http.StatusInsufficientStorage, err)
	}
	defer restoration.Close()
	path, err := fetch(restoration)
	if err != nil {
		return err
	}
	if err := restoration.Stage(c.Request.Context(), path); err != nil {
		return err
	}
	var done restored
	err = d.host.App.Alone(c, func(ctx context.Context) (err error) {
		done.Replaced, err = restoration.Apply(ctx)
		return err
	})
	return site.Answer(c, http.StatusOK, done, err)
}
