package web_test

import (
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A proxy passes connections on to a site, and can be cut.
type proxy struct {
	url   string
	down  atomic.Bool // whether new connections are dropped
	mu    sync.Mutex
	conns []net.Conn
}

func newProxy(t *testing.T, s *site) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &proxy{url: "http://" + listener.Addr().String()}
	t.Cleanup(func() {
		must(t, listener.Close())
		p.cut()
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if p.down.Load() {
				_ = near.Close()
			} else if far, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://")); err == nil {
				p.mu.Lock()
				p.conns = append(p.conns, near, far)
				p.mu.Unlock()
				go pipe(near, far)
				go pipe(far, near)
			}
		}
	}()
	return p
}

func pipe(to, from net.Conn) {
	_, _ = io.Copy(to, from) // until either is cut
	_ = to.Close()
}

func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns = nil
}
