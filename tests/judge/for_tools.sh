# What the tools ask of the shell, from the project's root: for_tools.sh WORK SETTINGS VERB ...
#
#   compare OUTPUT ANSWER                        as compare.sh
#   show-input INPUT
#   show-failure VERDICT REASON INPUT ANSWER     of the run whose stdout and stderr are in WORK

set -u -o pipefail
for part in common settings compare report; do
  # shellcheck disable=SC1090 # Each is checked on its own.
  source "tests/judge/$part.sh" || exit 2
done

# shellcheck disable=SC2034 # For the parts.
readonly WORK=$1
settings=$2 verb=$3
shift 3
case $verb in
  compare) compare_text "$@" "$(setting "$settings" tolerance)" ;;
  show-input) show_input "$@" | indent ;;
  show-failure) show_failure "$settings" "$@" "$USUAL" | indent ;;
esac
