// Dist builds the release archives and their checksums. `make dist` runs it from the repository's root.
package main

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	module       = "github.com/sobremesa-games/sobremesa"
	program      = "./cmd/sobremesa"
	allPlatforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"
)

var versionForm = regexp.MustCompile(`^\w[\w.+-]*$`)

type release struct {
	out, version string
	// env is added to that of the go command.
	env []string
	// site adds the static site's archive.
	site bool
}

func main() {
	var r release
	flag.StringVar(&r.version, "version", "dev", "the version to stamp")
	flag.StringVar(&r.out, "out", "dist", "the folder to write to")
	wanted := flag.String("platforms", "", "OS/ARCH pairs, separated by spaces (default: "+allPlatforms+")")
	quick := flag.Bool("quick", false, "for a trial: compile as an ordinary build does, and so from its cache")
	flag.BoolVar(&r.site, "site", false, "also pack the static site, for those who have no Go")
	licences := flag.Bool("licences", false, "only add the licences to the site that is in -out")
	flag.Parse()
	if !*quick {
		r.env = []string{"CGO_ENABLED=0", "GOFLAGS=-trimpath -buildvcs=false"}
	}
	log.SetFlags(0)
	if *licences {
		if err := r.writeLicences(r.out); err != nil {
			log.Fatal(err)
		}
		return
	}
	if err := r.build(strings.Fields(cmp.Or(*wanted, allPlatforms))); err != nil {
		log.Fatal(err)
	}
}

func (r release) build(platforms []string) error {
	if !versionForm.MatchString(r.version) {
		return fmt.Errorf("a version is like v1.2.3, not %q", r.version)
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	var sums []byte
	write := func(name string, archive []byte, err error) error {
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(r.out, name))
		return os.WriteFile(filepath.Join(r.out, name), archive, 0o644)
	}
	for _, platform := range platforms {
		if err := write(r.archive(platform)); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	if r.site {
		if err := write(r.siteArchive()); err != nil {
			return fmt.Errorf("the site: %w", err)
		}
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), sums, 0o644)
}

func (r release) archive(platform string) (name string, archive []byte, err error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	if goos == "" || goarch == "" {
		return "", nil, fmt.Errorf("a platform is OS/ARCH, such as one of %s", allPlatforms)
	}
	r.env = append([]string{"GOOS=" + goos, "GOARCH=" + goarch}, r.env...)
	binary := "sobremesa"
	extension := ".tar.gz"
	pack := packTar
	if goos == "windows" {
		binary = "sobremesa.exe"
		extension = ".zip"
		pack = packZip
	}

	stage, err := os.MkdirTemp("", "sobremesa-dist-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	name = strings.Join([]string{"sobremesa", r.version, goos, goarch}, "-")
	if err := r.fill(filepath.Join(stage, name), binary); err != nil {
		return "", nil, err
	}
	archive, err = pack(os.DirFS(stage))
	return name + extension, archive, err
}

// fill puts into a folder all that an archive holds.
func (r release) fill(folder, binary string) error {
	notices, err := r.notices()
	if err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), notices, 0o644); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE", "CREDITS.md"} {
		text, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o644)
		}
		if err != nil {
			return err
		}
	}
	_, err = r.goCommand("build", "-o", filepath.Join(folder, binary), r.linkerFlags(), program)
	return err
}

func (r release) linkerFlags() string {
	return "-ldflags=-s -w -X " + module + "/internal/cli/version.stamped=" + r.version
}

func (r release) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	cmd.Env = append(cmd.Environ(), r.env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
