package main

import (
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

	"coil/db"
	"coil/rules/message"
	"coil/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: help("Start the web app"),
		Long: help(`Start the web app, and print the address to open.

By default only this computer can reach it. For a phone at the table, set a password with
"coil password" and listen on the home network; the address is then shown as a QR code.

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
			defer func() { _ = listener.Close() }()
			options.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
			server, err := web.New(cmd.Context(), store, listener, options)
			if errors.Is(err, web.ErrNoPassword) {
				return message.Errorf(`{cause}; set one with "coil password" (and the same --db, if you name one), then start again`, err)
			} else if err != nil {
				return err
			}
			path, _ := database.path()
			announce(cmd, listener.Addr().(*net.TCPAddr).AddrPort(), path, options.PublicURL, networkAddresses())
			limitMemory()
			return server.Serve(cmd.Context())
		})
	}
	return cmd
}

// limitMemory has Go collect garbage sooner after a large request. Left alone, it lets twice what is in use pile up.
func limitMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(200 << 20)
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

// networkAddresses lists this computer's addresses on private networks.
func networkAddresses() (private []netip.Addr) {
	addresses, _ := net.InterfaceAddrs() // without them there is just no QR code
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
			private = append(private, prefix.Addr())
		}
	}
	return private
}

func announce(cmd *cobra.Command, bound netip.AddrPort, database, publicURL string, network []netip.Addr) {
	link := func(address netip.Addr) string { return "http://" + netip.AddrPortFrom(address, bound.Port()).String() }
	here := bound.Addr().Unmap()
	switch {
	case here.IsLoopback():
		network = nil
	case here.IsUnspecified():
		here = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	default:
		network = []netip.Addr{here}
	}
	// Coil serves even if nobody reads this.
	_ = printLines(cmd, message.New("Coil is ready at {address}", link(here)), message.New("Your work is kept in {path}", database))
	if publicURL != "" {
		network = nil
		_ = printLines(cmd, message.New("Through the proxy, it is at {address}", publicURL))
	}
	for _, address := range network {
		_ = printLines(cmd, message.Message{}, message.New("On a phone in the same network, open {address} or scan this:", link(address)))
		qrterminal.GenerateHalfBlock(link(address), qrterminal.L, cmd.OutOrStdout())
	}
	_ = printLines(cmd, message.New("Press Ctrl-C to stop."))
}
