package network

import "math"

// A loss gives the error of an output, its cost, and the cost's slope.
type loss func(output, target float32) (e, cost, slope float32)

// LogLoss names the binary cross-entropy, whose output is a logit and whose target is 0 or 1.
const LogLoss = "log"

var losses = map[string]loss{"mse": ofError(squared), "huber": ofError(huber), "mae": ofError(absolute), LogLoss: crossEntropy}

func ofError(f func(e float32) (cost, slope float32)) loss {
	return func(output, target float32) (e, cost, slope float32) {
		cost, slope = f(output - target)
		return output - target, cost, slope
	}
}

func crossEntropy(logit, target float32) (e, cost, slope float32) {
	e = Sigmoid(logit) - target
	return e, max(logit, 0) - logit*target + float32(math.Log1p(math.Exp(-math.Abs(float64(logit))))), e
}

func squared(e float32) (cost, slope float32) { return e * e, 2 * e }

// huber is quadratic within 1 of the target and linear beyond.
func huber(e float32) (cost, slope float32) {
	slope = max(-1, min(e, 1))
	return slope * (e - slope/2), slope
}

func absolute(e float32) (cost, slope float32) {
	switch {
	case e > 0:
		slope = 1
	case e < 0:
		slope = -1
	}
	return slope * e, slope
}
