// Denying a thread some system calls.
#pragma once

#include "test.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace test {

// From here on, this thread gets `verdict` for the listed system calls and `otherwise` for the rest.
inline void filter_system_calls(std::vector<unsigned> listed, unsigned verdict, unsigned otherwise) {
    std::vector<sock_filter> code{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
    for (unsigned call : listed) {
        code.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
        code.push_back(BPF_STMT(BPF_RET | BPF_K, verdict));
    }
    code.push_back(BPF_STMT(BPF_RET | BPF_K, otherwise));
    const sock_fprog program{(unsigned short)code.size(), code.data()};
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0);
}

inline void forbid_new_threads() {
    filter_system_calls({SYS_clone, SYS_clone3}, SECCOMP_RET_ERRNO | EAGAIN, SECCOMP_RET_ALLOW);
}

} // namespace test
