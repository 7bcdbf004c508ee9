package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(.*[-_])?(licen[cs]es?|copying|copyright|notice|patents)([-_.].*)?$`)

// works are other people's, by title, each with the folders in which its licences lie.
type works map[string][]string

// notices gives the licence of everything in the program for one platform. A work with none is an error.
func (r release) notices() ([]byte, error) {
	all := works{"DejaVu Sans Condensed (the font of PDF files)": {"internal/files/pdf/fonts"}}
	for _, add := range []func(works) error{r.addGo, r.addModules, addPagePackages} {
		if err := add(all); err != nil {
			return nil, err
		}
	}
	credits, err := os.ReadFile("CREDITS.md")
	if err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "Sobremesa %s includes the works below. Its own licence is in LICENSE.\n\n%s", r.version, credits)
	for _, title := range slices.Sorted(maps.Keys(all)) {
		licences, err := readLicences(all[title])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", title, err)
		}
		text = fmt.Appendf(text, "\n%[1]s\n%s\n%[1]s\n%[3]s", strings.Repeat("=", 80), title, licences)
	}
	return text, nil
}

func (r release) addGo(all works) error {
	out, err := r.goCommand("env", "GOVERSION", "GOROOT")
	version, root, _ := strings.Cut(out, "\n")
	all["The Go runtime and standard library, "+version] = []string{root}
	return err
}

// addModules looks beside each linked package too, because code that a module took in keeps its own licence there.
func (r release) addModules(all works) error {
	const format = "{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	out, err := r.goCommand("list", "-deps", "-f", format, program)
	for line := range strings.Lines(out) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		title, root := fields[0], fields[1]
		for folder := fields[2]; len(folder) >= len(root); folder = filepath.Dir(folder) {
			all[title] = append(all[title], folder)
		}
	}
	return err
}

func addPagePackages(all works) error {
	data, err := os.ReadFile("web/package-lock.json")
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(data, &lock); err != nil {
		return fmt.Errorf("web/package-lock.json: %w", err)
	}
	for folder, p := range lock.Packages {
		if name, installed := strings.CutPrefix(folder, "node_modules/"); installed && !p.Dev {
			all[name+" "+p.Version+" (in the page)"] = []string{filepath.Join("web", folder)}
		}
	}
	return nil
}

func readLicences(folders []string) (text []byte, err error) {
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !licenceName.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
				continue
			}
			// A module may keep a whole folder of licences.
			err := filepath.WalkDir(filepath.Join(folder, entry.Name()), func(path string, file os.DirEntry, err error) error {
				if err != nil || file.IsDir() {
					return err
				}
				licence, err := os.ReadFile(path)
				text = fmt.Appendf(text, "\n--- %s\n\n%s\n", file.Name(), strings.TrimSpace(string(licence)))
				return err
			})
			if err != nil {
				return nil, err
			}
		}
	}
	if text == nil {
		return nil, fmt.Errorf("no licence in %s", folders[0])
	}
	return text, nil
}
