#!/bin/sh
# Run over_ssh against a private OpenSSH server on a loopback port, which reads
# the drop-in as `make install` leaves it.  The account `maze` exists only for
# that server, through nss_wrapper.
set -eu

bail_out() {
    echo "Bail out! $1"
    [ ! -f "$work/log" ] || cat "$work/log"
    exit 1
}

work=$(mktemp -d)
trap '[ ! -s "$work/pid" ] || kill "$(cat "$work/pid")"; rm -rf "$work"' EXIT
chmod 755 "$work"
[ "$(id -u)" = 0 ] || bail_out "only root's sshd can serve another account"
sshd=$(PATH=$PATH:/usr/sbin:/sbin command -v sshd) ||
    bail_out "sshd is needed (openssh-server)"
[ -z "$(LD_PRELOAD=libnss_wrapper.so env true 2>&1)" ] ||
    bail_out "nss_wrapper is needed (libnss-wrapper)"
for key in host user ada bob; do
    ssh-keygen -q -t ed25519 -N '' -f "$work/$key"
done

"${MAKE:-make}" install DESTDIR="$work/root" >"$work/log" 2>&1 ||
    bail_out "make install failed"
sed "s|ForceCommand /|ForceCommand $work/root/|" \
    "$(find "$work/root" -name tilemaze.conf)" >"$work/tilemaze.conf"

id=64321
mkdir -p "$work/home/packs"
echo "Welcome to the test arcade" >"$work/home/greeting"
chown -R $id:$id "$work/home"
grep -v '^maze:' /etc/passwd >"$work/passwd"
echo "maze::$id:$id::$work/home:/bin/sh" >>"$work/passwd"

# As in Debian's file, the drop-in comes first.  The rest is lax on purpose.
port=$((20000 + $$ % 10000))
cat >"$work/without" <<END
ListenAddress 127.0.0.1:$port
HostKey $work/host
PidFile $work/pid
AuthorizedKeysFile $work/user.pub
StrictModes no
UsePAM yes
PasswordAuthentication no
KbdInteractiveAuthentication no
X11Forwarding yes
AcceptEnv *
Subsystem sftp internal-sftp
END
echo "Include $work/tilemaze.conf" | cat - "$work/without" >"$work/with"
for config in with without; do
    for user in root maze; do
        "$sshd" -T -f "$work/$config" -C "user=$user,host=localhost,addr=127.0.0.1" \
            >"$work/$user-$config"
    done
done

LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$work/passwd" \
    NSS_WRAPPER_GROUP=/etc/group "$sshd" -f "$work/with" -E "$work/log"
for _ in 1 2 3 4 5 6 7 8 9 10; do
    [ -s "$work/pid" ] || sleep 1
done
[ -s "$work/pid" ] || bail_out "sshd did not start"

# The pinned host key ensures that the client talks to no other server.
echo "tilemaze $(cat "$work/host.pub")" >"$work/known_hosts"
cat >"$work/ssh_config" <<END
Host shell
    User root
    IdentityFile $work/user
Host ada
    IdentityFile $work/ada
Host intruder
    User root
    IdentityFile $work/ada
Host bob
    IdentityFile $work/bob
Host guest
    PubkeyAuthentication no
    BatchMode no
Host *
    User maze
    HostName 127.0.0.1
    Port $port
    HostKeyAlias tilemaze
    UserKnownHostsFile $work/known_hosts
    StrictHostKeyChecking yes
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
    SendEnv LANG
END
TILEMAZE=$PWD/tilemaze TILEMAZE_SSH_FOLDER=$work TILEMAZE_SSH_PORT=$port \
    tests/screen/over_ssh
