"""What a worker may ask of Linux: Landlock for files, seccomp for the rest, and no capabilities.

All of it is prepared in the fork server, so that a worker pays only for switching it on.
"""

import ctypes
import errno
import fcntl
import os
import signal
import struct
import termios
from collections.abc import Iterable

import pyseccomp as seccomp
from landlock import FSAccess, Ruleset

from grader.sandbox.inside.readable import Readable

# Anything else fails with EPERM. Landlock decides which paths the calls on files may touch.
ALLOWED_CALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 sendfile
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents64 getcwd chdir fchdir ftruncate fsync fdatasync fadvise64
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 umask
    mmap munmap mremap mprotect madvise msync brk mbind get_mempolicy membarrier
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend sigaltstack restart_syscall
    clock_gettime clock_getres gettimeofday time times getrusage nanosleep clock_nanosleep
    alarm setitimer getitimer pause poll ppoll select pselect6
    getpid getppid gettid getuid geteuid getgid getegid getrandom uname sysinfo getrlimit
    exit exit_group
""".split()  # noqa: SIM905
_READ = FSAccess.READ_FILE | FSAccess.READ_DIR
_CLONE_THREAD = 0x10000
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 1, 22, 2
_CAPABILITY_VERSION_3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)
_libc.prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]


class Confinement:
    """Confines reading in this process at once, since hundreds of rules are slow to apply.

    Each worker then adds a short second layer, which leaves it only its own scratch folder to write
    to, and none of the others' to read.
    """

    def __init__(self, readable: Readable, scratch_root: str) -> None:
        self.filter = ctypes.create_string_buffer(rules := _system_call_filter(), len(rules))
        header = struct.pack("HP", len(rules) // 8, ctypes.addressof(self.filter))
        self.program = ctypes.create_string_buffer(header)
        self.readable = readable
        self.everything = FSAccess.all()
        self.in_scratch = self.everything & ~(
            FSAccess.EXECUTE | FSAccess.MAKE_CHAR | FSAccess.MAKE_BLOCK | FSAccess.MAKE_SYM
        )
        self.in_null = FSAccess.all_file() & ~FSAccess.EXECUTE
        self.outline = readable.outline([scratch_root, "/proc/self"])
        reading_and_moving = _READ | self.everything & FSAccess.REFER
        shared = _reading(readable, reading_and_moving)
        shared.allow("/proc", os.devnull, rules=FSAccess.READ_FILE)
        shared.allow(scratch_root, rules=reading_and_moving)
        shared.apply()

    def file_rules(self, scratch: str) -> Ruleset:
        rules = _reading(self.outline, self.everything)
        rules.allow(os.devnull, rules=self.in_null)
        rules.allow(scratch, rules=self.in_scratch)
        return rules

    def enter(self, file_rules: Ruleset) -> None:
        """Confines this process for good."""
        if self.readable.own_maps:
            file_rules.allow("/proc/self/maps", rules=FSAccess.READ_FILE)
        file_rules.apply()
        os.close(file_rules._fd)
        _checked(_libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0))
        _checked(_libc.capset(struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24)))
        address = ctypes.addressof(self.program)
        _checked(_libc.prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, address, 0, 0))


def _reading(readable: Readable, restricted: FSAccess) -> Ruleset:
    ctypes.set_errno(0)  # The library takes a stale errno for a failure.
    rules = Ruleset(restricted)
    rules.allow(*readable.folders, rules=_READ)
    rules.allow(*readable.files, rules=FSAccess.READ_FILE)
    rules.allow(*readable.listed, rules=FSAccess.READ_DIR)
    return rules


def _checked(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _system_call_filter() -> bytes:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(call: str, position: int, values: Iterable[int], mask: int = 0xFFFFFFFF) -> None:
        for value in values:
            argument = seccomp.Arg(position, seccomp.MASKED_EQ, mask, value)
            rules.add_rule(seccomp.ALLOW, call, argument)

    for call in ALLOWED_CALLS:
        rules.add_rule(seccomp.ALLOW, call)
    # Threads, but no processes. The flags of clone3 cannot be read here; libc falls back to clone.
    allow("clone", 0, [_CLONE_THREAD], mask=_CLONE_THREAD)
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    # Before Linux 6.2, Landlock would let O_RDONLY | O_TRUNC empty any readable file.
    for call, flags in ("open", 1), ("openat", 2):
        allow(call, flags, [0], mask=os.O_TRUNC)
        allow(call, flags, [os.O_WRONLY, os.O_RDWR], mask=os.O_ACCMODE)
    # Not F_SETOWN, which has the kernel signal another process, and no locks or leases.
    flags_and_copies = [fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL, fcntl.F_DUPFD]
    allow("fcntl", 1, [*flags_and_copies, fcntl.F_DUPFD_CLOEXEC])
    allow("ioctl", 1, [termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO])
    allow("prlimit64", 0, [0])  # Its own limits, which it can only lower.
    with open(os.memfd_create("filter"), "w+b") as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
