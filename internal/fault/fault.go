// Package fault tells errors in what the user gave from all other failures.
package fault

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// Input formats an error, as [fmt.Errorf] does, that blames the user's flags or
// files. Its one line should name the cause and the remedy.
func Input(format string, args ...any) error {
	return inputError{fmt.Errorf(format, args...)}
}

// IsInput reports whether err is, or wraps, an error from [Input].
func IsInput(err error) bool {
	return errors.As(err, new(inputError))
}

// PlainJSON rewords an error of encoding/json that would name a Go type.
func PlainJSON(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case wrong.Field == "":
		return fmt.Errorf("a JSON %.40s does not belong here", wrong.Value)
	}
	return fmt.Errorf("%.60q cannot be a JSON %.40s", wrong.Field, wrong.Value)
}

// WithoutPath returns the cause of an error of the file system, for a message that names the file itself.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
