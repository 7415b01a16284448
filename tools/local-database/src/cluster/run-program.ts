import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { chownSync, closeSync, openSync } from 'node:fs';

interface Account {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root, and needs an account that has a passwd entry. */
function serverAccount(): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  for (const name of ['postgres', 'nobody']) {
    const id = (flag: string): number => parseInt(String(spawnSync('id', [flag, name]).stdout), 10);
    const account = { uid: id('-u'), gid: id('-g') };
    if (account.uid > 0) return account;
  }
  throw new Error('PostgreSQL cannot run as root, and there is no "postgres" or "nobody" account.');
}

export function giveToServer(path: string): void {
  const account = serverAccount();
  if (account) chownSync(path, account.uid, account.gid);
}

/**
 * Runs a PostgreSQL program that works in `folder`; `args` is given the path to use for it. When
 * the folder lies under one that only root may enter, the program inherits it as an open
 * descriptor, which opens nothing else to the server's account.
 */
export function runProgram(
  program: string,
  folder: string,
  args: (folderPath: string) => string[],
  output: number | 'pipe' | 'ignore',
): ChildProcess {
  const account = serverAccount();
  const reachable =
    !account || spawnSync('test', ['-x', folder], { ...account, cwd: '/' }).status === 0;
  const inherited = reachable ? [] : [openSync(folder, 'r')];
  try {
    return spawn(program, args(reachable ? folder : '/proc/self/fd/3'), {
      ...account,
      cwd: '/',
      // The user's PG* variables describe some other server.
      env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' },
      // Out of reach of the terminal's Ctrl-C, so that it stops after its clients.
      detached: true,
      stdio: ['ignore', output, output, ...inherited],
    });
  } finally {
    inherited.forEach((descriptor) => closeSync(descriptor));
  }
}
