// A stand-in for NVRTC. It builds the real kernel source with the host's compiler, and its "machine code" is the
// path of the resulting shared object. Results are cached in a folder beside the library.
//
// STANDIN_INSTANCES names a file to which each request is added, for the real NVRTC to compile afterwards.
// STANDIN_NVRTC_FAILS makes every compilation fail.
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <unistd.h>
#include <vector>

namespace {

namespace fs = std::filesystem;

enum { success = 0, invalid_option = 5, compilation_error = 6, no_such_name = 10 };
#if NVRTC_MAJOR < 13
const int architectures[] = {50, 60, 70, 75, 80, 86, 89, 90};
#else
const int architectures[] = {75, 80, 86, 89, 90};
#endif

struct Program {
    std::string name, expression, log, image;
    std::map<std::string, std::string> files;
    bool is_ptx = false;
};

std::string contents(const fs::path& path) {
    std::stringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

fs::path own_folder() {
    Dl_info self;
    dladdr(architectures, &self);
    return fs::canonical(self.dli_fname).parent_path();
}

// The files that `name` may include, so that a change to another does not empty the cache.
void reachable(const Program& program, const std::string& name, std::map<std::string, std::string>& found) {
    if (!found.emplace(name, program.files.at(name)).second) return;
    for (const auto& [other, text] : program.files)
        for (const char* end : {"\"", ">"})
            if (found[name].find(fs::path(other).filename().string() + end) != std::string::npos)
                reachable(program, other, found);
}

bool build(Program& program) {
    const fs::path home = own_folder();
    std::map<std::string, std::string> files;
    reachable(program, program.name, files);
    files["entry.cpp"] = "#include \"device.hpp\"\n#include \"" + program.name +
                         "\"\nextern \"C\" [[gnu::visibility(\"default\")]] standin::Entry standin_entry() {\n"
                         "    constexpr auto kernel = &" +
                         program.expression + ";\n    return standin::describe<kernel>(kernel);\n}\n";
    if (std::getenv("STANDIN_NVRTC_FAILS")) files["entry.cpp"] += "#error told to fail\n";
    for (const char* name : {"device.hpp", "interface.hpp"}) files[name] = contents(home / name);

    std::string everything;
    for (const auto& [name, text] : files) everything += name + text;
    const std::string key = std::to_string(std::hash<std::string>()(everything));
    program.image = home / "cache" / (key + ".so");
    if (fs::exists(program.image)) return true;

    const fs::path work = home / "cache" / (key + "." + std::to_string(gettid()));
    for (const auto& [name, text] : files) {
        fs::create_directories((work / name).parent_path());
        std::ofstream(work / name) << text;
    }
    // A misaligned access traps, as it does on a GPU.
    const std::string command =
        "cd '" + work.string() +
        "' && LD_PRELOAD= c++ -std=c++17 -O1 -w -nostdinc -nostdlib -I. -shared -fPIC -fvisibility=hidden "
        "-fno-exceptions -fno-gnu-unique -fno-threadsafe-statics -ffp-contract=off -fno-strict-aliasing "
        "-fsanitize=alignment -fsanitize-undefined-trap-on-error entry.cpp -o kernel.so -lm -lc -lgcc >log 2>&1";
    const bool built = std::system(command.c_str()) == 0;
    program.log = contents(work / "log");
    if (built) fs::rename(work / "kernel.so", program.image);
    fs::remove_all(work);
    return built;
}

int give(const std::string& text, size_t* size) { return *size = text.size() + 1, success; }
int give(const std::string& text, char* to) { return std::strcpy(to, text.c_str()), success; }

} // namespace

#pragma GCC visibility push(default)
extern "C" {

int nvrtcVersion(int* major, int* minor) { return *major = NVRTC_MAJOR, *minor = 0, success; }
int nvrtcGetNumSupportedArchs(int* count) { return *count = std::size(architectures), success; }
int nvrtcGetSupportedArchs(int* list) { return std::memcpy(list, architectures, sizeof architectures), success; }

int nvrtcCreateProgram(Program** program, const char* source, const char* name, int headers, const char* const* texts,
                       const char* const* names) {
    *program = new Program;
    (*program)->name = name;
    (*program)->files[name] = source;
    for (int i = 0; i < headers; i++) (*program)->files[names[i]] = texts[i];
    return success;
}

int nvrtcDestroyProgram(Program** program) { return delete *program, *program = nullptr, success; }
int nvrtcAddNameExpression(Program* program, const char* expression) {
    return program->expression = expression, success;
}

int nvrtcCompileProgram(Program* program, int count, const char* const* options) {
    bool has_target = false;
    for (const std::string& option : std::vector<std::string>(options, options + count)) {
        for (int known : architectures) {
            program->is_ptx |= option == "--gpu-architecture=compute_" + std::to_string(known);
            has_target |= program->is_ptx || option == "--gpu-architecture=sm_" + std::to_string(known);
        }
        if (NVRTC_MAJOR < 13 && option.rfind("--modify-stack-limit", 0) == 0) return invalid_option;
    }
    if (!has_target) return invalid_option;
    // Tests build kernels of their own as test.cu.
    if (const char* list = std::getenv("STANDIN_INSTANCES"); list && program->name != "test.cu")
        std::ofstream(list, std::ios::app) << program->name + "\t" + program->expression + "\n";
    return build(*program) ? success : compilation_error;
}

int nvrtcGetLoweredName(Program* program, const char* expression, const char** symbol) {
    return *symbol = "standin_entry", program->expression == expression ? success : no_such_name;
}

int nvrtcGetProgramLogSize(Program* program, size_t* size) { return give(program->log, size); }
int nvrtcGetProgramLog(Program* program, char* log) { return give(program->log, log); }
// There is no machine code for a virtual architecture.
int nvrtcGetCUBINSize(Program* program, size_t* size) { return give(program->is_ptx ? "" : program->image, size); }
int nvrtcGetCUBIN(Program* program, char* image) { return give(program->is_ptx ? "" : program->image, image); }
int nvrtcGetPTXSize(Program* program, size_t* size) { return give(program->image, size); }
int nvrtcGetPTX(Program* program, char* image) { return give(program->image, image); }
}
