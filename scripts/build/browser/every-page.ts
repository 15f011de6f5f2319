import { attachMenuBehaviour } from '@/components/layout/menu-behaviour';
import { loadRuntimeOnDemand } from './load-runtime';

attachMenuBehaviour(document.querySelector('[data-menu]')!);
loadRuntimeOnDemand(document.currentScript!.dataset.runtime!.split(' '));
