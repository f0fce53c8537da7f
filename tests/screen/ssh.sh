#!/bin/sh
# Run over_ssh against a private OpenSSH server on a loopback port.
set -eu

work=$(mktemp -d)
trap '[ ! -s "$work/pid" ] || kill "$(cat "$work/pid")"; rm -rf "$work"' EXIT
sshd=$(PATH=$PATH:/usr/sbin:/sbin command -v sshd) ||
    { echo "Bail out! sshd is needed (openssh-server)"; exit 1; }
ssh-keygen -q -t ed25519 -N '' -f "$work/host"
ssh-keygen -q -t ed25519 -N '' -f "$work/user"
TILEMAZE=$PWD/tilemaze

# The second port is the kiosk, set up as tilemaze(6) says.
start_server() {
    cat >"$work/sshd_config" <<END
ListenAddress 127.0.0.1:$1
ListenAddress 127.0.0.1:$(($1 + 1))
HostKey $work/host
PidFile $work/pid
AuthorizedKeysFile $work/user.pub
StrictModes no
PasswordAuthentication no
KbdInteractiveAuthentication no
Match LocalPort $(($1 + 1))
    ForceCommand $TILEMAZE --kiosk
    DisableForwarding yes
    PermitUserRC no
    PermitTTY yes
END
    "$sshd" -f "$work/sshd_config" -E "$work/log"
    for _ in 1 2 3 4 5; do
        [ -s "$work/pid" ] || sleep 1
    done
    # With either port taken, we could end up talking to somebody else.
    [ -s "$work/pid" ] && ! grep -q 'Bind to port' "$work/log"
}

port=$((20000 + $$ % 5000 * 2))
start_server "$port" || { echo "Bail out! sshd did not start"; cat "$work/log"; exit 1; }

echo "tilemaze $(cat "$work/host.pub")" >"$work/known_hosts"
cat >"$work/ssh_config" <<END
Host shell
    Port $port
Host kiosk
    Port $((port + 1))
Host *
    HostName 127.0.0.1
    HostKeyAlias tilemaze
    UserKnownHostsFile $work/known_hosts
    IdentityFile $work/user
    IdentitiesOnly yes
    BatchMode yes
END
export TILEMAZE TILEMAZE_SSH_CONFIG="$work/ssh_config"
tests/screen/over_ssh
