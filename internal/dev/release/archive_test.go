//go:build full && unix

package release_test

import (
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheUnpackedArchiveServesAGame(t *testing.T) {
	out, name := t.TempDir(), "sobremesa-v9.8.7-"+runtime.GOOS+"-"+runtime.GOARCH
	run(t, checkout, "go", "run", "./internal/dev/dist",
		"-quick", "-version", "v9.8.7", "-out", out, "-platforms", runtime.GOOS+"/"+runtime.GOARCH)
	want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(read(t, out, name+".tar.gz"))), name)
	if got := read(t, out, "SHA256SUMS"); got != want {
		t.Errorf("SHA256SUMS is %q, want %q", got, want)
	}
	run(t, out, "tar", "-xzf", name+".tar.gz")
	binary := filepath.Join(out, name, "sobremesa")

	built, err := buildinfo.ReadFile(binary)
	must(t, err)
	owed := []string{"The Go Authors", "\npreact ", "@preact/signals-core ", "@noble/hashes ", "The Fredoka Project Authors (", "Bitstream Vera Fonts Copyright", "game-icons.net"}
	for _, linked := range built.Deps {
		owed = append(owed, linked.Path+" "+linked.Version)
	}
	notices := read(t, out, name, "THIRD-PARTY-NOTICES.txt")
	for _, mention := range owed {
		if !strings.Contains(notices, mention) {
			t.Errorf("the notices lack %q", mention)
		}
	}
	if read(t, out, name, "LICENSE") != read(t, checkout, "LICENSE") {
		t.Error("the archive has another licence")
	}
	isTheProduct(t, binary, "v9.8.7")
}
