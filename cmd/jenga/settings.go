package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/internal/settings"
)

//go:generate go test -run TestTheManualsSettingsAreCurrent -update-manual

// bindSettings adds a flag to set for each setting of T.
func bindSettings[T any](set *pflag.FlagSet, defaults T) *settings.Flags[T] {
	flags := settings.NewFlags(defaults)
	for _, f := range flags.List() {
		if flag := set.VarPF(f, f.Name, "", f.Usage()); f.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
	}
	return flags
}

// groupIntroductions explain the words that the flags under a heading use.
var groupIntroductions = map[string]string{"Game": `  A simulated arm, the hand, pulls one block each move. A flick is a pull so fast
  that inertia holds the tower still. Before a move the player feels each block's
  tap, which is the force that would start it sliding. The taps show a block's
  share, the fraction of its layer's load that it carries. A block with a share
  under 5 % is loose.

`}

// groupHelp makes the help list the common flags first, and the settings under the headings of the manual.
// If none is named as common, the command's own flags come first.
func groupHelp(cmd *cobra.Command, common ...string) {
	const width = 84
	first, last := "Most runs need only", "Other flags"
	if len(common) == 0 {
		first, last = "Flags", "Flags"
	}
	cmd.Flags().SortFlags = false
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		headings, groups := []string{first}, map[string]*pflag.FlagSet{first: {}}
		add := func(heading string, flag *pflag.Flag) {
			if groups[heading] == nil {
				headings, groups[heading] = append(headings, heading), &pflag.FlagSet{}
			}
			groups[heading].AddFlag(flag)
		}
		for _, name := range common {
			add(first, cmd.Flag(name))
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if setting, _ := flag.Value.(settings.Flag); !slices.Contains(common, flag.Name) {
				add(cmp.Or(setting.Group, last), flag)
			}
		})
		if i := slices.Index(headings, last); i > 0 {
			headings = append(slices.Delete(headings, i, i+1), last)
		}
		cmd.Printf("Usage:\n  %s\n\nExamples:\n%s\n", cmd.UseLine(), cmd.Example)
		for _, heading := range headings {
			cmd.Printf("\n%s:\n%s%s", heading, groupIntroductions[heading], groups[heading].FlagUsagesWrapped(width))
		}
		return nil
	})
}
