package settings

import (
	"slices"
	"strings"
)

// Retired holds the settings that a release had and this one has not. Files may
// still have their keys, which are checked and left out. Each help is the upgrade step.
type Retired struct {
	Caution     float64 `toml:"caution" help:"the collapse network weighs the risk instead"`
	ExploreBias float64 `toml:"explore-bias" help:"temperature sets how exploring picks a move"`
	ExploreGap  float64 `toml:"explore-gap" help:"give temperature, which is the gap times reward-scale"`
	MergeEqual  bool    `toml:"merge-equal" help:"keep-next now counts moves with equal features as one"`
}

// UpgradeStep says what to do about a retired setting. It is empty for any other name.
func UpgradeStep(name string) string {
	all := List(new(Retired))
	if i := slices.IndexFunc(all, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return all[i].Help
	}
	return ""
}

// LeftOut reports whether a key has no effect in a file of that format version, since it is retired.
func LeftOut(name string, version int) bool {
	setsTemperature := name == "explore-gap" && version == 1
	return UpgradeStep(name) != "" && !setsTemperature
}

// RetiredNotes returns one note on the retired settings in the file, or none.
func (f File[T]) RetiredNotes() []string {
	var steps []string
	for _, s := range List(new(Retired)) {
		if f.Given(s.Name) && LeftOut(s.Name, f.Version()) {
			steps = append(steps, s.Name+" ("+s.Help+")")
		}
	}
	if steps == nil {
		return nil
	}
	return []string{"retired settings are left out, and you can remove them: " + strings.Join(steps, ", ")}
}
