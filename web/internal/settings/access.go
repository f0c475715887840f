package settings

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/web/internal/access"
	"coil/web/internal/site"
)

type newPassword struct {
	Password string `json:"password"`
}

func (d desk) setPassword(c *gin.Context) error {
	var chosen newPassword
	if err := site.Bind(c, &chosen, site.SmallBody); err != nil {
		return err
	}
	hash, err := access.Hash(chosen.Password)
	if err != nil {
		return site.RefusalFor(http.StatusUnprocessableEntity, err)
	}
	if err := d.Store.SetPasswordHash(c.Request.Context(), hash); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return d.host.Guard.StartSession(c, d.Store, hash)
}

func (d desk) removePassword(c *gin.Context) error {
	if d.host.Guard.NeedsPassword() {
		return site.Refusal(http.StatusConflict, "This Coil was started so that other computers can reach it, and needs its password.")
	}
	if err := d.Store.SetPasswordHash(c.Request.Context(), ""); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	_, err := d.host.Doors.Phones(c.Request.Context())
	return err
}

type phonesSwitch struct {
	On bool `json:"on"`
}

func (d desk) switchPhones(c *gin.Context) error {
	var chosen phonesSwitch
	if err := site.Bind(c, &chosen, site.SmallBody); err != nil {
		return err
	}
	ctx := c.Request.Context()
	if phones, err := d.host.Doors.Phones(ctx); err != nil {
		return err
	} else if phones.Fixed {
		return site.Refusal(http.StatusConflict, "This Coil was started with an address for other devices, so the switch is fixed.")
	}
	if err := d.Store.LetPhonesJoin(ctx, chosen.On); err != nil {
		return err
	}
	phones, err := d.host.Doors.Phones(ctx)
	return site.Answer(c, http.StatusOK, phones, err)
}
