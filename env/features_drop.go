package env

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// withoutMark comes between a set's id and what an ablation drops from it.
const withoutMark = " without "

func (f *featureSet) allGroups() []string {
	if f.groups != nil {
		return f.groups
	}
	groups := make([]string, len(f.names))
	for i, name := range f.names {
		groups[i], _, _ = strings.Cut(name, "_")
	}
	return groups
}

// without returns the set less a list of columns and groups.
func (f *featureSet) without(list string) (*featureSet, error) {
	dropped := settings.Words(list)
	if len(dropped) == 0 {
		return f, nil
	}
	groups := f.allGroups()
	for _, word := range dropped {
		if !slices.Contains(f.names, word) && !slices.Contains(groups, word) {
			return nil, fault.Input("drop-features names %.60q, which is no column or group of %s; %s", word, f.id(), f.suggest(word))
		}
	}
	ablation := *f
	ablation.dropped = dropped
	gone := f.named(dropped...)
	for i, name := range f.names {
		if !slices.Contains(gone, name) {
			ablation.kept = append(ablation.kept, i)
		}
	}
	if ablation.kept == nil {
		return nil, fault.Input("drop-features names every column of %s; keep at least one", f.id())
	}
	return &ablation, nil
}

// named returns the columns that some names of columns and groups stand for. A column's mean goes with it.
func (f *featureSet) named(words ...string) (columns []string) {
	for i, group := range f.allGroups() {
		name := f.names[i]
		source, isMean := strings.CutPrefix(name, meanPrefix)
		if slices.Contains(words, name) || slices.Contains(words, group) || f.means && isMean && slices.Contains(columns, source) {
			columns = append(columns, name)
		}
	}
	return columns
}

func (f *featureSet) suggest(word string) string {
	groups := slices.Compact(slices.Sorted(slices.Values(f.allGroups())))
	if nearest := settings.Nearest(word, slices.Concat(groups, f.names)); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "its groups are " + strings.Join(groups, ", ")
}

// keptOf returns a copy of the labels of the columns that are not dropped.
func (f *featureSet) keptOf(labels []string) (kept []string) {
	if f.kept == nil {
		return slices.Clone(labels)
	}
	for _, column := range f.kept {
		kept = append(kept, labels[column])
	}
	return kept
}

// narrow moves the kept columns of whole rows to the front, and returns how many numbers they are.
func (f *featureSet) narrow(rows []float32) (n int) {
	if f.kept == nil {
		return len(rows)
	}
	for row := 0; row < len(rows); row += len(f.names) {
		for _, column := range f.kept {
			rows[n] = rows[row+column]
			n++
		}
	}
	return n
}
