// Package browser runs the server as WebAssembly in a worker, for the static
// site. Requests and live messages come from the page as the worker's messages,
// which web/src/site/messages.ts describes.
package browser
