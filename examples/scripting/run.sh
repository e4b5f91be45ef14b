#!/usr/bin/env bash
set -euo pipefail
IFS=/ read -r _ _ keeper key <<<"$1" # an invite is netd://KEEPER/KEY

call() { grpcurl -plaintext -H "authorization: Bearer $key" -d "$3" "$1" "netd.v1.$2"; }

# The keeper says at which node this seat jacks in.
entry_address=$(call "$keeper" Lobby/Enter '{}' | sed -n 's/.*"door": "\(.*\)".*/\1/p')

# An order is answered, when the runner is due again, with all that they see.
order() { view=$(call "$entry_address" Play/Order "{\"text\": \"$1\"}"); }
# The dice may fail, so this gives an order for as long as it is on offer.
insist() { while grep -q "\"line\": \"$1\"" <<<"$view"; do order "$1"; done; }

order "jack-in"
order "enter tutorial"
insist "run wizards-book gate-b4"
order "go welcome"
order "copy welcome"
insist "log-off"
grep -A 2 '"files"' <<<"$view"
