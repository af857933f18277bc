package web_test

import (
	"net"
	"strings"
	"sync"
	"testing"
)

// A proxy passes connections on to a site, and can fail as a network does.
type proxy struct {
	url string

	mu    sync.Mutex
	down  bool              // whether new connections are refused
	conns map[net.Conn]bool // whether each still carries anything
}

func newProxy(t *testing.T, s *site) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &proxy{url: "http://" + listener.Addr().String(), conns: map[net.Conn]bool{}}
	t.Cleanup(func() {
		must(t, listener.Close())
		p.cut()
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			p.connect(near, strings.TrimPrefix(s.url, "http://"))
		}
	}()
	return p
}

func (p *proxy) connect(near net.Conn, address string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.down {
		if far, err := net.Dial("tcp", address); err == nil {
			p.conns[near], p.conns[far] = true, true
			go p.pipe(near, far)
			go p.pipe(far, near)
			return
		}
	}
	_ = near.Close()
}

func (p *proxy) pipe(to, from net.Conn) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		p.mu.Lock()
		carries := p.conns[to]
		p.mu.Unlock()
		if !carries {
			return
		}
		if _, failure := to.Write(buffer[:n]); err != nil || failure != nil {
			_ = to.Close()
			return
		}
	}
}

// cut closes every connection, and refuses new ones until restore.
func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = true
	for conn := range p.conns {
		_ = conn.Close()
	}
}

// sleep is like cut, but tells neither end, as when a phone's screen is locked.
func (p *proxy) sleep() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = true
	for conn := range p.conns {
		p.conns[conn] = false
	}
}

func (p *proxy) restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = false
}
