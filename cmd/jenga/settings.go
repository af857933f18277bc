package main

import (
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
