package chart

import "github.com/jenga-alpha/jenga/internal/metrics"

// Tests returns the curve of a run's tests, and the last of them or nil.
func Tests(rows []metrics.Row, x func(metrics.Row) float64) (curve Curve, last *metrics.Test) {
	for _, row := range rows {
		if row.Test != nil {
			curve.Add(x(row), row.TestScore)
			last = row.Test
		}
	}
	return curve, last
}

// Training returns the curve of a run's scores in training.
func Training(rows []metrics.Row, x func(metrics.Row) float64) (curve Curve) {
	for _, row := range rows {
		if row.Games != nil {
			curve.Add(x(row), row.MeanScore)
		}
	}
	return curve
}

// WinsAgainst labels the score of a game for two.
func WinsAgainst(opponent string) string { return "share of games won against " + opponent }
