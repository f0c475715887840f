package site

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"

	"coil/rules/message"
)

// SmallBody is the limit of a request that carries no file.
const SmallBody = 1 << 20

// Body reads a request's body. what is a noun that names it in the refusal of one that is past the limit.
// While the body arrives, the request holds no turn and little memory, so a slow sender keeps nobody waiting.
func Body(c *gin.Context, what message.Pattern, limit int64) ([]byte, error) {
	if c.Request.ContentLength == 0 {
		return []byte{}, nil
	}
	var arrived upload
	defer arrived.discard()
	if err := receive(c, what, limit, arrived.receive); err != nil {
		return nil, err
	}
	turn := turnOf(c)
	if err := turn.take(c.Request.Context(), arrived.size); err != nil {
		return nil, err
	}
	if arrived.size > roomForBodies {
		turn.site.Store.FreeMemory()
		debug.FreeOSMemory()
	}
	return arrived.bytes()
}

// SaveBody is Body for one that is too large for memory.
func SaveBody(c *gin.Context, what message.Pattern, limit int64, file *os.File) error {
	return receive(c, what, limit, func(body io.Reader) error {
		_, err := copyToFile(file, body)
		return err
	})
}

func receive(c *gin.Context, what message.Pattern, limit int64, keep func(io.Reader) error) error {
	tooLarge := Refusal(http.StatusRequestEntityTooLarge, "The {what} is larger than the limit of {size} MiB.", what, limit>>20)
	turn := turnOf(c)
	turn.giveBack()
	if c.Request.ContentLength > limit {
		// A sender that waits for leave has sent nothing.
		if c.GetHeader("Expect") == "" {
			hearOut(c)
		}
		return tooLarge
	}
	body := &io.LimitedReader{R: sender{c, turn.site.stopping}, N: limit + 1}
	switch err := keep(body); {
	case body.N == 0:
		hearOut(c)
		return tooLarge
	case errors.As(err, new(*fs.PathError)):
		hearOut(c)
		return Refusal(http.StatusInsufficientStorage, "Coil could not keep the upload in its temporary folder. See whether the disk is full.")
	case err != nil:
		return Refusal(http.StatusBadRequest, "The {what} did not arrive whole.", what)
	}
	return nil
}

// upload is a body that has arrived. What is beyond SmallBody waits in a temporary file.
type upload struct {
	start []byte
	rest  *os.File
	size  int64
}

func (u *upload) receive(body io.Reader) (err error) {
	u.start, err = io.ReadAll(io.LimitReader(body, SmallBody+1))
	if u.size = int64(len(u.start)); err != nil || u.size <= SmallBody {
		return err
	}
	if u.rest, err = os.CreateTemp("", "coil-upload-*"); err != nil {
		return err
	}
	_ = os.Remove(u.rest.Name()) // where an open file can lose its name, not even a kill leaves it behind
	more, err := copyToFile(u.rest, body)
	u.size += more
	return err
}

// copyToFile hides the file's ReadFrom, which keeps the sender's errors apart from the disk's.
func copyToFile(file *os.File, body io.Reader) (int64, error) {
	return io.Copy(struct{ io.Writer }{file}, body)
}

func (u *upload) bytes() ([]byte, error) {
	if u.rest == nil {
		return u.start, nil
	}
	data := make([]byte, u.size)
	_, err := u.rest.ReadAt(data[copy(data, u.start):], 0)
	return data, err
}

func (u *upload) discard() {
	if u.rest != nil {
		_, _ = u.rest.Close(), os.Remove(u.rest.Name())
	}
}

// sender reads a request's body. Once Coil is stopping, it gives up on one that has stalled.
type sender struct {
	c        *gin.Context
	stopping context.Context
}

func (s sender) Read(into []byte) (int, error) {
	const patience = 2 * time.Second
	done := make(chan struct{})
	keepWaiting := context.AfterFunc(s.stopping, func() {
		defer close(done)
		_ = http.NewResponseController(s.c.Writer).SetReadDeadline(time.Now().Add(patience))
	})
	n, err := s.c.Request.Body.Read(into)
	if !keepWaiting() {
		<-done
		if errors.Is(err, io.EOF) { // or the deadline would cancel the work that follows
			_ = http.NewResponseController(s.c.Writer).SetReadDeadline(time.Time{})
		}
	}
	return n, err
}

// hearOut discards the rest of a refused body, for a moment at most. A sender that is cut off
// sees a broken connection instead of the reason.
func hearOut(c *gin.Context) {
	const patience = 700 * time.Millisecond
	c.Header("Connection", "close")
	if http.NewResponseController(c.Writer).SetReadDeadline(time.Now().Add(patience)) == nil {
		_, _ = io.Copy(io.Discard, c.Request.Body) // however that ends, the refusal follows
	}
}

// Bind reads a JSON body of at most limit bytes. An empty body leaves the value as it is.
func Bind(c *gin.Context, value any, limit int64) error {
	data, err := Body(c, "request", limit)
	if err != nil || len(data) == 0 {
		return err
	}
	isLarge := len(data) > 16*SmallBody
	err = json.Unmarshal(data, value)
	if isLarge {
		runtime.GC() // or the body and its unquoted strings still lie there when the handler makes its own copies
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Refusal(http.StatusBadRequest, "The request's field {field} cannot be a JSON {kind}.", message.Quote(wrong.Field), wrong.Value)
	} else if err != nil {
		return Refusal(http.StatusBadRequest, "The request is not valid JSON: {cause}.", err)
	}
	return nil
}
