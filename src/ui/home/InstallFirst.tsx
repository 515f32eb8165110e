import { type JSX, lazy, Show } from 'solid-js'
import { isInstalled, onIos } from '../kit/device'

const Advice = lazy(() => import('./InstallAdvice'))

/** On an iPhone, a tab and the installed app keep separate stores, and only the tab's is erased. */
export const InstallFirst = (): JSX.Element => (
  <Show when={onIos && !isInstalled}>
    <Advice />
  </Show>
)
