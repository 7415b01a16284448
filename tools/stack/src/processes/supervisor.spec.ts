import { endOf, stopChild } from '@belle-heure/local-database';
import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { Supervisor } from './supervisor';

function supervise(script: string) {
  const events = new EventEmitter();
  const children: ChildProcess[] = [];
  const reports: string[] = [];
  const launch = async () => {
    const child = spawn('sh', ['-c', script]);
    children.push(child);
    await once(child, 'spawn');
    events.emit('launched');
    const stop = () => stopChild(child);
    return { ended: endOf(child), stop, kill: () => stopChild(child, 'SIGKILL') };
  };
  const supervisor = new Supervisor('worker', launch, {
    report: (line) => reports.push(line),
    giveUp: (error) => events.emit('given up', error),
  });
  return { supervisor, children, reports, events };
}

describe('a supervised process', () => {
  it('is restarted when it crashes, and that is reported', async () => {
    const { supervisor, children, reports, events } = supervise('exec sleep 60');
    await supervisor.start();
    children[0]!.kill('SIGKILL');
    await once(events, 'launched');
    await supervisor.stop();
    expect(reports).toEqual(['worker stopped unexpectedly (signal SIGKILL): restarting it']);
    expect(children.map((child) => child.signalCode)).toEqual(['SIGKILL', 'SIGTERM']);
  });

  it('is given up on when it keeps crashing', async () => {
    const { supervisor, children, events } = supervise('exit 3');
    await supervisor.start();
    const [error] = await once(events, 'given up');
    expect(error.message).toBe('worker stopped unexpectedly (exit code 3), after 4 restarts.');
    expect(children).toHaveLength(5);
  });

  it('is stopped even when asked while it is starting', async () => {
    const { supervisor, children, reports } = supervise('exec sleep 60');
    const starting = supervisor.start();
    await Promise.resolve();
    await Promise.all([starting, supervisor.stop()]);
    expect(children.map((child) => child.signalCode)).toEqual(['SIGTERM']);
    expect(reports).toEqual([]);
  });
});
