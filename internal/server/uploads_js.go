//go:build !sobremesa_tools

package server

// routeUploads does nothing in a site's engine: decoding pictures is left to its tools.
func (*Server) routeUploads() {}
