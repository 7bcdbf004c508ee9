//go:build full && unix

package release_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A block of the tutorial is commands, or a file whose name ends the line before it.
var tutorialBlock = regexp.MustCompile("(?s)(?:`([\\w.]+)`:\n\n)?```(\\w+)\n(.*?)```")

func TestTheTutorialBuildsAServedGame(t *testing.T) {
	goOffline(t)
	folder, served := t.TempDir(), 0
	for _, block := range tutorialBlock.FindAllStringSubmatch(read(t, checkout, "docs/tutorial.md"), -1) {
		file, language, text := block[1], block[2], block[3]
		if language != "sh" {
			must(t, os.WriteFile(filepath.Join(folder, file), []byte(text), 0o644))
			continue
		}
		// A link to the checkout would be another folder to the build cache.
		for command := range strings.Lines(strings.ReplaceAll(text, "../sobremesa", "'"+checkout+"'")) {
			if name, ok := strings.CutPrefix(command, "cd "); ok {
				folder = filepath.Join(folder, strings.TrimSpace(name))
			} else if flags, ok := strings.CutPrefix(command, "./pig serve"); ok {
				served++
				t.Run(strings.TrimSpace(command), func(t *testing.T) { servesPig(t, folder, strings.Fields(flags)) })
			} else {
				t.Logf("$ %s%.600s", command, run(t, folder, "sh", "-c", command))
			}
		}
	}
	if served != 2 {
		t.Errorf("the tutorial served %d times, want under --dev and for good", served)
	}
	if unformatted := run(t, folder, "gofmt", "-d", "."); unformatted != "" {
		t.Error(unformatted)
	}
	run(t, folder, "node", "-e", `import("data:text/javascript," + encodeURIComponent(fs.readFileSync("drawing.js"))).then((m) => assert(m.draw))`)
}

func servesPig(t *testing.T, folder string, flags []string) {
	url := serve(t, folder, filepath.Join(folder, "pig"), flags...)
	if get(t, url+"/games/pig/drawing.js") != read(t, folder, "drawing.js") {
		t.Error("it serves another drawing")
	}
	playsAGame(t, url, "pig", `{"goal":10}`)
}
