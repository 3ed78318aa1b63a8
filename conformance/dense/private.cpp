// The C++ names of rocBLAS that only its test program needs. Of those, only the class of its log streams has to work.
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <string>

// The program's inline code writes to the members, so they are laid out as it expects.
class rocblas_internal_ostream {
public:
    explicit rocblas_internal_ostream(int descriptor);
    virtual ~rocblas_internal_ostream();
    void flush();

private:
    std::ostringstream text;
    // A stream that only collects text has none.
    std::shared_ptr<FILE> file;
    bool formats[2] = {};
};

rocblas_internal_ostream::rocblas_internal_ostream(int descriptor)
    : file(descriptor == 1 ? stdout : stderr, std::fflush) {}

rocblas_internal_ostream::~rocblas_internal_ostream() { flush(); }

void rocblas_internal_ostream::flush() {
    if (!file) return;
    std::fputs(text.str().c_str(), file.get());
    text.str("");
}

std::string rocblas_internal_get_arch_name() { return "gfx900"; }

// The other names are aliases of this.
extern "C" void is_never_called() { std::abort(); }
