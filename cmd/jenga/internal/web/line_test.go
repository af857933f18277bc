package web_test

import (
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A line passes connections on to a site, and can be cut.
type line struct {
	url   string
	down  atomic.Bool // whether new connections are dropped
	mu    sync.Mutex
	conns []net.Conn
}

func newLine(t *testing.T, s *site) *line {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	l := &line{url: "http://" + listener.Addr().String()}
	t.Cleanup(func() {
		must(t, listener.Close())
		l.cut()
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if l.down.Load() {
				_ = near.Close()
			} else if far, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://")); err == nil {
				l.mu.Lock()
				l.conns = append(l.conns, near, far)
				l.mu.Unlock()
				go pipe(near, far)
				go pipe(far, near)
			}
		}
	}()
	return l
}

func pipe(to, from net.Conn) {
	_, _ = io.Copy(to, from) // until either is cut
	_ = to.Close()
}

func (l *line) cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.conns {
		_ = conn.Close()
	}
	l.conns = nil
}
