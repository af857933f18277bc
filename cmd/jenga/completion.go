package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

// addCompletion teaches the shell the arguments and flag values of root's commands.
func addCompletion(root *cobra.Command) {
	anyPlayer, anyModel := wordsOrFile(players.Names()), wordsOrFile(models.Names())
	folder := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	arguments := map[string]cobra.CompletionFunc{"play": anyPlayer, "eval": anyPlayer, "inspect": anyModel, "export": anyModel, "plot": folder}
	// A flag's key is its name, or its command and name where that differs from the rest.
	flags := map[string]cobra.CompletionFunc{
		"against": anyPlayer, "baselines": anyPlayer, "player": anyModel, "like": anyModel, "from": anyModel,
		"run": folder, "resume": folder, "dir": folder, "logs": folder, "models": folder,
		"blocks":    wordsOrFile([]string{"real", "identical"}),
		"preset":    words(recipe.Presets()...),
		"physics":   words(physics.Statics, physics.Rigid, physics.Ideal),
		"play seat": words(seatFirst, seatSecond),
		"seat":      words(seatFirst, seatSecond, seatBoth),
		"towers":    words("evaluation", "selection"),
		"x":         words("moves", "episodes", "seconds"),
	}
	for _, cmd := range root.Commands() {
		cmd.ValidArgsFunction = arguments[cmd.Name()]
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			complete := flags[cmd.Name()+" "+flag.Name]
			if complete == nil {
				complete = flags[flag.Name]
			}
			if setting, _ := flag.Value.(settings.Flag); complete == nil && len(setting.Choices) > 0 {
				complete = words(setting.Choices...)
			}
			if complete != nil {
				cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, complete))
			}
		})
	}
}

// describeCompletion makes cobra's completion command like the others. It must
// follow root.SetOut, whose writer that command keeps.
func describeCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd, _, _ := root.Find([]string{"completion"})
	cmd.Short = "Print a script that completes commands in a shell"
	cmd.Example = "  source <(jenga completion bash)\n  jenga completion zsh --help"
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() } // so that an unknown shell is refused
}

func words(all ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(all, cobra.ShellCompDirectiveNoFileComp)
}

// wordsOrFile leaves it to the shell to offer files once no word fits.
func wordsOrFile(all []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return slices.DeleteFunc(slices.Clone(all), func(word string) bool { return !strings.HasPrefix(word, typed) }), cobra.ShellCompDirectiveDefault
	}
}
