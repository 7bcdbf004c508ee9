package server

// link is nothing in a browser, which has no other nodes. An HTTP client would add a megabyte to its download.
type link struct{}

func newLink(Config) link { return link{} }

func (*Server) atOwner(h handler) handler { return h }
