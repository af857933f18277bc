package asm

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// The generators run in a copy of the packages that they need.
func TestGeneratedFilesAreCurrent(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	read := func(root, name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		must(err)
		return strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	module, scratch := "../..", t.TempDir()
	for _, name := range []string{"go.mod", "go.sum"} {
		must(os.WriteFile(filepath.Join(scratch, name), []byte(read(module, name)), 0o666))
	}
	for _, dir := range []string{"internal", "sim"} {
		must(os.CopyFS(filepath.Join(scratch, dir), os.DirFS(filepath.Join(module, dir))))
	}
	var generated, packages []string
	must(fs.WalkDir(os.DirFS(scratch), ".", func(name string, _ fs.DirEntry, err error) error {
		if base := path.Base(name); strings.HasPrefix(base, "kernels_amd64.") || strings.HasPrefix(base, "kernels_arm64.") || base == "kernels_other.go" {
			generated, packages = append(generated, name), append(packages, "./"+path.Dir(name))
			// A mark shows whether the file is written again.
			return os.WriteFile(filepath.Join(scratch, name), []byte(read(scratch, name)+"// stale\n"), 0o666)
		}
		return err
	}))
	if len(generated) == 0 {
		t.Fatal("no generated file was found")
	}

	generate := exec.CommandContext(t.Context(), "go", append([]string{"generate"}, packages...)...)
	generate.Dir = scratch
	if output, err := generate.CombinedOutput(); err != nil {
		t.Fatalf("go generate: %v\n%s", err, output)
	}
	for _, name := range generated {
		if read(module, name) != read(scratch, name) {
			t.Errorf("%s is stale; run go generate ./%s", name, path.Dir(name))
		}
	}
}
