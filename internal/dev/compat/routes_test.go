package compat

import (
	"encoding/json"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/protocol/openapi"
)

// document is the OpenAPI document, which its own tests hold to the server.
type document struct {
	Paths      map[string]map[string]json.RawMessage
	Components struct {
		Parameters map[string]parameter
		Schemas    map[string]*schema
	}
}

type parameter struct {
	Ref      string `json:"$ref"`
	Name, In string
	Required bool
}

type operation struct {
	Parameters  []parameter
	RequestBody body
	Responses   map[string]body
}

type body struct {
	Content   map[string]struct{ Schema *schema }
	WebSocket struct{ First, Client *schema } `json:"x-websocket"`
}

func readDocument(t *testing.T) (d document) {
	t.Helper()
	served := httptest.NewRecorder()
	must(t, openapi.Serve(served, nil))
	must(t, json.Unmarshal(served.Body.Bytes(), &d))
	return d
}

// operations are by route and method, as in "/healthz GET".
func (d document) operations(t *testing.T) map[string]operation {
	t.Helper()
	all := map[string]operation{}
	for route, item := range d.Paths {
		for _, method := range []string{"get", "post", "put", "patch", "delete"} {
			if item[method] != nil {
				var o operation
				must(t, json.Unmarshal(item[method], &o))
				all[route+" "+strings.ToUpper(method)] = o
			}
		}
	}
	return all
}

func TestRoutes(t *testing.T) {
	d := readDocument(t)
	var offered facts
	for request, o := range d.operations(t) {
		var needed []string
		for _, p := range o.Parameters {
			if p.Ref != "" {
				p = d.Components.Parameters[path.Base(p.Ref)]
			}
			if p.In == "path" {
				continue
			}
			offered.add("%s takes %s in the %s", request, p.Name, p.In)
			if p.Required {
				needed = append(needed, p.Name)
			}
		}
		offered.add("%s%s", request, needing(needed))
		offered.addBody(request+" takes", o.RequestBody)
		for status, answer := range o.Responses {
			if status < "400" {
				offered.add("%s answers %s", request, status)
				offered.addBody(request+" answers with", answer)
			}
		}
	}
	checkPromises(t, "routes.txt", offered)
}

func (f *facts) addBody(start string, b body) {
	for mediaType, content := range b.Content {
		f.add("%s %s", start, mediaType)
		if content.Schema != nil {
			f.addSchema(start+" "+mediaType, content.Schema, false)
		}
	}
}
