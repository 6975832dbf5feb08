package server

import (
	"net"
	"net/netip"
	"testing"
)

func TestBestAddress(t *testing.T) {
	const working = net.FlagUp | net.FlagRunning
	named := func(name, hardware, address string, flags net.Flags) adapter {
		mac, _ := net.ParseMAC(hardware)
		return adapter{net.Interface{Name: name, HardwareAddr: mac, Flags: flags}, netip.MustParseAddr(address)}
	}
	const vendor = "3c:22:fb:00:00:01"
	wifi := named("WLAN", vendor, "192.168.1.20", working)
	for name, worse := range map[string]adapter{
		"down":        named("eth0", vendor, "10.0.0.2", 0),
		"no cable":    named("eth0", vendor, "10.0.0.2", net.FlagUp),
		"no lease":    named("eth0", vendor, "169.254.3.4", working),
		"IPv6":        named("eth0", vendor, "2001:db8::1", working),
		"Docker":      named("docker0", "9a:00:00:00:00:01", "172.17.0.1", working),
		"WSL":         named("vEthernet (WSL)", "00:15:5d:00:00:01", "172.20.0.1", working),
		"VirtualBox":  named("以太网 2", "0a:00:27:00:00:05", "192.168.56.1", working),
		"VMware":      named("VMware Network Adapter VMnet8", "00:50:56:c0:00:08", "192.168.80.1", working),
		"a VPN":       named("corp", "", "10.8.0.2", working|net.FlagPointToPoint),
		"a TUN proxy": named("Meta", vendor, "198.18.0.1", working),
	} {
		if got := bestAddress([]adapter{worse, wifi}); got != wifi.address {
			t.Errorf("bestAddress(%s, Wi-Fi) = %v, want %v", name, got, wifi.address)
		}
	}
	inContainer := named("eth0", "02:42:ac:11:00:02", "172.17.0.2", working)
	if got := bestAddress([]adapter{inContainer}); got != inContainer.address {
		t.Errorf("bestAddress(a container's only adapter) = %v, want %v", got, inContainer.address)
	}
	if got := bestAddress(nil); !got.IsLoopback() {
		t.Errorf("bestAddress(nil) = %v, want the loopback address", got)
	}
}
