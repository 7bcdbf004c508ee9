package wsconn

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// These are raw system calls, since the socket never blocks. An ordinary one tells
// Go's scheduler, which would wake other threads each time.

func writeNow(descriptor uintptr, data []byte) (int, error) {
	return transfer(unix.SYS_SENDTO, descriptor, data, unix.MSG_NOSIGNAL)
}

func readNow(descriptor uintptr, into []byte) (int, error) {
	return transfer(unix.SYS_RECVFROM, descriptor, into, 0)
}

func transfer(call, descriptor uintptr, data []byte, flags uintptr) (int, error) {
	n, _, errno := syscall.RawSyscall6(call, descriptor, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)), flags, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}
