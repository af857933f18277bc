package towertext

import (
	"fmt"
	"strings"

	"github.com/jenga-alpha/jenga/env"
)

// Count gives a number with its noun, as in "1 block" and "2 blocks".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// DescribeGame names the settings that matter most, in one line.
func DescribeGame(c env.Config) string {
	sense := "sight"
	if c.Touch() {
		sense = "touch"
	}
	text := fmt.Sprintf("%s rules, %d layers, %s blocks, %s physics, %s", c.Rules, c.Layers, Plain(c.Blocks), c.Physics, sense)
	if c.TowerSeed != 0 {
		text += fmt.Sprintf(", fixed tower %d", c.TowerSeed)
	}
	usual := env.DefaultConfig()
	if c.PullSpeed != usual.PullSpeed {
		text += fmt.Sprintf(", %g mm/s", c.PullSpeed)
	}
	if c.Direction != usual.Direction {
		text += ", " + c.Direction + " direction"
	}
	if c.PlacementError != usual.PlacementError {
		text += fmt.Sprintf(", placement error %g", c.PlacementError)
	}
	return text
}

// DescribeMove names a move, and its direction unless that is 0.
func DescribeMove(m env.Move, direction int) string {
	take := env.Move{Take: m.Take, Place: env.NoPlace}.String()
	return take + map[int]string{1: " forwards", -1: " backwards"}[direction] + strings.TrimPrefix(m.String(), take)
}

// DescribeValues says what a move's value means under some rules, and how many decimals suit it.
func DescribeValues(r env.Rules) (meaning string, decimals int) {
	switch {
	case r.Players() == 2:
		return "from -1, a sure loss, to 1, a sure win", 2
	case r.Places():
		return "about the turns still to come", 1
	}
	return "the points still to be won, less those at risk", 0
}
