package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/internal/settings"
)

var updateManual = flag.Bool("update-manual", false, "write the tables of settings in docs/")

// generated matches a table in the manual, and the groups of settings that it asks for.
var generated = regexp.MustCompile(`(?s)<!-- settings: (.*?) -->\n.*?<!-- end -->`)

func TestTheManualsSettingsAreCurrent(t *testing.T) {
	unlisted := slices.Concat(defaultsOf(t, "zero", "statics"), settings.List(new(settings.Default[sweep.Options]())))
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range pages {
		text := string(trainedFile(t, page))
		text = strings.ReplaceAll(text, "\r\n", "\n")
		current := generated.ReplaceAllStringFunc(text, func(old string) string {
			groups := generated.FindStringSubmatch(old)[1]
			var table string
			table, unlisted = settingsTable(strings.Split(groups, ", "), unlisted)
			return "<!-- settings: " + groups + " -->\n" + table + "<!-- end -->"
		})
		switch {
		case current == text:
		case !*updateManual:
			t.Errorf("%s is out of date; run go generate ./cmd/jenga", page)
		default:
			if err := os.WriteFile(page, []byte(current), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, s := range unlisted {
		t.Errorf("no table in docs/ asks for the group %q of %s", s.Group, s.Name)
	}
}

// defaultsOf returns the settings with which jenga trains a game.
func defaultsOf(t *testing.T, rules, physics string) []settings.Setting {
	t.Helper()
	r, err := recipe.New(func(r *recipe.Recipe) { r.Game.Rules, r.Game.Physics = rules, physics })
	if err != nil {
		t.Fatal(err)
	}
	return settings.List(&r)
}

// settingsTable returns the table of some groups, and the settings that are in none of them.
// Several groups get a row each, and leave the meanings to --help.
func settingsTable(groups []string, all []settings.Setting) (table string, rest []settings.Setting) {
	table = "| Group | Settings |\n|---|---|\n"
	if len(groups) == 1 {
		table = "| Setting | Meaning |\n|---|---|\n"
	}
	for _, group := range groups {
		var entries []string
		for _, s := range all {
			if s.Group != group {
				continue
			}
			entry := withValue(s)
			if !s.AffectsWeights {
				entry += "†"
			}
			if len(s.Range) > 0 {
				entry += " (" + strings.Join(s.Range, "–") + ")"
			}
			entries = append(entries, entry)
			if len(groups) == 1 {
				table += fmt.Sprintf("| %s | %s |\n", entry, s.Usage())
			}
		}
		if len(groups) > 1 {
			table += fmt.Sprintf("| %s | %s |\n", group, strings.Join(entries, ", "))
		}
	}
	return table, slices.DeleteFunc(all, func(s settings.Setting) bool { return slices.Contains(groups, s.Group) })
}

// withValue writes a setting as a flag takes it.
func withValue(s settings.Setting) string {
	return "`" + strings.TrimSuffix(s.Name+"="+s.String(), "=") + "`"
}
