package bench

import (
	"runtime"
	"syscall"
	"time"
)

// cpuTime returns the CPU time of the process so far, over all its threads.
func cpuTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // cannot fail
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	ticks := func(t syscall.Filetime) time.Duration {
		return time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)
	}
	return 100 * time.Nanosecond * (ticks(kernel) + ticks(user))
}

// PeakMemory returns the bytes that the process has asked the system for, which
// is at least the most that it has had in RAM.
func PeakMemory() float64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.Sys)
}
