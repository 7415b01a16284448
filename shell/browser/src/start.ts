import { PAGE_IDS, type PageData } from '@belle-heure/contracts';
import { createStore } from './create-store';
import { mountFrame } from './frame/mount-frame';
import { reloadOnRebuild } from './live-reload';
import { followNavigation } from './navigation/follow-navigation';
import { nextTask } from './next-task';
import { pageElement } from './page-element';
import { declareRemotes } from './remotes/load-exposed';
import type { OutletState } from './remotes/outlet';
import { watchReleases } from './remotes/release-watch';
import { startRemotes } from './remotes/start-remotes';
import { createShellApi } from './shell-api';
import { createToasts } from './toasts/toasts';

/** Brings the document to life, in steps short enough for the browser to answer between them. */
export async function start(releaseClick: Record<'header' | 'page', () => void>): Promise<void> {
  await nextTask();
  const page = JSON.parse(pageElement(PAGE_IDS.data).textContent) as PageData;
  const overridden = page.overridePort
    ? await (
        await import('./remotes/apply-override')
      ).applyOverride(page.registry, page.overridePort)
    : undefined;
  const watch = watchReleases(page);
  const toasts = createToasts();
  const outlet = createStore<OutletState>('ready');
  const shell = createShellApi(toasts.add, page.registry, watch);
  followNavigation(shell);
  const stop = shell.on('page-shown', () => {
    stop();
    // After the render that follows hydration, in which the page learns who is signed in.
    setTimeout(releaseClick.page);
  });

  await nextTask();
  declareRemotes(page);

  await nextTask();
  startRemotes(page, shell, outlet, watch);
  await mountFrame(shell, { site: page, toasts, outlet, overridden });
  releaseClick.header();
  if (page.buildId) reloadOnRebuild(page.buildId);
}
