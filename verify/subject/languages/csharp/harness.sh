#!/bin/sh
# Runs the C# harness on .NET or Mono, neither of which loads a program that has no name. So what
# is built travels as a tar file on descriptor 4, and is unpacked in TMPDIR, which goes with us.
# The text of this script is in $0, so that the harness can call it too.
#
#   prepare          compiles the harness, whose source is on descriptor 4, to $TMPDIR/built.tar
#   build WORD...    adds the user's code to that, likewise
#   serve WORD...    starts a worker
#   compile WORD...  runs the compiler
set -eu

# No files after a crash, none for debuggers, and no need of ICU.
export MONO_CRASH_NOFILE=1 MONO_DEBUG=no-gdb-backtrace MONO_DISABLE_SHARED_AREA=1
export DOTNET_EnableDiagnostics=0 DOTNET_DbgEnableMiniDump=0 DOTNET_gcServer=0 DOTNET_TieredPGO=0
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 LC_ALL=C.UTF-8

newest() {
    printf '%s\n' "$@" | sort -V | tail -n 1
}

csc=
mcs=${MCS:-mcs}
mono=${MONO:-mono}
if [ -z "${MCS:-}${MONO:-}" ] && dotnet=$(command -v "${DOTNET:-dotnet}"); then
    root=$(dirname "$(readlink -f "$dotnet")")
    csc=$(newest "$root"/sdk/*/Roslyn/bincore/csc.dll)
    references=$(newest "$root"/packs/Microsoft.NETCore.App.Ref/*/ref/net*)
    [ -f "$csc" ] && [ -d "$references" ] || csc=
fi

if [ -z "$csc" ] && [ -n "${DOTNET:-}" ] && [ -z "${MCS:-}${MONO:-}" ]; then
    echo "DOTNET is $DOTNET, which is not the dotnet of a .NET SDK."
    exit 1
elif [ -z "$csc" ] && ! { command -v "$mcs" && command -v "$mono"; } >/dev/null; then
    echo "There is no C# compiler. Install the .NET SDK or Mono (Debian's mono-mcs), or name"
    echo "their programs in DOTNET, or in MCS and MONO."
    exit 1
fi

compile() {
    if [ -n "$csc" ]; then
        for library in "$references"/*.dll; do
            set -- "-r:$library" "$@"
        done
        "$dotnet" exec "$csc" -nologo -noconfig -nostdlib -langversion:latest "$@"
    else
        libraries=$(dirname "$(readlink -f "$(command -v "$mono")")")/../lib/mono/4.5
        for name in System.Numerics System.Drawing; do
            [ ! -f "$libraries/$name.dll" ] || set -- "-r:$name" "$@"
        done
        "$mcs" -langversion:latest "$@"
    fi
}

app=${TMPDIR:-}/app
job=$1
shift
case $job in
compile)
    compile "$@"
    exit
    ;;
prepare)
    mkdir "$app"
    cat /proc/self/fd/4 >"$TMPDIR/harness.cs"
    compile -optimize+ -warn:0 -out:"$app/hexhit.dll" "$TMPDIR/harness.cs"
    if [ -n "$csc" ]; then
        printf '{"runtimeOptions": {"rollForward": "Major", "framework": %s}}' \
            "{\"name\": \"Microsoft.NETCore.App\", \"version\": \"${references##*/net}.0\"}" \
            >"$app/hexhit.runtimeconfig.json"
    fi
    ;;
*)
    mkdir "$app"
    tar -xf /proc/self/fd/4 -C "$app"
    if [ -n "$csc" ]; then
        set -- "$dotnet" exec "$app/hexhit.dll" "$job" "$@"
    else
        set -- "$mono" --debug "$app/hexhit.dll" "$job" "$@"
    fi
    [ "$job" = build ] || exec "$@"
    HEXHIT_SCRIPT=$0 "$@"
    ;;
esac
tar -cf "$TMPDIR/built.tar" -C "$app" .
