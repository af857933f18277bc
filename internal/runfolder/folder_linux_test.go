package runfolder

import (
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// NFS turns flock into a lock of fcntl, which any disk refuses on a file that is open only for reading.
func TestTheLockWouldHoldOnNFS(t *testing.T) {
	lock, err := os.Stat(folderWith(t).Path(lockFile))
	if err != nil {
		t.Fatal(err)
	}
	links, _ := filepath.Glob("/proc/self/fd/*")
	for _, link := range links {
		if open, err := os.Stat(link); err == nil && os.SameFile(open, lock) {
			fd, _ := strconv.Atoi(filepath.Base(link))
			if err := syscall.FcntlFlock(uintptr(fd), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK}); err != nil {
				t.Error(err)
			}
			return
		}
	}
	t.Error("the lock's file is not open")
}
