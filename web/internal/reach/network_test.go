package reach

import (
	"fmt"
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheHomeRoutersAddressComesFirst(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	at := netip.MustParseAddr
	assert.Equal(t, "[192.168.178.20 10.0.0.4 172.17.0.1 192.168.122.1 192.168.56.1]", fmt.Sprint(atHome([]adapter{
		{"lo", up, at("127.0.0.1")},
		{"docker0", up, at("172.17.0.1")},
		{"virbr0", up, at("192.168.122.1")},
		{"Ethernet 2", up, at("192.168.56.1")},
		{"utun3", up | net.FlagPointToPoint, at("10.8.0.2")},
		{"eth0", net.FlagUp, at("192.168.0.9")},
		{"eth1", up, at("203.0.113.7")},
		{"eth2", up, at("10.0.0.4")},
		{"WLAN", up, at("fd00::20")},
		{"WLAN", up, at("192.168.178.20")},
	})))
}
