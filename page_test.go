//go:build !js

package sobremesa

import (
	"io/fs"
	"testing"
)

func TestTheEarlierPageIsServedAndStaysOutOfASite(t *testing.T) {
	page, err := openPage()
	if err != nil {
		t.Fatal(err)
	}
	scripts, err := fs.Glob(page.earlier, "assets/main-*.js")
	if err != nil || len(scripts) != 1 {
		t.Fatalf("the earlier page's main scripts are %q: %v", scripts, err)
	}
	if _, err := fs.ReadFile(page, scripts[0]); err != nil {
		t.Error(err)
	}
	listed, err := fs.Glob(page, "assets/main-*.js")
	if err != nil || len(listed) != 1 {
		t.Errorf("a site would get %q: %v", listed, err)
	}
}
