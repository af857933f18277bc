// Package stats holds the interval for a handful of seeds, where a bootstrap
// would be far too narrow.
package stats

import (
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// TInterval returns the mean of some values, and half the width of its 95 %
// interval by Student's t. A single value has none, and gets 0.
func TInterval(values []float64) (mean, half float64) {
	mean, spread := stat.MeanStdDev(values, nil)
	if n := float64(len(values)); n > 1 {
		half = distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * stat.StdErr(spread, n)
	}
	return mean, half
}
