package main

import (
	"context"
	"errors"
	"net"
	"strconv"
	"time"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"coil/cmd/coil/internal/claim"
	"coil/db"
	"coil/rules/message"
	"coil/web"
)

const doubleClickFlag = "double-click"

func openCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "open",
		Short: help("Open Coil in the browser, as a double click does"),
		Long: help(`Start the web app on a free port, and open it in the browser. If Coil is already
running on that database, open the one that is running.`),
		Example: "  coil open\n  coil open --db family.db",
		Args:    cobra.NoArgs,
	}
	database := databaseFlag(cmd)
	doubleClick := cmd.Flags().Bool(doubleClickFlag, false, help("show in the browser why Coil cannot start"))
	cmd.Flag(doubleClickFlag).Hidden = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		for {
			err := openOrServe(cmd, database)
			if err == nil || !*doubleClick || cmd.Context().Err() != nil {
				return err
			}
			// There may be no window to read it in, or one that is about to close.
			reportFailure(cmd, err)
			path, _ := database.path()
			if !web.ExplainFailure(cmd.Context(), err, path, func(address string) { go browse(cmd, address) }) {
				return errReported
			}
		}
	}
	return cmd
}

func openOrServe(cmd *cobra.Command, database *database) error {
	path, err := database.path()
	if err != nil {
		return err
	}
	ours := claim.On(path)
	defer ours.Release()
	if running, err := waitForTurn(cmd.Context(), ours); err != nil {
		return err
	} else if running != "" {
		defer browse(cmd, running)
		return printLines(cmd, message.New("Coil is already running at {address}", running))
	}

	defer cmd.SetContext(cmd.Context())
	ctx, quit := context.WithCancel(cmd.Context())
	defer quit()
	cmd.SetContext(ctx)
	return database.use(cmd, func(store *db.Store) error {
		listener, err := listenOnAFreePort(cmd)
		if err != nil {
			return err
		}
		return runServer(cmd, database, store, listener, web.Options{Quit: quit}, func(ctx context.Context, address string) {
			ours.Publish(ctx, address)
			go browse(cmd, address)
		})
	})
}

// waitForTurn takes the claim, or returns the address of the Coil that has it.
func waitForTurn(ctx context.Context, c claim.Claim) (running string, err error) {
	patience, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for !c.Take() {
		if running := c.Address(); running != "" {
			return running, nil
		}
		select {
		case <-time.After(50 * time.Millisecond):
		case <-patience.Done():
			if errors.Is(patience.Err(), context.Canceled) {
				return "", ctx.Err()
			}
			return "", message.Errorf("another Coil is using the database but does not answer; close it, or restart the computer")
		}
	}
	return "", nil
}

// listenOnAFreePort prefers the same few, so that bookmarks and QR codes last.
func listenOnAFreePort(cmd *cobra.Command) (net.Listener, error) {
	for port := 8080; port < 8100; port++ {
		if listener, err := listen(cmd, "127.0.0.1:"+strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return listen(cmd, "127.0.0.1:0")
}

// browse may not return before the browser is closed.
func browse(cmd *cobra.Command, address string) {
	if browser.OpenURL(address) != nil {
		cmd.PrintErrln(say(cmd, "No browser could be started. Open {address} in yours.", address))
	}
}
