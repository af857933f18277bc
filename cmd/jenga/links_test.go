package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`\]\(([^):]+)\)|src="([^":]+)"`) // a colon makes it a web address
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	pageName    = regexp.MustCompile(`\bdocs/[\w-]+\.md`)
)

func TestLinksResolve(t *testing.T) {
	repository, checked := os.DirFS("../.."), 0
	read := func(file string) string {
		data, err := fs.ReadFile(repository, file)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	check := func(from, file, anchor string) {
		checked++
		if _, err := fs.Stat(repository, file); err != nil {
			t.Errorf("%s names %s, which does not exist", from, file)
		} else if anchor != "" && !slices.Contains(anchorsOf(read(file)), anchor) {
			t.Errorf("%s links to #%s, which is no heading of %s", from, anchor, file)
		}
	}
	err := fs.WalkDir(repository, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			if file != "." && entry.Name()[0] == '.' || slices.Contains([]string{"node_modules", "dist", "logs", "venv"}, entry.Name()) {
				return fs.SkipDir
			}
		case path.Ext(file) == ".md":
			for _, match := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(read(file), ""), -1) {
				target, anchor, _ := strings.Cut(match[1]+match[2], "#")
				if target == "" {
					target = entry.Name()
				}
				check(file, path.Join(path.Dir(file), target), anchor)
			}
		case path.Dir(file) == "scripts" || slices.Contains([]string{".go", ".py", ".toml", ".ts"}, path.Ext(file)):
			for _, page := range pageName.FindAllString(read(file), -1) {
				check(file, page, "")
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Errorf("checked %d links: %v", checked, err)
	}
}

// anchorsOf returns the anchors that GitHub gives to a page's headings.
func anchorsOf(page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}
