package reach

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// An adapter is one of the computer's connections to a network.
type adapter struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// HomeAddresses lists this computer's addresses on private networks, first the one that a phone most likely shares.
func HomeAddresses() []netip.Addr {
	var adapters []adapter
	interfaces, _ := net.Interfaces() // a computer that cannot list them is in no network
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{each.Name, each.Flags, prefix.Addr()})
			}
		}
	}
	return atHome(adapters)
}

// virtual matches the adapters of containers, virtual machines and VPNs.
var virtual = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|lxc|lxd|podman|cni|vmnet|vmware|vbox|virtualbox|tap|zt|zerotier|wg)|vpn`)

func atHome(adapters []adapter) (addresses []netip.Addr) {
	// A point-to-point link is a tunnel to elsewhere, such as the office.
	adapters = slices.DeleteFunc(adapters, func(a adapter) bool {
		return !a.address.Is4() || !a.address.IsPrivate() || a.flags&net.FlagRunning == 0 || a.flags&net.FlagPointToPoint != 0
	})
	slices.SortStableFunc(adapters, func(a, b adapter) int { return cmp.Compare(a.unlikelihood(), b.unlikelihood()) })
	for _, a := range adapters {
		if !slices.Contains(addresses, a.address) {
			addresses = append(addresses, a.address)
		}
	}
	return addresses
}

// unlikelihood is lowest for what a home router hands out. On Windows only its address gives VirtualBox away.
func (a adapter) unlikelihood() int {
	if virtual.MatchString(a.name) || netip.MustParsePrefix("192.168.56.0/24").Contains(a.address) {
		return 3
	}
	return slices.Index([]byte{192, 10, 172}, a.address.As4()[0])
}
