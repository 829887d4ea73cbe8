# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# Builds programs for x86_64-pc-windows-msvc with no part of Visual Studio, and runs them under Wine.

# shellcheck source=ci/lib/cross.sh
. ci/lib/cross.sh

# Installs the compiler, the import libraries and Wine.
prepare_windows() {
    prepare_cross
    apt_install mingw-w64-x86-64-dev wine wine64
    once windows-link import_libraries "$(cksum <ci/windows/startup.c)"
    once wine wine_prefix "$(dpkg-query -Wf '${Version}' wine)"
}

# need_windows NAME...: installs each .sdks/windows-NAME, a virtual environment with wheels for Windows.
need_windows() {
    local name wheels
    for name; do
        case $name in
        onednn) wheels=(onednn-{,devel-}cpu-vcomp==2023.2.0) ;;
        onednn-tbb) wheels=(onednn-{,devel-}cpu-tbb==2023.2.0 tbb==2021.13.1 intel-cmplr-lib-rt==2023.2.4) ;;
        tensorrt) wheels=(tensorrt-rtx-cu13-libs==1.7.1.116 nvidia-cuda-runtime==13.5.76) ;;
        tensorflow) wheels=(tensorflow==2.22.1) ;;
        *) fail "ci/lib/windows.sh has no install named $name." ;;
        esac
        once "windows-$name" windows_environment "${wheels[@]}"
    done
}

# for_windows COMMAND...: Cargo builds for Windows in this command, and runs what it builds under Wine.
for_windows() {
    CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER=$PWD/ci/windows/link \
        CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER=$PWD/ci/windows/run for_target x86_64-pc-windows-msvc "$@"
}

# windows_environment FOLDER REQUIREMENT...
windows_environment() {
    local packages=$1/Lib/site-packages
    foreign_wheels "$packages" win_amd64 "${@:2}"
    # With --target, pip puts a wheel's data among the packages. In an environment it goes in the prefix.
    [ ! -d "$packages/Library" ] || mv "$packages/Library" "$1"
    echo 'include-system-site-packages = false' >"$1/pyvenv.cfg"
}

lld_link() {
    ci/windows/link "$@" /machine:x64
}

# import_library FILE DLL FUNCTION...
import_library() {
    printf '%s\n' "LIBRARY $2" EXPORTS "${@:3}" >"$1.def"
    lld_link "/def:$1.def" "/out:$1"
}

# import_libraries FOLDER: MinGW's stand in for those of the Windows SDK.
import_libraries() {
    local mingw=/usr/x86_64-w64-mingw32/lib name
    mkdir "$1"
    for name in advapi32 dbghelp kernel32 ntdll ole32 oleaut32 shell32 userenv ws2_32; do
        cp "$mingw/lib$name.a" "$1/$name.lib"
    done
    clang-15 --target=x86_64-pc-windows-msvc -c ci/windows/startup.c -o "$1/startup.obj"
    # MinGW has these functions in static libraries of its own, and so leaves them out of its import libraries.
    import_library "$1/math.lib" ucrtbase.dll {ceil,cos,exp,floor,fmod,log,pow,round,sin,trunc}{,f}
    import_library "$1/stack.lib" ntdll.dll __chkstk
    lld_link /lib "/out:$1/msvcrt.lib" "$1"/{startup.obj,math.lib,stack.lib} "$mingw/libucrt.a"
    lld_link /lib /llvmlibempty "/out:$1/legacy_stdio_definitions.lib"
}

# wine_prefix FOLDER
wine_prefix() {
    mkdir "$1"
    ci/windows/run wineboot --init &>/dev/null
    # Rust's standard library imports ProcessPrng, which Wine 8 lacks. RtlGenRandom takes the same arguments.
    local dll=$1/drive_c/windows/system32/bcryptprimitives.dll
    [ -f "$dll" ] || lld_link /dll /noentry /noimplib /export:ProcessPrng=advapi32.SystemFunction036 "/out:$dll" \
        "$sdks"/windows-link/{startup.obj,msvcrt.lib}
}
