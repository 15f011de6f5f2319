import { forgetWhenDue } from '@/components/forms/behaviour/memory';
import { attachMenuBehaviour } from '@/components/layout/menu-behaviour';
import { loadRuntimeOnDemand } from './load-runtime';

attachMenuBehaviour(document.querySelector('[data-menu]')!);
forgetWhenDue();
loadRuntimeOnDemand(document.currentScript!.dataset.runtime!);
