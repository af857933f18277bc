package env

import (
	"slices"
	"strings"
	"testing"
)

func TestAnAblationHasJustTheRemainingColumns(t *testing.T) {
	for _, set := range featureSets {
		c := DefaultConfig()
		if c.Features, c.Layers = set.id(), 5; set.places {
			c.Rules = string(Solo)
		}
		whole, groups := must(New(c)), set.allGroups()
		lastGroup := groups[len(set.names)-1]
		c.DropFeatures = lastGroup + ", " + strings.ToUpper(set.names[0])
		ablation := must(New(c))

		all, _ := must(whole.NewGame(Seed{})).Candidates()
		var want []float32
		var names []string
		for i, x := range all {
			if column := i % len(set.names); column > 0 && groups[column] != lastGroup {
				if want = append(want, x); i == column {
					names = append(names, set.names[i])
				}
			}
		}
		g := must(ablation.NewGame(Seed{}))
		if got, _ := g.Candidates(); !slices.Equal(got, want) || !slices.Equal(ablation.FeatureNames(), names) {
			t.Errorf("%s has %d numbers and the columns %v; want %d and %v", ablation.FeatureSet(), len(got), ablation.FeatureNames(), len(want), names)
		}
		encoder := must(NewEncoder(ablation.FeatureSet(), Rules(c.Rules)))
		if got := encoder.Encode([]float32{7}, g.Observation(), g.Moves()); got[0] != 7 || !slices.Equal(got[1:], want) {
			t.Errorf("the encoder of %s differs from its game", ablation.FeatureSet())
		}
	}
}

func TestNoGroupHasTheNameOfAnotherColumn(t *testing.T) {
	for _, set := range featureSets {
		for i, group := range set.allGroups() {
			if group != set.names[i] && slices.Contains(set.names, group) {
				t.Errorf("in %s, %q is a column and the group of %s", set.id(), group, set.names[i])
			}
		}
	}
}

func TestABadAblationIsRefused(t *testing.T) {
	for list, want := range map[string]string{
		"share,outlok":          `did you mean "outlook"?`,
		"twist-here":            `did you mean "twist_here"?`,
		"xylophones":            "its groups are outlook, points, taking",
		"taking,outlook,points": "keep at least one",
	} {
		c := DefaultConfig()
		c.Features, c.DropFeatures = "pull", list
		if err := c.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("dropping %s: got %v, want %q", list, err, want)
		}
	}
}

func TestAColumnsMeanGoesWithIt(t *testing.T) {
	whole := must(NewEncoder("plain/2", Zero))
	for word, gone := range map[string][]string{
		"block_tap": {"block_tap", "mean_block_tap"}, "mean_block_tap": {"mean_block_tap"},
		"balance": {"balance_", "mean_balance_"}, "mean": {"mean_"},
	} {
		want := slices.DeleteFunc(whole.Names(), func(name string) bool {
			return slices.ContainsFunc(gone, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		})
		if got := must(NewEncoder("plain/2 without "+word, Zero)).Names(); !slices.Equal(got, want) || len(whole.Columns(word)) != 128-len(want) {
			t.Errorf("%s is the columns %v, and leaves %v", word, whole.Columns(word), got)
		}
	}
}
