# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# The tools that the stage `shipping` packs programs with.

need_maturin() {
    once maturin pip_environment maturin==1.17.3
}

# What Docker's Debian images are made from.
need_debian_root() {
    apt_install debootstrap
    once debian-root root_archive bookworm
}

# root_archive FOLDER RELEASE
root_archive() {
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    mkdir "$1"
    "${as_root[@]}" /usr/sbin/debootstrap --variant=minbase "$2" "$1/root" >/dev/null
    "${as_root[@]}" tar --create --file "$1/root.tar" --directory "$1/root" --remove-files .
}
