import type { ReleaseOutcome, RemoteLifecycles, RemoteProps } from '@belle-heure/contracts';
import type { LifeCycles } from 'single-spa';
import type { Store } from '../create-store';
import type { Container } from './containers';
import { MOUNT_TIMEOUT_MS } from './load-exposed';
import type { OutletState } from './outlet';
import { outcomeOf } from './release-watch';

type ShellProps = Pick<RemoteProps<HTMLElement>, 'shell' | 'ownsPath'>;

interface Guard {
  load: () => Promise<RemoteLifecycles<HTMLElement>>;
  nextContainer: () => Container;
  outlet: Store<OutletState>;
  /** `active` is false once the user has gone elsewhere. */
  onOutcome: (outcome: ReleaseOutcome, active: boolean) => void;
}

/**
 * single-spa holds every navigation until a lifecycle settles, and retires for good an application
 * whose lifecycle rejects. So these return at once, and the remote's own run beside them, against
 * a time-out. A remote that arrives after its fallback still takes its place.
 */
export function guardedLifecycles(guard: Guard): LifeCycles<ShellProps> {
  const { load, nextContainer, outlet, onOutcome } = guard;
  let bootstrapped = false;
  let leave = (): void => undefined;

  function enter({ name, shell, ownsPath }: ShellProps & { name: string }): void {
    const { element, prepare } = nextContainer();
    let active = true;
    let loaded = false;
    let unmountRemote: (() => Promise<void>) | undefined;

    const settle = (state: OutletState): void => {
      if (!active) return;
      // The server's HTML goes too: without its remote, its buttons would do nothing.
      element.hidden = state === 'failed';
      outlet.set(state);
    };
    const report = (error: unknown): void => console.error(`The remote ${name} failed.`, error);

    async function mountRemote(): Promise<void> {
      const remote = await load();
      loaded = true;
      const onError = (error: unknown): void => onOutcome(outcomeOf(error), active);
      const props = { name, shell, ownsPath, onError, domElement: element };
      if (!bootstrapped) await remote.bootstrap?.(props);
      bootstrapped = true;
      if (!active) return;
      element.hidden = false;
      await remote.mount({ ...props, serverRendered: prepare() });
      unmountRemote = async () => remote.unmount(props);
      if (!active) await unmountRemote();
    }

    settle(element.hasChildNodes() ? 'ready' : 'loading');
    const fail = (): void => {
      settle('failed');
      onOutcome(loaded ? 'render-failed' : 'load-failed', active);
    };
    const timer = setTimeout(fail, MOUNT_TIMEOUT_MS);
    mountRemote()
      .then(() => {
        settle('ready');
        onOutcome('loaded', active);
      })
      .catch((error: unknown) => {
        report(error);
        fail();
      })
      .finally(() => clearTimeout(timer));

    leave = () => {
      settle('ready');
      active = false;
      unmountRemote?.().catch(report);
      element.remove();
    };
  }

  return {
    bootstrap: () => Promise.resolve(),
    mount: (props) => Promise.resolve(enter(props)),
    unmount: () => Promise.resolve(leave()),
  };
}
