// On Linux, Chromium's sandbox needs either user namespaces or a helper program that is owned by root.
import { spawnSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'

/** Ubuntu 24.04 and later set this to 1. They may still allow `unshare` itself, so it is checked separately. */
const APPARMOR_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SET_USER_ID = 0o4000

/** `user` holds the `uid` and `gid` to ask for, if they are not our own. */
export function allowsUserNamespaces(user) {
  const isRestricted =
    statSync(APPARMOR_RESTRICTION, { throwIfNoEntry: false }) &&
    readFileSync(APPARMOR_RESTRICTION, 'utf8').trim() === '1'
  return !isRestricted && spawnSync('unshare', ['--map-root-user', 'true'], { cwd: '/', ...user }).status === 0
}

/** Returns the command that lets the sandbox start, or undefined if nothing stands in its way. */
export function findSandboxFix(helper) {
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (!stats || (stats.uid === 0 && stats.mode & SET_USER_ID) || allowsUserNamespaces()) return undefined
  return `sudo sh -c 'chown root "$0" && chmod 4755 "$0"' '${helper.replaceAll("'", `'\\''`)}'`
}
