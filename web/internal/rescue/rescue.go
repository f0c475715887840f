// Package rescue tells somebody without a terminal why Coil cannot start, and offers a backup for a damaged database.
package rescue

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"html/template"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"coil/content/languages"
	"coil/db"
	"coil/rules/message"
)

//go:embed templates
var templates embed.FS

var page = template.Must(template.ParseFS(templates, "templates/rescue.html"))

// patience is how long the page waits for its reader.
const patience = 30 * time.Minute

type rescue struct {
	database string
	done     context.CancelFunc

	mu    sync.Mutex
	cause error
	// backups are those that may yet help, the newest first.
	backups  []db.KeptBackup
	restored bool
}

// Offer serves one page on loopback, and gives its address to open. It reports whether a backup was restored.
func Offer(ctx context.Context, cause error, database string, open func(address string)) bool {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return false
	}
	waiting, done := context.WithTimeout(ctx, patience)
	defer done()
	r := &rescue{database: database, done: done, cause: cause}
	if errors.Is(cause, db.ErrCorrupt) {
		r.cause = message.Errorf("the file with your work, {path}, is damaged", database)
		r.backups, _ = db.KeptBackups(database) // then there is none to offer
		r.backups = slices.DeleteFunc(r.backups, func(b db.KeptBackup) bool {
			_, err := b.Holdings(ctx)
			return err != nil
		})
	}
	// No other site can guess the path.
	path, routes := "/"+rand.Text(), http.NewServeMux()
	routes.Handle(path, r)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: time.Second, WriteTimeout: patience}
	go func() { _ = server.Serve(listener) }() // until it is shut down
	open("http://" + listener.Addr().String() + path)
	<-waiting.Done()
	_ = server.Shutdown(context.WithoutCancel(ctx))
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.restored
}

type view struct{ Language, Title, Cause, Offer, Button string }

func (r *rescue) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if request.Method == http.MethodPost && len(r.backups) > 0 {
		_, r.cause = db.Restore(request.Context(), r.backups[0].Path, r.database)
		if r.restored, r.backups = r.cause == nil, r.backups[1:]; r.restored {
			r.backups = nil
		}
	}
	l := languages.Accepted(request.Header.Get("Accept-Language"))
	v := view{Language: l.Tag, Title: l.Text("The backup is restored"), Cause: l.Text("Coil opens in a new tab.")}
	if !r.restored {
		v.Title, v.Cause = l.Text("Coil cannot start"), l.Say(message.Sentence(message.Of(r.cause)))
	}
	if len(r.backups) > 0 {
		made := r.backups[0].MadeAt
		v.Offer = l.Text("There is a backup from {day} at {time}. If you restore it, the damaged file is kept under another name.", message.Date(made.Year(), int(made.Month()), made.Day()), made.Format("15:04"))
		v.Button = l.Text("Restore")
	} else {
		defer r.done()
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = page.Execute(w, v) // fails only if the reader has left
}
