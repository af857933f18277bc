package web

import (
	"errors"
	"net"
	"strconv"
	"syscall"

	"github.com/jenga-alpha/jenga/internal/fault"
)

const localhost = "localhost"

// windowsAddressInUse is WSAEADDRINUSE, which package syscall does not name.
const windowsAddressInUse = syscall.Errno(10048)

func listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	number, portErr := strconv.ParseUint(port, 10, 16)
	if err != nil || portErr != nil {
		return nil, fault.Input("cannot listen on %q; give HOST:PORT, as in --listen 127.0.0.1:5454", address)
	}
	listener, err := net.Listen("tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return nil, fault.Input("port %s is in use, perhaps by another jenga serve; stop that, or pass --listen %s",
			port, net.JoinHostPort(host, strconv.FormatUint((number+1)%(1<<16), 10)))
	case err != nil:
		return nil, fault.Input("%w; give --listen an address of this computer and a port above 1023", err)
	}
	return listener, nil
}

func (s *Server) address() *net.TCPAddr { return s.listener.Addr().(*net.TCPAddr) }

// private reports whether only this computer can reach the server.
func (s *Server) private() bool { return s.address().IP.IsLoopback() && len(s.Hosts) == 0 }

func (s *Server) urlOf(ip net.IP) string {
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(s.address().Port))
}

// URL returns where to open the game on this computer.
func (s *Server) URL() string {
	if ip := s.address().IP; !ip.IsUnspecified() {
		return s.urlOf(ip)
	}
	return s.urlOf(net.IPv4(127, 0, 0, 1))
}

// NetworkURL returns where other computers may find the game, or "" if they cannot.
func (s *Server) NetworkURL() string {
	ip := s.address().IP
	if ip.IsLoopback() {
		return ""
	}
	if !ip.IsUnspecified() {
		return s.urlOf(ip)
	}
	addresses, _ := net.InterfaceAddrs() // without any, there is no such URL
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return s.urlOf(network.IP)
		}
	}
	return ""
}
