package server

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An adapter is a network interface with one of its addresses.
type adapter struct {
	net.Interface
	address netip.Addr
}

// systemAdapters lists the machine's. If they cannot be listed, only this machine can connect anyway.
func systemAdapters() (adapters []adapter) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{each, prefix.Addr()})
			}
		}
	}
	return adapters
}

// bestAddress returns the IPv4 address that others on the machine's network are likeliest to reach.
// The default route would not tell, since a VPN or a proxy takes that over.
func bestAddress(adapters []adapter) netip.Addr {
	const working = net.FlagUp | net.FlagRunning
	adapters = slices.DeleteFunc(adapters, func(a adapter) bool {
		return a.Flags&working != working || !a.address.Is4() || !a.address.IsGlobalUnicast()
	})
	if len(adapters) == 0 {
		return netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return slices.MinFunc(adapters, func(a, b adapter) int { return a.virtualSigns() - b.virtualSigns() }).address
}

// virtualSigns counts the signs that an adapter leads only to containers, virtual machines or a tunnel.
// None of them rules it out: a virtual machine's only adapter shows some too.
func (a adapter) virtualSigns() (count int) {
	names := []string{
		"docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge", "vmnet", "vmware", "vbox",
		"virtualbox", "tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "local area connection*", "本地连接*",
	}
	// These are the hardware addresses of VMware's, VirtualBox's, Hyper-V's and Docker's adapters on their hosts.
	vendors := []string{"00:50:56:c0", "0a:00:27", "00:15:5d", "02:42"}
	for _, isSign := range []bool{
		hasAnyPrefix(strings.ToLower(a.Name), names),
		hasAnyPrefix(a.HardwareAddr.String(), vendors),
		a.Flags&net.FlagPointToPoint != 0 || len(a.HardwareAddr) == 0,
		netip.MustParsePrefix("198.18.0.0/15").Contains(a.address), // Proxies use this range.
	} {
		if isSign {
			count++
		}
	}
	return count
}

func hasAnyPrefix(s string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}
