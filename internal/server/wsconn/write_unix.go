//go:build unix && !linux

package wsconn

import "syscall"

func writeNow(fd uintptr, data []byte) int {
	n, _ := syscall.Write(int(fd), data)
	return max(n, 0)
}
