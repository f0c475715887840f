package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"runtime/debug"
	"strconv"
	"syscall"

	"github.com/mdp/qrterminal/v3"
	"github.com/spf13/cobra"

	"coil/cmd/coil/internal/claim"
	"coil/db"
	"coil/rules/message"
	"coil/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: help("Start the web app"),
		Long: help(`Start the web app, and print the address to open.

By default only this computer can reach it. For phones at the table, switch on "Let phones join"
in Settings. Or set a password with "coil password", and listen on the home network with --addr.

To reach it from elsewhere, put a reverse proxy with HTTPS before it, and name that with --public-url.`),
		Example: `  coil serve
  coil serve --addr 0.0.0.0:8080 --db family.db
  coil serve --public-url https://coil.example.org`,
		Args: cobra.NoArgs,
	}
	address := cmd.Flags().String("addr", "127.0.0.1:8080", help("the address and port to listen on"))
	var options web.Options
	cmd.Flags().StringSliceVar(&options.Hosts, "host", nil, help("a further host name to answer to, such as laptop.local; needs a password"))
	cmd.Flags().StringVar(&options.PublicURL, "public-url", "", help("the https address of a reverse proxy that stands before Coil; needs a password"))
	cmd.Flags().StringSliceVar(&options.ProxyFrom, "proxy-from", nil, help("the address or network that the proxy connects from (default: this computer)"))
	database := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if _, _, err := net.SplitHostPort(*address); err != nil {
			return wrongCall("--addr is an address with a port, such as 127.0.0.1:8080, not {typed}", message.Quote(*address))
		}
		if options.PublicURL == "" && len(options.ProxyFrom) > 0 {
			return wrongCall("--proxy-from needs --public-url")
		}
		if err := options.Check(); err != nil {
			return usageError{err}
		}
		return database.use(cmd, func(store *db.Store) error {
			listener, err := listen(cmd, *address)
			if err != nil {
				return err
			}
			// Several servers may share a database. A double click leads to the first.
			ours := claim.On(store.Path())
			defer ours.Release()
			ours.Take()
			return runServer(cmd, database, store, listener, options, ours.Publish)
		})
	}
	return cmd
}

// runServer calls ready with the address for this computer, and serves until the command's context ends.
func runServer(cmd *cobra.Command, database *database, store *db.Store, listener net.Listener, options web.Options, ready func(context.Context, string)) error {
	defer func() { _ = listener.Close() }()
	options.Log, options.DailyBackups = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)), true
	server, err := web.New(cmd.Context(), store, listener, options)
	if errors.Is(err, web.ErrNoPassword) {
		return message.Errorf(`{cause}; set one with "coil password" (and the same --db, if you name one), then start again`, err)
	} else if err != nil {
		return err
	}
	path, _ := database.path()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	announce(cmd, bound, path, options.PublicURL, web.HomeAddresses())
	if joining, _ := store.PhonesMayJoin(cmd.Context()); joining && bound.Addr().IsLoopback() {
		_ = printLines(cmd, message.New("Phones in the home network can join. Settings has the QR code and the switch."))
	}
	if options.Quit == nil {
		_ = printLines(cmd, message.New("Press Ctrl-C to stop."))
	} else {
		_ = printLines(cmd, message.New("Leave this window open while you use Coil. Closing it stops Coil."))
	}
	ready(cmd.Context(), linkForThisComputer(bound))
	limitMemory(usualMemory)
	return server.Serve(cmd.Context())
}

// What Go may use before it collects garbage sooner: for pages and booklets, and for the bots, who hold more.
const usualMemory, botsMemory = 200 << 20, 300 << 20

// limitMemory has Go collect garbage sooner after large work. Left alone, it lets twice what is in use pile up.
func limitMemory(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(bytes)
	}
}

// windowsAddressInUse is WSAEADDRINUSE, which syscall does not match with EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func listen(cmd *cobra.Command, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		host, port, _ := net.SplitHostPort(address)
		number, _ := strconv.Atoi(port)
		return nil, message.Errorf("port {port} is taken, perhaps by a Coil that is already running; stop that, or choose another port with --addr {address}",
			port, net.JoinHostPort(host, strconv.Itoa(number%65535+1)))
	} else if err != nil {
		return nil, message.Errorf("cannot listen on {address}: {cause}", address, errors.Unwrap(err))
	}
	return listener, nil
}

func linkForThisComputer(bound netip.AddrPort) string {
	here := bound.Addr().Unmap()
	if here.IsUnspecified() {
		here = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return "http://" + netip.AddrPortFrom(here, bound.Port()).String()
}

func announce(cmd *cobra.Command, bound netip.AddrPort, database, publicURL string, network []netip.Addr) {
	link := func(address netip.Addr) string { return "http://" + netip.AddrPortFrom(address, bound.Port()).String() }
	if here := bound.Addr().Unmap(); here.IsLoopback() {
		network = nil
	} else if !here.IsUnspecified() {
		network = []netip.Addr{here}
	}
	// Coil serves even if nobody reads this.
	_ = printLines(cmd, message.New("Coil is ready at {address}", linkForThisComputer(bound)), message.New("Your work is kept in {path}", database))
	if publicURL != "" {
		network = nil
		_ = printLines(cmd, message.New("Through the proxy, it is at {address}", publicURL))
	}
	for _, address := range network {
		_ = printLines(cmd, message.Message{}, message.New("On a phone in the same network, open {address} or scan this:", link(address)))
		qrterminal.GenerateHalfBlock(link(address), qrterminal.L, cmd.OutOrStdout())
	}
}
