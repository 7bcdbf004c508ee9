package domain

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"slices"
	"strings"

	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// logEvents says once how each attempt went.
func logEvents(name string, log *slog.Logger) func(context.Context, string, map[string]any) error {
	return func(ctx context.Context, event string, data map[string]any) error {
		err, failed := data["error"].(error)
		switch {
		case event == "cert_obtained":
			log.Info("got a certificate", "domain", name, "renewal", data["renewal"])
		case event == "cert_failed" && failed && ctx.Err() == nil:
			log.Error("could not get a certificate, and will try again; local play goes on",
				"domain", name, "renewal", data["renewal"], "cause", explain(name, err), "error", err)
		}
		return nil
	}
}

// explain words what the operator can do about a failure.
func explain(name string, err error) string {
	problem, refused := errors.AsType[acme.Problem](err)
	if !refused {
		if _, network := errors.AsType[*url.Error](err); network {
			return "the certificate authority cannot be reached from this machine"
		}
		return "the exchange with the certificate authority broke off"
	}
	kind := problem.Type
	if strings.Contains(problem.Detail, "not resolve") { // not every authority gives this its own type
		kind = acme.ProblemTypeDNS
	}
	switch kind {
	case acme.ProblemTypeDNS:
		return name + " does not lead here: its DNS needs an A or AAAA record with this machine's public address"
	case acme.ProblemTypeConnection:
		return name + " does not lead here: check that its DNS has this machine's public address, and that the firewall and router pass ports 80 and 443"
	case acme.ProblemTypeUnauthorized, acme.ProblemTypeTLS, acme.ProblemTypeIncorrectResponse:
		return name + " does not lead here: another server answers for it, so check its DNS records"
	case acme.ProblemTypeCAA:
		return "a CAA record in the DNS of " + name + " forbids this certificate authority"
	case acme.ProblemTypeRateLimited:
		return "the certificate authority has been asked too often"
	}
	return "the certificate authority refused"
}

// libraryLog passes on certmagic's errors, such as a folder that cannot be written.
func libraryLog(log *slog.Logger) *zap.Logger {
	return zap.New(errorCore{Core: zapcore.NewNopCore(), log: log})
}

// unlogged are messages of the library's that tell the operator nothing.
var unlogged = []string{
	// [logEvents] has reported these failures.
	"could not get certificate from issuer", "will retry",
	// Any client causes this one, by asking for a challenge when there is none.
	"tls-alpn challenge",
}

type errorCore struct {
	zapcore.Core
	log *slog.Logger
}

func (c errorCore) Enabled(level zapcore.Level) bool { return level >= zapcore.ErrorLevel }

func (c errorCore) With([]zapcore.Field) zapcore.Core { return c }

func (c errorCore) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	if !c.Enabled(entry.Level) || slices.Contains(unlogged, entry.Message) || strings.HasSuffix(entry.LoggerName, "acme_client") {
		return checked
	}
	return checked.AddCore(entry, c)
}

func (c errorCore) Write(entry zapcore.Entry, fields []zapcore.Field) error {
	for _, field := range fields {
		if err, ok := field.Interface.(error); ok && !errors.Is(err, context.Canceled) {
			c.log.Error("a certificate cannot be kept; local play goes on", "step", entry.Message, "error", err)
		}
	}
	return nil
}
