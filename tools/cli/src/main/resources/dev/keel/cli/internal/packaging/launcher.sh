#!/bin/sh
# Starts the game on the Java in runtime/. Unless it is reached through a link, it needs no other program.
set -eu

self=$0
case $self in */*) ;; *) self=./$self ;; esac
while [ -L "$self" ]; do
    target=$(readlink "$self")
    case $target in
        /*) self=$target ;;
        *) self=${self%/*}/$target ;;
    esac
done
here=$(CDPATH='' cd -P "${self%/*}/" && pwd)

# Java cannot open a file with an accent in its name unless the locale is UTF-8.
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
    export LC_ALL=C.UTF-8
fi

# shellcheck disable=SC2086 # The options are a list of words.
exec "$here/runtime/bin/java" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow \
    -Djava.awt.headless=true@FIRST_THREAD@ ${KEEL_JAVA_OPTS:-} \
    -Dkeel.game.folder="$here" -Dkeel.game.launcher=@NAME@ -cp "$here/lib/*" @MAIN@ "$@"
