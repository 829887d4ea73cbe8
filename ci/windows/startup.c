// What Rust's standard library takes from the static part of Microsoft's C runtime, which can't be
// installed here. Everything else comes from ucrtbase.dll and vcruntime140.dll.

#define SECTION(name) __attribute__((used, section(name)))

typedef void (*Initializer)(void);

// Defined by the program. A DLL has none, and never calls it.
__attribute__((weak)) int main(int count, char **arguments);
void exit(int status);

// The linker sorts the parts of a section by the text after `$`, so these enclose the program's own.
SECTION(".CRT$XCA") static const Initializer before_initializers;
SECTION(".CRT$XCZ") static const Initializer after_initializers;
SECTION(".CRT$XLA") static const Initializer before_tls_callbacks;
SECTION(".CRT$XLZ") static const Initializer after_tls_callbacks;
SECTION(".tls") static char before_tls;
SECTION(".tls$ZZZ") static char after_tls;

unsigned long _tls_index;

// An IMAGE_TLS_DIRECTORY64, which the linker finds by this name.
const void *const _tls_used[5] = {&before_tls, &after_tls, &_tls_index, &before_tls_callbacks + 1};

// Code that uses floating point refers to this symbol, and nothing reads it.
int _fltused;

// A panic is a C++ exception. Its type descriptor points to this vtable, and is compared by name.
const void *const type_info_vtable[1] __asm__("??_7type_info@@6B@") = {0};

static void initialize(void) {
    const volatile Initializer *each = &before_initializers;
    while (++each != &after_initializers) {
        if (*each) {
            (*each)();
        }
    }
}

int _DllMainCRTStartup(void *module, unsigned long reason, void *reserved) {
    enum { DLL_PROCESS_ATTACH = 1 };
    if (reason == DLL_PROCESS_ATTACH) {
        initialize();
    }
    return 1;
}

// Rust reads the command line from Windows, and not from these arguments.
void mainCRTStartup(void) {
    initialize();
    exit(main(0, 0));
}
