package web

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// contentPolicy lets the page load and reach nothing but this server.
const contentPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard refuses what another site's page could make a browser send.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch host := (&url.URL{Host: r.Host}).Hostname(); {
		case !s.answersTo(host):
			http.Error(w, fmt.Sprintf("This server does not answer to the name %q. To use it, start jenga serve with --allow-host.", host), http.StatusForbidden)
		case !sameOrigin(r):
			http.Error(w, "This server takes requests from its own page only.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo refuses names that were not given. Any site can point a name of its
// own at this computer, and would then count as the same origin.
func (s *Server) answersTo(host string) bool {
	if ip := net.ParseIP(host); ip != nil && (ip.IsLoopback() || !s.address().IP.IsLoopback()) {
		return true
	}
	is := func(name string) bool { return strings.EqualFold(name, host) }
	return is(localhost) || slices.ContainsFunc(s.Hosts, is)
}

// sameOrigin passes a request without an Origin: browsers give one with every
// WebSocket and every request that changes something.
func sameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	parsed, err := url.Parse(origin)
	return err == nil && strings.EqualFold(parsed.Host, r.Host)
}
