package towertext

import (
	"fmt"

	"github.com/jenga-alpha/jenga/env"
)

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
	return text
}
