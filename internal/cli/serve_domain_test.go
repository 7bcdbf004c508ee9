package cli

import (
	"strings"
	"testing"
)

func TestAPrivateNameNeedsAnAuthorityOfItsOwn(t *testing.T) {
	flags := domainFlags{name: "games.local", httpsAddr: ":443", httpAddr: ":80"}
	if err := flags.finish(":8080"); err == nil || !strings.Contains(err.Error(), "inside one network") {
		t.Errorf("got %v", err)
	}
	flags.authority = "https://127.0.0.1:1/directory"
	if err := flags.finish(":8080"); err != nil {
		t.Error(err)
	}
}
