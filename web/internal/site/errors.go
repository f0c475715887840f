package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor"
	"coil/editor/campaign"
	"coil/editor/plaintext"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
	"coil/web/internal/jobs"
)

// Error is a refusal with its status. The API sends it as {"error": Message} with the Details beside.
type Error struct {
	Status  int
	Message message.Message
	Details gin.H
}

func (e *Error) Error() string { return e.Message.String() }

// Said is the refusal's sentence.
func (e *Error) Said() message.Message { return e.Message }

// Refusal makes an Error that says a sentence.
func Refusal(status int, pattern message.Pattern, args ...any) *Error {
	return &Error{Status: status, Message: message.New(pattern, args...)}
}

// RefusalFor makes an Error that says what another error does, as a sentence.
func RefusalFor(status int, cause error) *Error {
	return &Error{Status: status, Message: message.Sentence(message.Of(cause))}
}

// With adds a detail to the API's answer.
func (e *Error) With(key string, value any) *Error {
	if e.Details == nil {
		e.Details = gin.H{}
	}
	e.Details[key] = value
	return e
}

var statuses = []struct {
	cause  error
	status int
}{
	{db.ErrNotFound, http.StatusNotFound},
	{db.ErrBuiltIn, http.StatusForbidden},
	{db.ErrDraft, http.StatusUnprocessableEntity},
	{db.ErrGameChanged, http.StatusConflict},
	{db.ErrGameInTrash, http.StatusConflict},
	{db.ErrSeats, http.StatusConflict},
	{db.ErrJourney, http.StatusConflict},
	{campaign.ErrTooLarge, http.StatusUnprocessableEntity},
	{replay.ErrPatch, http.StatusConflict},
	{db.ErrNothingToUndo, http.StatusUnprocessableEntity},
	{replay.ErrCannotEdit, http.StatusUnprocessableEntity},
	{db.ErrPasswordChanged, http.StatusUnauthorized},
	{db.ErrBadBackup, http.StatusUnprocessableEntity},
	{db.ErrPhonesNeedPassword, http.StatusConflict},
	{db.ErrFull, http.StatusInsufficientStorage},
	{db.ErrBusy, http.StatusServiceUnavailable},
	{db.ErrReadOnly, http.StatusInternalServerError},
	{db.ErrCorrupt, http.StatusInternalServerError},
	{db.ErrDisk, http.StatusInternalServerError},
	{record.ErrTooLarge, http.StatusRequestEntityTooLarge},
	{record.ErrEmpty, http.StatusUnprocessableEntity},
	{plaintext.ErrNotText, http.StatusUnprocessableEntity},
	{editor.ErrNoVariant, http.StatusUnprocessableEntity},
	{jobs.ErrBusy, http.StatusTooManyRequests},
	{context.Canceled, http.StatusRequestTimeout},
}

// refusalOf is nil for an error that is Coil's own fault.
func refusalOf(err error) *Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	said := func(status int) *Error { return RefusalFor(status, err) }
	if stale, ok := errors.AsType[*db.StaleError](err); ok {
		return said(http.StatusConflict).With("current", stale.Current).With("kept", stale.Kept)
	}
	if problem, ok := errors.AsType[editor.Problem](err); ok {
		return said(http.StatusUnprocessableEntity).With("problems", []editor.Problem{problem})
	}
	if errors.As(err, new(*replay.Error)) || errors.As(err, new(*record.Error)) {
		return said(http.StatusUnprocessableEntity).With("fault", replay.Failure(err).Error)
	}
	for _, known := range statuses {
		if errors.Is(err, known.cause) {
			return said(known.status)
		}
	}
	return nil
}

func (s *Site) handle(handler Handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		defer func() {
			if cause := recover(); cause != nil {
				s.refuse(c, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
		}()
		if err := handler(c); err != nil {
			s.refuse(c, err)
		}
	}
}

func (s *Site) refuse(c *gin.Context, err error) {
	c.Abort()
	refusal := refusalOf(err)
	if refusal == nil {
		s.log.Error("a request failed", "route", c.Request.Method+" "+c.FullPath(), "error", err)
		refusal = Refusal(http.StatusInternalServerError, "Something went wrong inside Coil. Nothing was changed, and the terminal has the details.")
	}
	language := languages.Of(c.Request.Context())
	refusal = languages.Translate(language, refusal)
	switch {
	case c.Writer.Written():
	case IsAPI(c):
		body := gin.H{"error": refusal.Message}
		for key, value := range refusal.Details {
			body[key] = value
		}
		c.JSON(refusal.Status, body)
	default:
		title := language.Text("That did not work")
		if refusal.Status == http.StatusNotFound {
			title = language.Text("Nothing here")
		}
		page := Page{Title: title, Status: refusal.Status, Data: refusal, Bare: s.IsPublic(c) && IsLocked(c)}
		if s.Render(c, errorPage, page) != nil {
			c.String(refusal.Status, "%s", refusal.Message)
		}
	}
}
