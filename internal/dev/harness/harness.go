// Package harness runs the real program for tests and benchmarks, on loopback.
package harness

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/sobremesa-games/sobremesa/game"
)

// Build compiles the program into a folder.
func Build(dir string) (binary string, err error) {
	binary = filepath.Join(dir, "sobremesa")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	out, err := exec.Command("go", "build", "-o", binary, "github.com/sobremesa-games/sobremesa/cmd/sobremesa").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return binary, nil
}

// Process is a running `serve`.
type Process struct {
	URL string
	cmd *exec.Cmd
	log bytes.Buffer
}

var listening = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// Serve starts the program on a free port, and returns once it is listening.
func Serve(binary string, flags ...string) (*Process, error) {
	p := &Process{cmd: exec.Command(binary, append([]string{"serve", "--addr", "127.0.0.1:0", "--rate-limits=false"}, flags...)...)}
	p.cmd.Stderr = &p.log
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	first, _ := bufio.NewReader(out).ReadString('\n')
	p.URL = listening.FindString(first)
	if p.URL == "" {
		log, _ := p.Stop(os.Kill)
		return nil, fmt.Errorf("serve did not start: %s%s", first, log)
	}
	return p, nil
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Signal sends a signal, and does not wait.
func (p *Process) Signal(signal os.Signal) error { return p.cmd.Process.Signal(signal) }

// Stop sends a signal and waits for the end. The error is that of the exit status.
func (p *Process) Stop(signal os.Signal) (log string, err error) {
	_ = p.Signal(signal) // it may have ended already
	err = p.cmd.Wait()
	return p.log.String(), err
}

var client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Call makes one request under /api/v1: a POST if there is a body. The answer
// is decoded into a value, or copied to an io.Writer. A refusal keeps its code.
func Call(ctx context.Context, url, path, token, body string, into any) error {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, url+"/api/v1"+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode >= http.StatusBadRequest {
		var refusal struct{ Error struct{ Code string } }
		_ = json.Unmarshal(data, &refusal) // the message below shows whatever it was
		return game.Refuse(refusal.Error.Code, "%s %s: %s", method, path, bytes.TrimSpace(data))
	}
	switch into := into.(type) {
	case nil:
		return nil
	case io.Writer:
		_, err = into.Write(data)
		return err
	}
	return json.Unmarshal(data, into)
}

// Table is a table, with a token for each seat. The first is the host's.
type Table struct {
	Code   string
	Tokens []string
}

// Open makes a table with its seats filled. No bot will stand in for them.
func Open(ctx context.Context, url, gameName, options string, seats int) (Table, error) {
	var answer struct{ Code, Token string }
	err := Call(ctx, url, "/tables", "", fmt.Sprintf(`{"game":%q,"name":"P0","options":%s}`, gameName, options), &answer)
	t := Table{answer.Code, []string{answer.Token}}
	for seat := 1; seat < seats && err == nil; seat++ {
		err = Call(ctx, url, "/tables/"+t.Code+"/seats", "", fmt.Sprintf(`{"name":"P%d"}`, seat), &answer)
		t.Tokens = append(t.Tokens, answer.Token)
	}
	if err != nil {
		return t, err
	}
	return t, t.Control(ctx, url, `{"control":"settings","stand_in":0}`)
}

// Control works one of the host's controls.
func (t Table) Control(ctx context.Context, url, body string) error {
	return Call(ctx, url, "/tables/"+t.Code+"/controls", t.Tokens[0], body, nil)
}

// Dial opens a table's WebSocket and sends the token, or none to watch.
func Dial(ctx context.Context, url, code, token string) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(ctx, url+"/api/v1/tables/"+code+"/live", nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	if err := conn.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"token":%q}`, token)); err != nil {
		_ = conn.CloseNow()
		return nil, err
	}
	return conn, nil
}
