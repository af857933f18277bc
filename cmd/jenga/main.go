// Command jenga trains, plays, evaluates and exports Jenga agents.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/progress"
	"github.com/jenga-alpha/jenga/internal/settings"
)

const (
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
	exitClosedPipe  = 141 // as if SIGPIPE had ended it
)

// closedPipeErrors are what a write gives once the reader has gone. Windows adds its own.
var closedPipeErrors = []error{syscall.EPIPE}

func main() {
	os.Exit(run(untilSignal(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "jenga",
		Short: "Teach a machine Jenga with deep Q-learning",
		Long: `Train, watch and evaluate agents that play Jenga on a simulated tower. The agents
learn by deep Q-learning (DQN), and trained models are included. Start with
jenga play, or with docs/tutorial.md.`,
		Example:       "  jenga train\n  jenga play\n  jenga export zero -o weights.npz",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newPlayCommand(),
		newEvalCommand(),
		newInspectCommand(),
		newAdviseCommand(),
		newTrainCommand(),
		newExportCommand(),
		newImportCommand(),
		newSimCommand(),
		newServeCommand(),
		newSolveCommand(),
		newPlotCommand(),
		newBenchCommand(),
		newSweepCommand(),
		newEnvCommand(),
	)
	root.SetFlagErrorFunc(plainFlagError)
	addVersion(root)
	addCompletion(root)
	for _, cmd := range root.Commands() {
		if cmd.Name() != "train" { // which lays out its own help
			groupHelp(cmd)
		}
	}
	return root
}

// plainFlagError says what a flag wants, where pflag would name the Go function that refused it.
// For a retired flag, it gives the upgrade step.
func plainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && cmd.Name() == "train" {
		if step := settings.UpgradeStep(unknown.GetSpecifiedName()); step != "" {
			return fmt.Errorf("--%s is retired, so leave it out: %s", unknown.GetSpecifiedName(), step)
		}
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok || !errors.As(err, new(*strconv.NumError)) {
		return err
	}
	kind := invalid.GetFlag().Value.Type()
	want := map[string]string{"bool": "true or false", "uint64": "a whole number from 0 up", "float64": "a number such as 0.5"}[kind]
	if errors.Is(err, strconv.ErrRange) {
		want = "a smaller number"
	}
	return fmt.Errorf("invalid argument %q for \"--%s\" flag: give %s", invalid.GetValue(), invalid.GetFlag().Name, cmp.Or(want, "a whole number"))
}

// run executes one command line and returns the exit code.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(watched(stdout, cancel))
	root.SetErr(watched(stderr, cancel))
	describeCompletion(root)
	parsed := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		parsed = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	if cause := context.Cause(ctx); errors.Is(cause, errOutput) && (err == nil || errors.Is(err, context.Canceled)) {
		err = cause
	}
	if err == nil {
		return 0
	}
	message, code := err.Error(), exitFailure
	switch {
	case slices.ContainsFunc(closedPipeErrors, func(closed error) bool { return errors.Is(err, closed) }):
		return exitClosedPipe
	case errors.Is(err, errOutput):
	case errors.Is(err, context.Canceled):
		message, code = "interrupted", exitInterrupted
	case !parsed:
		message = fmt.Sprintf("%s; see '%s --help'", strings.Join(strings.Fields(message), " "), cmd.CommandPath())
		code = exitBadInput
	case fault.IsInput(err):
		code = exitBadInput
	}
	fmt.Fprintln(progress.Plain(stderr), "jenga:", message)
	return code
}
