package main

import (
	"strings"
	"testing"
)

func TestEnvGreetsWithTheGameOfItsFlags(t *testing.T) {
	for flags, want := range map[string]string{
		"--layers=6":                    `"actions":13,"stop":12,"spots":18`,
		"--layers=6 --direction=chosen": `"actions":25,"stop":24,"spots":18`,
		"--layers=6 --direction=forward --pull-speed=1000":    `"actions":13,"stop":12,"spots":18`,
		"--rules=solo --layers=4 --direction=chosen":          `"actions":162,"stop":null,"spots":30`,
		"--compare=loosest --compare=solo":                    `"rules":"solo"`,
		"--like=classic-ideal":                                `"against":"loosest","feature_set":"counts/`,
		"--like=testdata/3eca609/zero.npz":                    `"feature_set":"pull/1"`,
		"--like=testdata/3eca609/prioritised --physics=ideal": `"feature_set":"stack/`,
		"--like=zero --features=bits":                         `"feature_set":"bits/`,
		"--rules=classic --pull-speed=1000":                   `"against":"bold"`,
		"--rules=classic --pull-speed=100":                    `"against":"loosest"`,
		"--like=flick-solo --rules=classic":                   `"against":"bold"`,
		"--rules=classic --pull-speed=1000 --against=loosest": `"against":"loosest"`,
		"--rules=classic --against=self":                      `"against":null`,
		"--against=classic-ideal --layers=4":                  `"rules":"classic"`,
		"--rules=solo --layers=4 --physics=ideal":             `"actions":81,"stop":null,"spots":30`,
	} {
		if got := succeed(t, append([]string{"env"}, strings.Fields(flags)...)...); !strings.Contains(got, want) {
			t.Errorf("jenga env %s greets with %s; want %s", flags, got, want)
		}
	}
}

func TestEnvRefusesFlagsThatDoNotFit(t *testing.T) {
	refuse(t, "needs two players", "env", "--against", "careful")
	refuse(t, "is a baseline", "env", "--like", "careful")
	refuse(t, "workers is 0", "env", "--workers", "0")
}
