package plot

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// groupNames names each group after its folders or, where that does not tell
// it from the others, after the settings that do. A sweep's are always named by settings.
func groupNames(groups [][]*loggedRun) []string {
	byFolder, names := make([]string, len(groups)), make([]string, len(groups))
	for i, group := range groups {
		byFolder[i] = folderName(group)
	}
	byCell := cellNames(groups)
	for i, group := range groups {
		name := byFolder[i]
		if group[0].cell != "" {
			name = byCell[i]
		} else if name == "" || slices.Contains(byFolder[:i], name) || slices.Contains(byFolder[i+1:], name) {
			var contrasts []settings.Difference
			for _, other := range groups {
				contrasts = append(contrasts, differences(group[0], other[0])...)
			}
			name = describeSettings(contrasts)
		}
		switch {
		case name == "" && len(group) == 1:
			name = group[0].dir
		case name == "":
			name = fmt.Sprintf("%d seeds", len(group))
		case len(group) > 1:
			name = fmt.Sprintf("%s (%d seeds)", name, len(group))
		}
		names[i] = name
	}
	return names
}

// cellNames names the groups that are cells of a sweep as its ranking does, by the
// settings that the grid varies. One of those may move many defaults, so other
// settings are named only where two groups would otherwise look alike.
func cellNames(groups [][]*loggedRun) []string {
	values, named := make([]map[string]string, len(groups)), map[string]bool{}
	for i, group := range groups {
		values[i] = map[string]string{}
		for _, other := range groups {
			for _, d := range differences(group[0], other[0]) {
				if values[i][d.Name] = d.A; strings.Contains("-"+group[0].cellWords, "-"+d.Name+"=") {
					named[d.Name] = true
				}
			}
		}
	}
	twins := make([]bool, len(groups))
	for i, group := range groups {
		for j := range i {
			var keys []string
			for key, value := range values[i] {
				if values[j][key] != value {
					keys = append(keys, key)
				}
			}
			if keys == nil && group[0].cell != groups[j][0].cell {
				twins[i], twins[j] = true, true
			}
			if !slices.ContainsFunc(keys, func(key string) bool { return named[key] }) {
				for _, key := range keys {
					named[key] = true
				}
			}
		}
	}
	names := make([]string, len(groups))
	for i, group := range groups {
		var words []string
		for _, key := range slices.Sorted(maps.Keys(named)) {
			words = append(words, key+"="+asFlag(values[i][key]))
		}
		if twins[i] {
			words = append(words, group[0].cell)
		}
		names[i] = strings.Join(words, " ")
	}
	return names
}

// asFlag respells a value of TOML as a flag gives it.
func asFlag(literal string) string {
	var line struct{ Value any }
	_ = toml.Unmarshal([]byte("Value = "+literal), &line) // settings wrote it
	return sweep.Setting{Value: line.Value}.Text()
}

var seedSuffix = regexp.MustCompile(`(?i)([-_. /\\]+s|seed)?[-_. =/\\]*\d*$`)

// folderName returns a single run's folder, or the stem of several: touch for
// touch-1 and touch-2, or for touch/seed1 and touch/seed2. It is empty if there is none.
func folderName(group []*loggedRun) string {
	if len(group) == 1 {
		return filepath.Base(group[0].absDir)
	}
	stem := seedSuffix.ReplaceAllString(group[0].absDir, "")
	for _, r := range group {
		if seedSuffix.ReplaceAllString(r.absDir, "") != stem {
			return ""
		}
	}
	return filepath.Base(stem)
}

// describeSettings lists the first side of some differences, each once.
func describeSettings(differences []settings.Difference) string {
	var parts []string
	for _, d := range differences {
		if part := d.Name + " " + strings.Trim(d.A, `"'`); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, ", ")
}
