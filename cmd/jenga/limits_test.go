package main

import (
	"errors"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/parsetest"
)

// The limits are those of docs/formats.md, and the ranges of the settings.
func TestWhatIsPastALimitIsRefusedBeforeItIsAllocated(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("long", 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"many.csv":         "thickness\n" + strings.Repeat("15\n", 5001),
		"many.json":        "[" + strings.Repeat(`{"height":15},`, 5000) + "{}]",
		"tall.txt":         strings.Repeat("XXX\n", 101),
		"lines.txt":        strings.Repeat("XXX\n", 200_000),
		"moves.json":       `{"format":"jenga-record","version":1,"moves":[` + strings.Repeat("{},", 100_000) + "{}]}",
		"wide.jsonl":       strings.Repeat(" ", 1<<20+1),
		"tall.jsonl":       `{"pull":{"layer":0,"slot":0,"direction":1},"blocks":[{"layer":300,"slot":0}]}`,
		"long/config.toml": "",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"huge.npz", "long/metrics.jsonl"} { // holes, which take no room
		if err := errors.Join(os.WriteFile(name, nil, 0o600), os.Truncate(name, 256<<20+1)); err != nil {
			t.Fatal(err)
		}
	}

	most := uint64(16 << 20)
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		most *= 2 // the detector drops from sync.Pool, so regexp allocates its scratch again and again
	}
	for line, limit := range map[string]string{
		"train --layers 101":                                                 "3 to 100",
		"train --train-layers 3,2000000000":                                  "3 to 100",
		"train --hidden 4097":                                                "4096",
		"train --hidden 8" + strings.Repeat(",8", 16):                        "at most 16",
		"train --hidden 4096,4096":                                           "16777216",
		"train --batch 65537":                                                "65536",
		"train --batch 65536 --hidden 4096":                                  "too much memory",
		"train --memory 10000001 --replay prioritised":                       "10000000",
		"train --memory 10000000 --keep-next 100":                            "limit of 16",
		"train --episodes 1000000001":                                        "1000000000",
		"train --workers 4097":                                               "4096",
		"train --round-games 4097":                                           "4096",
		"train --select-games 1000001":                                       "1000000",
		"train --agent evolve --population 10001":                            "10000",
		"train --agent evolve --population 10000 --elite 1 --hidden 400,100": "lower population",
		"eval zero --games 1000001":                                          "1000000",
		"eval zero --workers 1025":                                           "1024",
		"eval zero --depth 7":                                                "0 to 6",
		"eval zero --samples 2001":                                           "2000",
		"solve --layers 501":                                                 "500",
		"play huge.npz":                                                      "256 MiB",
		"plot long":                                                          "256 MiB",
		"play --replay huge.npz":                                             "64 MiB",
		"play --replay moves.json":                                           "1000 items",
		"train --config huge.npz":                                            "64 KiB",
		"play loosest --blocks huge.npz":                                     "1 MiB",
		"play loosest --blocks many.csv":                                     "5000 blocks",
		"play loosest --blocks many.json":                                    "5000 blocks",
		"advise huge.npz":                                                    "1 MiB",
		"advise tall.txt":                                                    "3 to 100",
		"advise lines.txt":                                                   "50000 lines",
		"play loosest --blocks lines.txt":                                    "50000 lines",
		"sim wide.jsonl":                                                     "1048576 bytes",
		"sim tall.jsonl":                                                     "0 to 299",
	} {
		if used := parsetest.Allocated(func() { refuse(t, limit, strings.Fields(line)...) }); used > most {
			t.Errorf("jenga %s allocated %d MiB", line, used>>20)
		}
	}
}

func TestTheTallestTowerAndTheLargestBlockSetFitTheirFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	blocks := "length_mm,width_mm,thickness_mm,mass_g,friction\n" + strings.Repeat("75.123456,24.123456,14.123456,119.123456,0.412345\n", 5000)
	if err := os.WriteFile("most.csv", []byte(blocks), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, strings.Fields("train --physics ideal --layers 100 --blocks most.csv --episodes 1 --select-games 2 --max-steps 3 --out most.npz")...)
	succeed(t, strings.Fields("play most.npz --json --record game.json")...)
	succeed(t, strings.Fields("play --replay game.json --json")...)
}
