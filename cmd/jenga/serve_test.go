package main

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndStopsOnInterrupt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	code := make(chan int, 1)
	go func() {
		code <- run(ctx, []string{"serve", "--listen", "127.0.0.1:0", "--layers", "7", "--json"}, nil, stdout, io.Discard)
		_ = stdout.Close()
	}()
	var address struct{ URL string }
	if err := json.NewDecoder(printed).Decode(&address); err != nil {
		t.Fatal(err)
	}
	response, err := http.Get(address.URL + "/api/catalog")
	if err != nil {
		t.Fatal(err)
	}
	catalog, _ := io.ReadAll(response.Body)
	if _ = response.Body.Close(); !strings.Contains(string(catalog), `"layers":7`) {
		t.Errorf("the catalog is %s", catalog)
	}
	if interrupt(); <-code != exitInterrupted {
		t.Error("an interrupt did not exit with 130")
	}
}

func TestServeListensOnLoopbackByDefault(t *testing.T) {
	host, _, _ := net.SplitHostPort(newServeCommand().Flag("listen").DefValue)
	if !net.ParseIP(host).IsLoopback() {
		t.Errorf("the default host is %q", host)
	}
}

func TestServeRefusesWhatItCannotDo(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	refuse(t, "is in use", "serve", "--listen", taken.Addr().String())
	refuse(t, "HOST:PORT", "serve", "--listen", "8080")
	refuse(t, "HOST:PORT", "serve", "--listen", "127.0.0.1:99999")
	refuse(t, "up to 36", "serve", "--listen", "127.0.0.1:0", "--layers", "50")
	refuse(t, "aim-error", "serve", "--listen", "127.0.0.1:0", "--aim-error", "1")
	refuse(t, "missing.csv", "serve", "--listen", "127.0.0.1:0", "--blocks", "missing.csv")
}
