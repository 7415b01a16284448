import '@belle-heure/ui/global.css';
import { PAGE_IDS, type PageData } from '@belle-heure/contracts';
import { createStore } from './create-store';
import { mountFrame } from './frame/mount-frame';
import { reloadOnRebuild } from './live-reload';
import { followNavigation } from './navigation/follow-navigation';
import { pageElement } from './page-element';
import { declareRemotes } from './remotes/load-exposed';
import type { OutletState } from './remotes/outlet';
import { startRemotes } from './remotes/start-remotes';
import { createShellApi } from './shell-api';
import { createToasts } from './toasts/toasts';

const page = JSON.parse(pageElement(PAGE_IDS.data).textContent) as PageData;
const toasts = createToasts();
const outlet = createStore<OutletState>('ready');
const shell = createShellApi(toasts.add, page.registry);

declareRemotes(page.registry);
followNavigation(shell);
mountFrame(shell, { site: page, toasts, outlet });
startRemotes(page, shell, outlet);
if (page.buildId) reloadOnRebuild(page.buildId);
