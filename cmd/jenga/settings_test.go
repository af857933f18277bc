package main

import (
	"os"
	"strings"
	"testing"
)

func TestAnAmbiguousSettingIsRefusedWhereverItIsTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, cause := range map[string]string{
		`episodes = 16.000`:        "ambiguous",
		`memory = 1.000.000`:       "ambiguous",
		`memory = 20 000`:          "ambiguous",
		`hidden = 1,024`:           "ambiguous",
		`epsilon-stop = 1.0`:       `"100%"`,
		`learning-rate-stop = 0.5`: `"50%"`,
		`epsilon-stop = 2.000`:     "plain digits",
	} {
		writeSweep(t, line)
		refuse(t, cause, "train", "--config", "small.toml")
		refuse(t, cause, "train", "--"+strings.Replace(line, " = ", "=", 1))
		writeSweep(t, "seeds = [1]\n[train]\n"+line)
		refuse(t, cause, "sweep", "small.toml")
	}
	for text, cause := range map[string]string{
		"seeds = [1.000]": "ambiguous",
		"seeds = [1]\n[grid]\nepisodes = [500, 1.000]":  "ambiguous",
		"seeds = [1]\n[grid]\nepsilon-stop = [1.0]":     `"100%"`,
		"seeds = [1]\n[grid]\nfrom = [\"a\\best.npz\"]": "single quotes",
	} {
		writeSweep(t, text)
		refuse(t, cause, "sweep", "small.toml")
	}
}

func TestAnErrorBlamesWhatWasTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("few.csv", []byte("length_mm,width_mm,thickness_mm,mass_g,friction\n"+strings.Repeat("75,25,15,19,0.4\n", 12)), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, cause := range map[string]string{
		"--memory 10":                                    "jenga: memory is 10,",
		"--train-layers 3,30 --features bits":            "lower train-layers to 18",
		"--train-layers 3,9 --layers 4 --blocks few.csv": "lower train-layers to 4",
		"--train-layers 2,9":                             "jenga: train-layers ",
		"--from zero --hidden 8,8,8":                     "jenga: hidden is [8 8 8]",
		"--from zero --agent tabular":                    "leave out from or agent",
	} {
		refuse(t, cause, strings.Fields("train "+args)...)
	}
}
