# shellcheck shell=sh
# Finds Java and defines `start JAR ARGUMENT...`, for the installed script and the sources' launcher.
# JAVA_HOME picks Java, JAVA_OPTS adds flags for it, and DKPRO_REWARD_CLASSPATH adds your classes.

fail() {
  echo "error: $1" >&2
  exit 1
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || fail "cannot find $java: install Java 17 or later, and set JAVA_HOME to it"

# Java reads file names and arguments in the locale's encoding, which in the C locale is ASCII.
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
  utf8=$(locale -a 2>/dev/null | grep -iE '^(C|en_US)\.utf-?8$' | head -n 1)
  export LC_ALL="${utf8:-C.UTF-8}"
fi

main=org.dkpro.reward.cli.Main

# Less inlining, and no compiling of short loops in mid-run, free the cores from the compiler sooner.
flags='-XX:MaxRAMPercentage=60 -XX:+DisplayVMOutputToStderr -Xlog:disable
  -XX:FreqInlineSize=60 -XX:InlineSmallCode=1000 -XX:Tier4BackEdgeThreshold=2000000
  --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow'

# A small young generation keeps a long batch in the memory of a short one. Unless the user has sized
# the heap, it starts with room for the models, which saves several full collections while they load.
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *-XX:+Use*GC*) ;;
  *-Xm* | *HeapSize* | *RAM*) flags="$flags -XX:+UseSerialGC -XX:InitialRAMPercentage=0.1 -XX:MaxNewSize=64m" ;;
  *) flags="$flags -XX:+UseSerialGC -Xms128m -Xmn48m" ;;
esac

# Class-data sharing: one rehearsal, offline, saves the classes that a summary needs in a form that
# later starts only map. Where Java cannot do that, an empty archive records that it was tried.
rehearse() {
  scratch=$(mktemp -d "$archive.XXXXXX" 2>/dev/null) || return 0
  # shellcheck disable=SC2086 # The unquoted variable is a list of flags.
  echo 'The ferry left at noon on Monday. It carried 40 people. A storm then closed the harbour.' |
    HF_HUB_OFFLINE=1 "$java" $flags -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$scratch/jsa" \
      -cp "$jar" $main summarize - --device cpu --cache "$scratch" >"$scratch/log" 2>&1 || true
  rm -f "$archives"-*.jsa
  # A full disk leaves half an archive, and no room for another file.
  (echo >"$scratch/room" && touch "$scratch/jsa" && mv -f "$scratch/jsa" "$archive") 2>/dev/null || true
  rm -rf "$scratch"
}

stamp() {
  # shellcheck disable=SC2012 # The line is only hashed, and POSIX has no stat.
  LC_ALL=C TZ=UTC ls -ilLn "$1" | cksum | cut -d ' ' -f 1
}

start() {
  jar=$1
  shift
  # An archive serves one Java and one build of the jar.
  archives=${jar%.jar}-$(stamp "$(command -v "$java")")
  archive=$archives-$(stamp "$jar").jsa
  case ${JAVA_OPTS:-} in
    *-Xshare:off*) ;;
    *) [ -e "$archive" ] || rehearse ;;
  esac
  set -f
  set -- -cp "$jar${DKPRO_REWARD_CLASSPATH:+:$DKPRO_REWARD_CLASSPATH}" $main "$@"
  [ ! -s "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" "$@"
  # shellcheck disable=SC2086 # The unquoted variables are lists of flags.
  exec "$java" $flags ${JAVA_OPTS:-} "$@"
}
