#!/usr/bin/env bash
# Builds libarchive, its decompressors and oneTBB as static libraries for one system.
#
#   tools/dist/libraries.sh SOURCES SYSTEM PREFIX
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=tools/dist/debian.sh
source "$here/debian.sh"
sources=$1 system=$2 prefix=$3
[[ ! $prefix/done -nt ${BASH_SOURCE[0]} ]] || exit 0
echo "Building the libraries for $system" >&2
rm -rf "$prefix"
mkdir -p "$prefix"/{include,lib,work}
trap '[[ -e $prefix/done ]] || tail -n 30 "$prefix/log" >&3' EXIT
exec 3>&2 >"$prefix/log" 2>&1

case $system in
  windows-x86_64) tool=x86_64-w64-mingw32 cc=$tool-gcc-posix zlib=(libz-mingw-w64-dev amd64) ;;
  linux-x86_64) tool=x86_64-linux-gnu cc=$tool-gcc zlib=(zlib1g-dev amd64) ;;
  linux-aarch64) tool=aarch64-linux-gnu cc=$tool-gcc zlib=(zlib1g-dev arm64) ;;
esac
flags="-O2 -fPIC -ffunction-sections -fdata-sections -w"

# compile NAME FLAGS FILE…
compile() {
  mkdir "$prefix/work/$1"
  # shellcheck disable=SC2086 # lists of flags
  (cd "$prefix/work/$1" && printf '%s\0' "${@:3}" | xargs -0 -n 1 -P "$(nproc)" $cc $flags $2 -c)
  "$tool-ar" rcs "$prefix/lib/lib$1.a" "$prefix/work/$1"/*.o
}

# configure NAME FLAGS TARGET [CMAKE_OPTION]…
configure() {
  cmake -S "$sources/$1" -B "$prefix/work/$1" --toolchain "$here/$system.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
    -DCMAKE_PREFIX_PATH=/ -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS{,_RELEASE}="$flags -DNDEBUG $2" -DBUILD_SHARED_LIBS=OFF "${@:4}"
  cmake --build "$prefix/work/$1" --parallel "$(nproc)" --target "$3"
}

unpack_binary "$prefix/work/zlib" "${zlib[@]}"
find "$prefix/work/zlib" -path "*/$tool/*" -name libz.a -exec cp {} "$prefix/lib" \;
find "$prefix/work/zlib" -name 'z*.h' -not -path '*/i686-*' -not -path '*/doc/*' -exec cp {} "$prefix/include" \;
compile hooks "" "$here/hooks.c"
compile bz2 "" "$sources"/bzip2/{blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
compile zstd -DZSTD_DISABLE_ASM "$sources"/libzstd/lib/{common,decompress}/*.c
configure xz-utils "" liblzma -DBUILD_TESTING=OFF
cp "$prefix"/work/xz-utils/liblzma.a "$prefix/lib"
cp -r "$sources"/bzip2/bzlib.h "$sources"/libzstd/lib/zstd{,_errors}.h \
  "$sources"/xz-utils/src/liblzma/api/lzma{,.h} "$prefix/include"

# hooks.c makes libarchive give names in UTF-8, on a system that has no locales.
hooks="-Dnl_langinfo=sgfkit_codeset -Dsetlocale=sgfkit_locale"
if [[ $system == windows-* ]]; then
  hooks+=" -Dwcschr=sgfkit_find_wide"
else
  hooks+=" -DHAVE_NL_LANGINFO=1" # which CMake cannot find under its other name
fi

configure libarchive "-DLZMA_API_STATIC $hooks" archive_static \
  -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,ICONV,LIBB2,LIBXML2,LZ4,OPENSSL,PCREPOSIX,TAR,TEST,WERROR,XATTR}=OFF \
  -DPOSIX_REGEX_LIB=NONE -DZLIB_LIBRARY="$prefix/lib/libz.a" -DBZIP2_LIBRARIES="$prefix/lib/libbz2.a" \
  -DLIBLZMA_LIBRARY="$prefix/lib/liblzma.a" -DZSTD_LIBRARY="$prefix/lib/libzstd.a" -DHAVE_LIBZSTD=1
cp "$prefix"/work/libarchive/libarchive/libarchive*.a "$prefix/lib/libarchive.a"
cp "$sources"/libarchive/libarchive/archive{,_entry}.h "$prefix/include"

configure onetbb "" tbb -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
cp "$prefix"/work/onetbb/*/libtbb*.a "$prefix/lib/libtbb.a"
cp -r "$sources"/onetbb/include/{oneapi,tbb} "$prefix/include"
rm -r "$prefix/work"
touch "$prefix/done"
