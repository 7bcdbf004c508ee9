package compat

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
)

// schema is as much of JSON Schema as the OpenAPI document uses.
type schema struct {
	Ref                 string `json:"$ref"`
	Type, Const         any
	Enum                []any
	Required            []string
	Properties          map[string]*schema
	Items, Then         *schema
	AllOf, AnyOf, OneOf []*schema
}

// TestJSON holds the keys of requests, answers, messages, views and events.
func TestJSON(t *testing.T) {
	d := readDocument(t)
	sent := map[string]bool{}
	for _, o := range d.operations(t) {
		for _, content := range o.RequestBody.Content {
			d.reach(content.Schema, sent)
		}
		d.reach(o.Responses["101"].WebSocket.First, sent)
		d.reach(o.Responses["101"].WebSocket.Client, sent)
	}
	var offered facts
	for name, s := range d.Components.Schemas {
		offered.addSchema(name, s, sent[name])
	}
	checkPromises(t, "json.txt", offered)
}

// reach collects the names of the schemas that s is made of.
func (d document) reach(s *schema, names map[string]bool) {
	if s == nil {
		return
	}
	if name := path.Base(s.Ref); s.Ref != "" && !names[name] {
		names[name] = true
		d.reach(d.Components.Schemas[name], names)
	}
	for _, part := range slices.Concat(s.parts(), slices.Collect(maps.Values(s.Properties)), []*schema{s.Items}) {
		d.reach(part, names)
	}
}

// parts are the schemas that describe the same value as s.
func (s *schema) parts() []*schema {
	return slices.Concat(s.AllOf, s.AnyOf, s.OneOf, []*schema{s.Then})
}

// addSchema lists a schema so that whatever breaks a client takes a line away.
// What clients send must never need one more key, so its needs are one line.
func (f *facts) addSchema(at string, s *schema, sent bool) {
	if s == nil {
		return
	}
	if s.Ref != "" {
		f.add("%s is %s", at, path.Base(s.Ref))
	}
	if s.Type != nil {
		f.add("%s is %v", at, s.Type)
	}
	for _, value := range append(s.Enum, s.Const) {
		if value != nil {
			f.add("%s may be %v", at, value)
		}
	}
	if sent && s.Properties != nil {
		f.add("%s is sent%s", at, needing(s.Required))
	} else {
		for _, key := range s.Required {
			f.add("%s.%s is always there", at, key)
		}
	}
	for key, property := range s.Properties {
		before := len(*f)
		f.addSchema(at+"."+key, property, sent)
		if len(*f) == before {
			f.add("%s.%s is anything", at, key)
		}
	}
	f.addSchema(at+"[]", s.Items, sent)
	for _, part := range s.parts() {
		f.addSchema(at, part, sent)
	}
}

func needing(keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	return ", and needs " + strings.Join(slices.Sorted(slices.Values(keys)), " and ")
}

func TestWhatBreaksASchema(t *testing.T) {
	list := func(text string, sent bool) (f facts) {
		var s schema
		must(t, json.Unmarshal([]byte(text), &s))
		f.addSchema("S", &s, sent)
		return f
	}
	const before = `{"required":["a"],"properties":{"a":{"type":"string","enum":["x"]}}}`
	for _, c := range []struct {
		after        string
		sent, breaks bool
	}{
		{`{"required":["a","b"],"properties":{"a":{"type":"string","enum":["x","y"]},"b":{}}}`, false, false},
		{`{"required":["a"],"properties":{"a":{"type":"string","enum":["x","y"]},"b":{}}}`, true, false},
		{`{"required":["a","b"],"properties":{"a":{"type":"string","enum":["x"]},"b":{}}}`, true, true},
		{`{"properties":{"a":{"type":"string","enum":["x"]}}}`, false, true},
		{`{"required":["b"],"properties":{"b":{"type":"string","enum":["x"]}}}`, false, true},
		{`{"required":["a"],"properties":{"a":{"type":["string","null"],"enum":["x"]}}}`, false, true},
		{`{"required":["a"],"properties":{"a":{"type":"string","enum":["y"]}}}`, false, true},
	} {
		if gone := missingFrom(list(c.after, c.sent), list(before, c.sent)); (len(gone) > 0) != c.breaks {
			t.Errorf("%+v: gone are %q", c, gone)
		}
	}
}
