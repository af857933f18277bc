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

// groupHelp makes the help list the common flags first, and the rest under the headings of the manual.
func groupHelp(cmd *cobra.Command, common ...string) {
	const first, last, width = "Most runs need only", "Other flags", 80
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		headings, groups := []string{}, map[string]*pflag.FlagSet{}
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
		if i := slices.Index(headings, last); i >= 0 {
			headings = append(slices.Delete(headings, i, i+1), last)
		}
		cmd.Printf("Usage:\n  %s\n\nExamples:\n%s\n", cmd.UseLine(), cmd.Example)
		for _, heading := range headings {
			cmd.Printf("\n%s:\n%s", heading, groups[heading].FlagUsagesWrapped(width))
		}
		return nil
	})
}
