package style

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
	codeBlock  = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	link       = regexp.MustCompile(`\]\(([^)]+)\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInSlugs = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	repository := os.DirFS("../../..")
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		pages, err := fs.Glob(repository, pattern)
		if err != nil || len(pages) == 0 {
			t.Fatalf("no page is named %s: %v", pattern, err)
		}
		for _, page := range pages {
			checkLinks(t, repository, page)
		}
	}
}

func checkLinks(t *testing.T, repository fs.FS, page string) {
	prose := codeBlock.ReplaceAllString(readPage(t, repository, page), "")
	for _, match := range link.FindAllStringSubmatch(prose, -1) {
		target := match[1]
		if strings.Contains(target, "://") {
			continue
		}
		name, anchor, _ := strings.Cut(target, "#")
		file := page
		if name != "" {
			file = path.Join(path.Dir(page), name)
		}
		if _, err := fs.Stat(repository, file); err != nil {
			t.Errorf("%s links to %s, which is not there", page, target)
		} else if anchor != "" && !slices.Contains(anchorsOf(readPage(t, repository, file)), anchor) {
			t.Errorf("%s links to %s, which has no such heading", page, target)
		}
	}
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(text string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		words := notInSlugs.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func readPage(t *testing.T, repository fs.FS, name string) string {
	t.Helper()
	text, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
