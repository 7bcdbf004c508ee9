//go:build unix && !linux

package wsconn

import "syscall"

func writeNow(descriptor uintptr, data []byte) (int, error) {
	n, err := syscall.Write(int(descriptor), data)
	return max(n, 0), err
}

func readNow(descriptor uintptr, into []byte) (int, error) {
	n, err := syscall.Read(int(descriptor), into)
	return max(n, 0), err
}
