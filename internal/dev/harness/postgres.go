//go:build unix

package harness

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Password is that of the PostgreSQL user that tests connect as.
const Password = "s3cret-word"

// Postgres is a PostgreSQL server of a test's own.
type Postgres struct {
	Addr      string
	dir, bin  string
	as        *syscall.Credential
	databases atomic.Int64
}

// StartPostgres makes a cluster in a temporary folder and starts it on loopback.
func StartPostgres() (p *Postgres, err error) {
	p = &Postgres{}
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps it off the PATH
	if onPath, err := exec.LookPath("initdb"); err == nil && len(installed) == 0 {
		installed = []string{onPath}
	}
	if len(installed) == 0 {
		return nil, errors.New("PostgreSQL's initdb is not installed: run make test, or install the server")
	}
	p.bin = filepath.Dir(installed[len(installed)-1])
	p.dir, err = os.MkdirTemp("", "sobremesa-postgres")
	if err != nil {
		return nil, err
	}
	if err := p.create(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(p.dir))
	}
	return p, nil
}

func (p *Postgres) create() error {
	// PostgreSQL refuses to run as root.
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		if err != nil {
			return err
		}
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		p.as = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		if err := os.Chown(p.dir, uid, gid); err != nil {
			return err
		}
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	p.Addr = free.Addr().String()
	if err := errors.Join(free.Close(), os.WriteFile(filepath.Join(p.dir, "password"), []byte(Password), 0o644)); err != nil {
		return err
	}
	if err := p.run("initdb", "-D", "data", "-U", "sobremesa", "--pwfile", "password", "-A", "scram-sha-256", "--no-sync", "--locale", "C", "-E", "UTF8"); err != nil {
		return err
	}
	return p.start()
}

func (p *Postgres) run(program string, args ...string) error {
	cmd := exec.Command(filepath.Join(p.bin, program), args...)
	cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.as}
	if out, err := cmd.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(p.dir, "log"))
		return fmt.Errorf("%s: %w: %s%.2000s", program, err, out, log)
	}
	return nil
}

func (p *Postgres) start() error {
	host, port, _ := net.SplitHostPort(p.Addr)
	return p.run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", fmt.Sprintf("-h %s -p %s -k ''", host, port))
}

func (p *Postgres) crash() error {
	return p.run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")
}

// Restart stops the server as a crash would, and starts it again.
func (p *Postgres) Restart() error { return errors.Join(p.crash(), p.start()) }

// Stop ends the server and deletes its data.
func (p *Postgres) Stop() error { return errors.Join(p.crash(), os.RemoveAll(p.dir)) }

// NewDatabase makes an empty database, and returns its URL.
func (p *Postgres) NewDatabase(ctx context.Context) (string, error) {
	server, name := "postgres://sobremesa:"+Password+"@"+p.Addr+"/", fmt.Sprint("games", p.databases.Add(1))
	conn, err := pgx.Connect(ctx, server+"postgres")
	if err != nil {
		return "", err
	}
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name)
	return server + name, errors.Join(err, conn.Close(ctx))
}
