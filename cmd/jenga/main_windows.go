package main

import "golang.org/x/sys/windows"

// Go's EPIPE is an invented number on Windows, which no write returns.
func init() {
	closedPipeErrors = append(closedPipeErrors, windows.ERROR_BROKEN_PIPE, windows.ERROR_NO_DATA, windows.ERROR_PIPE_NOT_CONNECTED)
}
