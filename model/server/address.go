package server

import (
	"cmp"
	"net"
	"strconv"
)

const sshPort = "22"

// Command returns the line that connects to an address of the server's. One that
// stands for every interface gives way to the machine's address on its network.
func (s *Server) Command(address net.Addr) string {
	tcp, _ := address.(*net.TCPAddr)
	host := cmp.Or(s.Host, tcp.IP.String())
	port := cmp.Or(s.Port, strconv.Itoa(tcp.Port))
	if s.Host == "" && tcp.IP.IsUnspecified() {
		host = bestAddress(systemAdapters()).String()
	}
	if port == sshPort {
		return "ssh -t " + host
	}
	return "ssh -t -p " + port + " " + host
}

// commandFor is Command for a visitor to pass on. A teacher who has connected to their
// own machine needs the address that the class can reach.
func (s *Server) commandFor(conn net.Conn) string {
	if reached, ok := conn.LocalAddr().(*net.TCPAddr); ok && !reached.IP.IsLoopback() {
		return s.Command(reached)
	}
	return s.listening
}
