package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// The classic console prints escape sequences as text until it is told to obey them.
func init() {
	for _, file := range []*os.File{os.Stdout, os.Stderr} {
		var mode uint32
		console := windows.Handle(file.Fd())
		if windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != nil {
			_ = os.Setenv("TERM", "dumb") // it cannot, so it gets plain lines
		}
	}
}
