//go:build unix

package bench

import (
	"runtime"
	"syscall"
	"time"
)

func usage() (u syscall.Rusage) {
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &u) // fails only for a bad argument
	return u
}

// cpuTime returns the CPU time of the process so far, over all its threads.
func cpuTime() time.Duration {
	u := usage()
	return time.Duration(u.Utime.Nano() + u.Stime.Nano())
}

// PeakMemory returns the most bytes that the process has had in RAM.
func PeakMemory() float64 {
	if runtime.GOOS == "darwin" {
		return float64(usage().Maxrss)
	}
	return 1024 * float64(usage().Maxrss)
}
