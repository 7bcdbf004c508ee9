package wsconn

import (
	"syscall"
	"unsafe"
)

// writeNow uses a raw system call, since the socket never blocks. An ordinary one
// tells Go's scheduler, which would wake other threads for each write.
func writeNow(fd uintptr, data []byte) int {
	n, _, errno := syscall.RawSyscall(syscall.SYS_WRITE, fd, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	if errno != 0 {
		return 0
	}
	return int(n)
}
