import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

// Slim Linux images have /proc and no `ps`; macOS is the other way round.
const HAS_PROC = existsSync('/proc/self/stat');

/** The ids of the running processes whose command line contains `text`. */
export function processesNaming(text: string): number[] {
  if (HAS_PROC) {
    return readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name) && readProc(name, 'cmdline').includes(text))
      .map(Number);
  }
  return ps('-axww', '-o', 'pid=,command=')
    .split('\n')
    .filter((line) => line.includes(text))
    .map((line) => parseInt(line, 10));
}

/**
 * When a process started, in a form that is only good for comparing; null if it is dead. An id
 * alone proves nothing: ids are reused, and a killed process keeps its own until it is reaped.
 */
export function startTimeOf(pid: number): string | null {
  const [state, ...rest] = HAS_PROC
    ? readProc(String(pid), 'stat')
        .replace(/^.*\) /s, '')
        .split(' ')
    : ps('-o', 'state=,lstart=', '-p', String(pid)).split(/\s+/);
  if (!state || state.startsWith('Z')) return null;
  return HAS_PROC ? (rest[18] ?? null) : rest.join(' ');
}

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return ''; // It ended meanwhile.
  }
}

function ps(...args: string[]): string {
  const { error, stdout } = spawnSync('ps', args, { encoding: 'utf8' });
  if (error) throw new Error(`Running processes cannot be listed: ${error.message}`);
  return stdout.trim();
}
