// Describe prints the API's OpenAPI description, from which "npm run types" makes the browser code's types.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"coil/db"
	"coil/web"
)

func main() {
	if err := describe(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// describe asks a Coil that runs for a moment on an empty database.
func describe(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "coil")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	store, err := db.Open(ctx, filepath.Join(folder, "coil.db"))
	if err != nil {
		return err
	}
	defer func() { _ = store.Close() }()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server, err := web.New(ctx, store, listener, web.Options{})
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error)
	go func() { served <- server.Serve(ctx) }()
	err = fetch(ctx, "http://"+listener.Addr().String()+"/api/v1/openapi.json")
	stop()
	return errors.Join(err, <-served)
}

func fetch(ctx context.Context, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answers %s", address, response.Status)
	}
	_, err = io.Copy(os.Stdout, response.Body)
	return err
}
