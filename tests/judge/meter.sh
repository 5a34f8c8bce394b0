# Peak memory, from the system's `time`. A METER is "KIND PROGRAM", or empty if there is none.

# metered METER COMMAND...: replaces this subshell. The report goes to stderr.
metered() {
  local kind=${1%% *} program=${1#* }
  shift
  case $kind in
    '') exec "$@" ;;
    gnu) exec "$program" '-f%M maximum resident set size' "$@" ;;
    *) exec "$program" -l "$@" ;;
  esac
}

# read_meter METER REPORT STATUS: prints "KB STATUS exit|unknown", with - for an unknown peak.
# The status is corrected, since meters differ in how they pass on a signal.
read_meter() {
  local first rest peak=- status=$3 ending=unknown
  while read -r first rest; do
    case $rest in
      'exited with non-zero status'*) ending='exit' ;;
      'terminated by signal '[0-9]*) status=$((128 + ${rest##* })) ;;
      'maximum resident set size') [[ $first == *[!0-9]* ]] || peak=$first ;;
    esac
  done <"$2"
  [[ $1 != macos* || $peak == - ]] || peak=$((peak / 1024))
  echo "$peak $status $ending"
}

# find_meter WORK
find_meter() {
  local name program kind peak
  for name in time gtime; do
    program=$(type -P "$name") || continue
    for kind in gnu bsd; do
      # A meter that hid exit statuses would let a crash pass.
      (metered "$kind $program" sh -c 'exit 3') 2>"$1/meter"
      (($? == 3)) || continue
      peak=$(read_meter "$kind" "$1/meter" 3) peak=${peak%% *}
      [[ $peak != - ]] || continue
      # macOS counts bytes where the others count KB, and no idle shell takes 100 MB.
      ((peak < 100000)) || kind=macos
      echo "$kind $program"
      return
    done
  done
}

# The benchmark runs this file as a command, for the peak KB: meter.sh WORK METER BINARY INPUT
if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
  (metered "$2" "$3") <"$4" >/dev/null 2>"$1/meter"
  read_meter "$2" "$1/meter" $? | cut -d ' ' -f 1
fi
