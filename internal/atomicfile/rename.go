package atomicfile

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Rename is [os.Rename], but waits some two seconds for a file that is in use:
// Windows refuses while a reader, such as a virus scanner, has either one open.
func Rename(from, to string) error {
	return retry(func() error { return os.Rename(from, to) }, inUse)
}

func retry(try func() error, passing func(error) bool) error {
	err := try()
	for pause := time.Millisecond; passing(err) && pause < 2*time.Second; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}

func inUse(err error) bool {
	const accessDenied, sharingViolation syscall.Errno = 5, 32
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}
